"""A student's mark: that of the program which does the task best."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Sequence
from typing import NamedTuple

from guesser.grading.checklist import BLOCKED, Dialogue, Item
from guesser.grading.finding import Finding
from guesser.grading.jobs import Result
from guesser.grading.report import Report
from guesser.grading.running.dice import Dice
from guesser.logic.rules import Span, judge
from guesser.marking.entries import Entry
from guesser.marking.programs import Program, programs_in
from guesser.marking.students import Student

Judge = Callable[[Program], Awaitable[Result]]  # checks one program at a time, out of harm's way


class Mark(NamedTuple):
    """One student's row."""

    student: Student
    program: Program | None
    result: Result | None
    problems: list[Finding]  # with the files that could not be used
    programs: int  # how many were handed in
    own_score: float | None = None  # the teacher's, which goes before the checker's
    comment: str = ""

    @property
    def verdict(self) -> str:
        return self.result.verdict if self.result else "missing"

    @property
    def score(self) -> float | None:
        """From 0 to 1. None means that it is for the teacher to decide: a doubt is no low mark."""
        if self.own_score is None and self.result and self.verdict != "unsure":
            return self.result.score
        return self.own_score


async def mark_all(
    students: Iterable[tuple[Student, list[Entry]]],
    judges: Sequence[Judge],
    done: Callable[[Mark], None],
) -> None:
    """Keep each judge busy with one student after another, and hand over each mark as it comes."""
    waiting = iter(students)

    async def work(judge: Judge) -> None:
        for student, entries in waiting:
            done(await mark_of(student, entries, judge))
            await asyncio.sleep(0)

    workers = [asyncio.ensure_future(work(judge)) for judge in judges]
    try:
        await asyncio.gather(*workers)
    finally:
        for worker in workers:
            worker.cancel()


async def mark_of(student: Student, entries: list[Entry], judge: Judge) -> Mark:
    """Try a student's programs, until one has full marks or none is left."""
    programs, problems = programs_in(entries)
    best = Mark(student, None, None, problems, len(programs))
    tried = []
    for program in programs:
        if (same := (program.code, program.library.files)) not in tried:
            tried.append(same)
            result = await judge(program)
            if best.result is None or _merit(result) > _merit(best.result):
                best = best._replace(program=program, result=result)
        if best.verdict == "works" and best.score == 1:
            break
    return best


def _merit(result: Result) -> tuple[float, ...]:
    """Rank a result. A program that may work beats one that does not, if it is this game at all."""
    if isinstance(result, Report):
        return result.passed, result.score, len(result.counts), result.tried
    passed, failed = result.count_of(True), result.count_of(False)
    return result.verdict == "works", passed and not failed, passed, not result.fits, -failed


def items_of(result: Result, span: Span) -> dict[str, Item]:
    """Return the items of either kind of result."""
    if not isinstance(result, Report):
        return result.items
    finds = Item(len(result.counts) == result.planned) if result.tried else Item(None, BLOCKED)
    if failure := result.failure:
        asked = [f"ask({guess}) -> " for guess in failure.guesses]
        replies = [judge(guess, failure.secret).answer.name[0] for guess in failure.guesses]
        shown = [*asked, ""], replies, span.low, span.high, failure.secret, list(failure.guesses)
        finds = Item(False, failure.hint, None, Dialogue(None, Dice(), *shown))  # type: ignore[arg-type]
    return {"runs": Item(not result.error, result.error), "finds": finds}
