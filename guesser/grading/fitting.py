"""Which task a file is meant for, when it is clearly not the one that was chosen."""

from contextlib import suppress

from guesser.grading.running.library import Library
from guesser.grading.running.program import functions, parse
from guesser.grading.tasks.common import Homework, UnplayableError, find_game
from guesser.grading.understanding import hider, seeker
from guesser.grading.work import OutOfWorkError, Work
from guesser.logic.rules import Span


def task_that_fits(code: str, span: Span, work: Work, library: Library) -> str:
    """Return the name of a task, or "" if none fits. The code must be free of syntax errors."""
    names = {function.name for function in functions(parse(code))}
    if "find" in names:
        return "find"
    if {"guessing_game", "reversed_guessing_game"} <= names:
        return "three-functions"
    homework = Homework(code, span, 0, work, [], library)
    with suppress(UnplayableError, OutOfWorkError):
        find_game(homework, hider.learn, "")
        return "hot-and-cold" if "even close" in code.lower() else "player"
    with suppress(UnplayableError, OutOfWorkError):
        keys = find_game(homework, seeker.learn, "").subject.keys
        return "play-again" if "=" in keys and "again" in code.lower() else "computer"
    return ""
