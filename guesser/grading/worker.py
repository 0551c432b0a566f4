"""Does the jobs, in the student's Python: the page's sandbox, or a child of the command."""

import gc
import json
import time
from typing import Any

from guesser.grading import grader, homework
from guesser.grading.jobs import Screen, Session
from guesser.grading.limits import MAX_SHOWN
from guesser.grading.running.dice import Dice
from guesser.grading.running.errors import describe
from guesser.grading.running.library import Library
from guesser.grading.running.program import Call, calls, prepare
from guesser.grading.running.terminal import Terminal, Turn
from guesser.grading.running.tidying import left_as_found
from guesser.grading.work import Progress, Work
from guesser.logic.rules import Span
from guesser.logic.settings import TASKS

_SECONDS_BETWEEN_SIGNS = 0.25


def warm_up() -> None:
    """Import what any job may need, so that no job has to."""
    for task in TASKS.keys() - {"find"}:
        homework.sheet_of(task)


def answer(job: str, progress: Progress) -> str:
    """Do a job from `guesser.grading.jobs`. A long one tells of its progress now and then."""
    gc.enable()  # the built site's Python starts with it off
    kind, code, files, *rest = json.loads(job)
    library = Library(*files)
    with left_as_found():
        if kind == "run":
            result: object = _run(code, library, *rest)
        else:
            result = _check(progress, code, library, *rest)
    return json.dumps(library.located(result) if library.files else result)


def _check(
    progress: Progress, code: str, library: Library, task: str, low: int, high: int, seed: Any
) -> object:
    last_sign, span = time.monotonic(), Span(low, high)

    def now_and_then(done: int, total: int) -> None:
        nonlocal last_sign
        if time.monotonic() > last_sign + _SECONDS_BETWEEN_SIGNS:
            last_sign = time.monotonic()
            progress(done, total)

    if task == "find":
        return grader.grade(code, span, seed, Work(now_and_then), library)
    return homework.check(code, task, span, seed, Work(now_and_then), library)


def _run(
    code: str, library: Library, dice: Any, call: Any, typed: Any, times: Any, low: int, high: int
) -> Screen:
    session = Session(code, Dice(*dice), call and Call(*call), typed, times, library)
    return replay(session, Span(low, high))


def replay(session: Session, span: Span) -> Screen:
    """Run a program from its start, with the lines that have been typed so far."""
    try:
        program = prepare(session.code, session.call, session.library)
    except Exception as error:
        return Screen([""], False, describe(error), "", [])
    lines, times = iter(session.typed), iter(session.times)

    def typist(_turn: Turn) -> str | None:
        terminal.world.now = max(terminal.world.now, next(times, 0))
        return next(lines, None)

    terminal = Terminal(session.dice, typist)
    terminal.world.now = next(times, terminal.world.now)
    run = terminal.run(program)
    only_defines = not (run.typed or run.last.place or run.error)
    offered = calls(program.tree, span.low, span.high) if only_defines or session.call else []
    said = [turn.text[:MAX_SHOWN] for turn in run.turns]
    return Screen(said, bool(run.last.place), run.error, run.returned, offered)
