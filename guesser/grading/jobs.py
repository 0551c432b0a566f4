"""What the page or the command asks of the student's Python, and what comes back, as JSON."""

import json
from typing import Any, NamedTuple

from guesser.grading import checklist, report
from guesser.grading.checklist import Checklist
from guesser.grading.finding import Finding
from guesser.grading.limits import MAX_CODE
from guesser.grading.report import Report
from guesser.grading.running.dice import Dice
from guesser.grading.running.library import ALONE, Library
from guesser.grading.running.program import Call
from guesser.logic.rules import Span
from guesser.logic.settings import Settings

Result = Report | Checklist


class Session(NamedTuple):
    """A run in the console so far. `times` has the clock at its start, and at each typed line."""

    code: str
    dice: Dice
    call: Call | None = None
    typed: tuple[str, ...] = ()
    times: tuple[float, ...] = ()
    library: Library = ALONE


class Screen(NamedTuple):
    """What a run has come to."""

    said: list[str]  # before each typed line, and after the last
    waiting: bool
    error: Finding | None
    returned: str
    calls: list[Call]  # on offer, if the file only defines functions


def check_job(code: str, settings: Settings, library: Library = ALONE) -> str:
    """Write down what to check. Code past the limit is cut just after it, to be refused."""
    terms = settings.task, settings.min, settings.max, settings.random_seed
    return json.dumps(["check", code[: MAX_CODE + 1], library, *terms])


def run_job(session: Session, span: Span) -> str:
    code, *how, library = session
    return json.dumps(["run", code[: MAX_CODE + 1], library, *how, span.low, span.high])


def read_result(task: str, reply: str) -> Result | None:
    """Read the reply to a check, or return None if the student's Python left none."""
    try:
        return (report if task == "find" else checklist).from_data(json.loads(reply))  # type: ignore[no-any-return]
    except (ValueError, TypeError):
        return None


def read_screen(reply: str) -> Screen | None:
    """Read the reply to a run, or return None if the student's Python left none."""
    try:
        data: Any = json.loads(reply)
        said, waiting, error, returned, calls = data
        return Screen(said, waiting, error and Finding(*error), returned, [Call(*c) for c in calls])
    except (ValueError, TypeError):
        return None
