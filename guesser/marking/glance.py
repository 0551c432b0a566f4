"""The class at a glance: how many passed each item, and the commonest mistakes, without names."""

import re
from collections import Counter, defaultdict
from typing import NamedTuple

from guesser.grading.checklist import Item
from guesser.grading.finding import Finding
from guesser.logic.rules import Span
from guesser.marking.marks import Mark, items_of
from guesser.marking.students import Student

_MISTAKES_SHOWN = 5


class Mistake(NamedTuple):
    """A way to fail an item, with one example."""

    item: str
    students: int
    example: Item


class Glance:
    """Sums the marks up as they come, and keeps none of them."""

    def __init__(self, span: Span) -> None:
        self.verdicts: Counter[str] = Counter()
        self.items: dict[str, Counter[bool | None]] = defaultdict(Counter)
        self._span = span
        self._other_tasks: Counter[str] = Counter()
        self._mistakes: dict[tuple[str, ...], Mistake] = {}

    def add(self, mark: Mark) -> None:
        """Count a mark."""
        self.verdicts[mark.verdict] += 1
        if mark.result is None:
            return
        if mark.result.fits:
            self._other_tasks[mark.result.fits] += 1
        for name, item in items_of(mark.result, self._span).items():
            self.items[name][item.passed] += 1
            if item.passed is False and item.finding:
                error = str(item.finding.values.get("text")).partition(":")[0]
                cause = error if item.finding.kind == "python" else item.hint and item.hint.kind
                kind = name, item.finding.kind, cause or ""
                example = _without_name(item, mark.student)
                _name, count, best = self._mistakes.get(kind, (name, 0, example))
                self._mistakes[kind] = Mistake(name, count + 1, min(best, example, key=_length))

    @property
    def checked(self) -> int:
        return self.verdicts.total() - self.verdicts["missing"]

    @property
    def mistakes(self) -> list[Mistake]:
        every = sorted(self._mistakes.values(), key=lambda each: (-each.students, repr(each)))
        return every[:_MISTAKES_SHOWN]

    @property
    def better_task(self) -> str:
        """Another task, if most of the programs are meant for one."""
        if 2 * self._other_tasks.total() <= self.checked:
            return ""
        return max(sorted(self._other_tasks), key=self._other_tasks.__getitem__)


def _length(item: Item) -> tuple[bool, int, str]:
    """Prefer an example with a dialogue, and a short one. The order of arrival plays no part."""
    said = "".join(item.dialogue.said) if item.dialogue else ""
    return not said, len(said), repr(item)


def _without_name(item: Item, student: Student) -> Item:
    """Take a student's name out of what their program says, and their file out of the findings."""
    parts = re.findall(r"[^\W_]+", f"{student.name} {student.id}".casefold())

    def hidden(word: re.Match[str]) -> str:
        text = word[0].casefold()
        # A user name, or a name from Canvas, runs the family name and the given name together.
        in_name = (
            len(text) > 2
            and word[0].istitle()
            and any(part.startswith(text) or part.endswith(text) for part in parts)
        )
        is_part = text in parts and len(text) > (3 if text.isdecimal() or word[0].islower() else 1)
        return "***" if in_name or is_part else word[0]

    def clean(text: str) -> str:
        return re.sub(r"[^\W_]+", hidden, text)

    def general(finding: Finding | None) -> Finding | None:
        if finding is None:
            return None
        values = {k: clean(v) if isinstance(v, str) else v for k, v in finding.values.items()}
        values.pop("file", None)
        return Finding(finding.kind, values)

    shown = item.dialogue and item.dialogue._replace(said=list(map(clean, item.dialogue.said)))
    return Item(False, general(item.finding), general(item.hint), shown)
