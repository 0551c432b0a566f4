"""One class as it is marked. It outlives the view, and is kept on the device."""

from collections.abc import Callable
from functools import reduce
from typing import Any

from guesser.homework.files import Source
from guesser.homework.jobs import check_job, result_of
from guesser.homework.marking.marks import Mark, Own
from guesser.homework.marking.own_marks import Conflict, key_of, keys_of
from guesser.homework.marking.students import Class, Handin, Student, joined
from guesser.homework.marking.summary import Summary
from guesser.homework.result import Result
from guesser.ui.dom.activities.mark.intake import Part
from guesser.ui.dom.activities.mark.keeping import Ask, Keeper
from guesser.ui.dom.activities.mark.own_marks import OwnMarks
from guesser.ui.dom.bridge import JsObject
from guesser.ui.dom.storage import Store
from guesser.ui.settings import Settings


class Batch:
    """The downloads, the students in them, and the marks so far."""

    def __init__(self, vault: JsObject, store: Store, settings: Settings) -> None:
        self.settings = settings
        self.parts: list[Part] = []
        self.students: Class = {}
        self.marks: dict[Student, Mark] = {}
        self.summary = Summary(settings.assignment, [])
        self.answers: dict[str, str] = {}  # to the checker's questions
        self.conflicts: list[Conflict] = []
        self.kept_settings: Settings | None = None
        self.forgotten: tuple[list[Part], dict[str, Own]] | None = None  # until the tab closes
        self.keeper = Keeper(vault, store)
        self._own = OwnMarks(store)
        self._keys: dict[Student, list[str]] = {}

    @property
    def waiting(self) -> list[tuple[Student, Handin]]:
        return [each for each in self.students.items() if each[0] not in self.marks]

    @property
    def undecided(self) -> int:
        return sum(mark.score is None for mark in self.marks.values())

    def _start_from(self, parts: list[Part], stands: Callable[[Mark], bool] = bool) -> None:
        """Work the class out again. A mark stays if its work is the same, and if it `stands`."""
        self.parts, nobody = parts, Class()
        self.students = students = reduce(joined, (p.download.students for p in parts), nobody)
        marks = [m for m in self.marks.values() if students.get(m.student) == m.handin]
        self.marks, self.summary = {}, Summary(self.settings.assignment, students)
        for mark in filter(stands, marks):
            self.marks[mark.student] = mark
            self.summary.add(mark)
        self.conflicts = [each for each in self.conflicts if each.student in students]

    def use(self, settings: Settings) -> None:
        """Go over to other settings. With another assignment, everyone waits again."""
        self.settings = settings
        if settings.assignment != self.summary.assignment:
            self._start_from(self.parts, lambda _mark: False)

    def keep(self, settings: Settings | None = None) -> None:
        """Note on the device how the class is made up, and how it is marked."""
        self.kept_settings = (
            (settings or self.kept_settings or self.settings) if self.parts else None
        )
        self.keeper.write_note(self.parts, self.kept_settings or self.settings, self.answers)

    async def catch_up(self) -> bool:
        """Take up what an earlier visit or another tab has kept. Tell if the class has changed."""
        note, before = self.keeper.note(), (self.parts, self.answers)
        if note and self.keeper.lasting:
            parts, self.kept_settings = await self.keeper.parts(note, self.parts), note.settings
            if (parts, note.answers) != before:
                self.answers = note.answers
                self._start_from(parts, lambda _mark: note.answers == before[1])
        elif self.parts and self.keeper.lasting:  # it was forgotten in another tab
            await self.forget()
        self._own.reload()
        self.marks = {student: self._with_own(mark) for student, mark in self.marks.items()}
        return self.parts is not before[0]

    async def add(self, *parts: Part) -> None:
        for part in parts:
            await self.keeper.add(part)
        self._start_from([*self.parts, *parts])
        self.keep(self.settings)

    def read_the_other_way(self, number: str) -> None:
        self._start_from(
            [p.read_as(p.download.other_layout) if p.number == number else p for p in self.parts]
        )
        self.keep()

    def answer(self, answer: dict[str, str]) -> None:
        """Take the answer to a question. Each student whom it concerns waits to be marked again."""
        self.answers = self.answers | answer
        self._start_from(self.parts, lambda m: not any(_asked(r) & {*answer} for _s, r in m.tried))
        self.keep()

    async def forget(self) -> None:
        """Take all of the class off the device."""
        handins = [each for part in self.parts for each in part.download.students.items()]
        keys = [key for each in [*handins, *self.students.items()] for key in keys_of(*each)]
        for part in self.forgotten[0] if self.forgotten else ():
            part.discard()
        self.forgotten, self.answers = (self.parts, self._own.forget(keys)), {}
        self._start_from([])
        self.kept_settings = None
        await self.keeper.clear()

    async def bring_back(self) -> None:
        """Undo the last forgetting. Any class that has come since is forgotten in its turn."""
        (parts, own), self.forgotten = self.forgotten or ([], {}), None
        if self.parts:
            await self.forget()
        self._own.change(own)
        await self.add(*parts)

    async def judge(self, ask: Ask, source: Source) -> Result:
        """Check a program, and again if the teacher has answered one of its questions."""
        assignment = self.settings.assignment

        async def with_answers(answers: dict[str, str]) -> Result:
            job = check_job(source, assignment, answers)
            return result_of(await self.keeper.reply(job, ask), assignment)

        result = await with_answers({})
        own = {name: self.answers[name] for name in sorted(_asked(result) & {*self.answers})}
        return await with_answers(own) if own else result

    def take(self, mark: Mark) -> Mark:
        """Take a mark from the checker, and put back what the teacher has set for that work."""
        student, key = mark.student, key_of(mark.student, mark.work)
        self._keys[student] = keys_of(student, mark.handin) if mark.handin.earlier else [key]
        self._own.adopt(mark, key)
        self.marks[student] = mark = self._with_own(mark)
        self.summary.add(mark)
        return mark

    def _with_own(self, mark: Mark) -> Mark:
        own, *earlier = map(self._own.by_key.get, self._keys[mark.student])
        return mark._replace(own=own or Own(), earlier=next(filter(None, earlier), None))

    def set_by_hand(self, student: Student, **fields: Any) -> bool:
        """Change some fields of a teacher's mark, and tell whether that has been stored."""
        self._own.reload()
        return self.set_all({student: self._with_own(self.marks[student]).own._replace(**fields)})

    def set_all(self, marks: dict[Student, Own]) -> bool:
        lasts = self._own.change({self._keys[student][0]: own for student, own in marks.items()})
        self.marks |= {student: self._with_own(self.marks[student]) for student in marks}
        return lasts


def _asked(result: Result) -> set[str]:
    return {item.query.name for item in result.items.values() if item.query}
