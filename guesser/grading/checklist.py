"""What a check of homework gives. It crosses from the student's process as JSON."""

from typing import Any, NamedTuple

from guesser.grading.finding import Finding
from guesser.grading.running.dice import Dice
from guesser.grading.running.program import Call

BLOCKED = Finding("blocked")  # not judged, because of another item


class Dialogue(NamedTuple):
    """A run that proves a failure, with all that it takes to replay it."""

    call: Call | None
    dice: Dice
    said: list[str]  # by the program, before each typed line and after the last
    typed: list[str]
    low: int
    high: int
    secret: float | None  # between two numbers, if the player cheats
    guesses: list[float]


class Item(NamedTuple):
    """One line of a checklist. `passed` is None if it could not be judged."""

    passed: bool | None
    finding: Finding | None = None
    hint: Finding | None = None
    dialogue: Dialogue | None = None


class Checklist(NamedTuple):
    """A task's items, by name, and what else there is to say."""

    task: str
    items: dict[str, Item]
    notes: list[Finding]
    fits: str = ""  # another task, if the file seems to be meant for that

    def count_of(self, passed: bool | None) -> int:
        return sum(item.passed is passed for item in self.items.values())

    @property
    def verdict(self) -> str:
        return "faulty" if self.count_of(False) else "unsure" if self.count_of(None) else "works"

    @property
    def score(self) -> float:
        """The share of items that passed, leaving out those that we were unsure of."""
        counted = [
            item
            for item in self.items.values()
            if item.passed is not None or (item.finding == BLOCKED and self.count_of(False))
        ]
        return self.count_of(True) / len(counted) if counted else 0


def from_data(data: Any) -> Checklist:
    """Rebuild a checklist from its JSON. Raise ValueError or TypeError if that is not one."""
    task, items, notes, fits = data
    read = {name: _item(*fields) for name, fields in dict(items).items()}
    return Checklist(task, read, [Finding(*note) for note in notes], fits)


def _item(passed: bool | None, finding: Any, hint: Any, dialogue: Any) -> Item:
    if dialogue:
        call, dice, *rest = dialogue
        dialogue = Dialogue(call and Call(*call), Dice(*dice), *rest)
    return Item(passed, finding and Finding(*finding), hint and Finding(*hint), dialogue)
