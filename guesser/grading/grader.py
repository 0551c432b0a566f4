"""Tries a student's `find` on every secret, or on a sample of a large range."""

import ast
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import Any

from guesser.grading import hints, limits
from guesser.grading.finding import Finding, found
from guesser.grading.fitting import task_that_fits
from guesser.grading.report import Failure, Report, empty_report
from guesser.grading.running.dice import Dice
from guesser.grading.running.errors import describe
from guesser.grading.running.library import ALONE, Library
from guesser.grading.running.program import only_definitions, prepare
from guesser.grading.running.terminal import Terminal, typing
from guesser.grading.tasks.common import secrets
from guesser.grading.trial import Stop, Trial
from guesser.grading.work import Work
from guesser.logic.rules import Span

_NEVER_ENDS = ("endless", "flood", "slow", "memory")  # after which no other secret is tried


def trials(span: Span, seed: int | str) -> Iterator[Trial]:
    """Yield the trials for a range, smallest secret first."""
    if span.size <= limits.EVERY_SECRET_UP_TO:
        yield from (Trial(span, secret) for secret in range(span.low, span.high + 1))
        return
    yield from (Trial(span, secret) for secret in secrets(span, seed, limits.SAMPLE_SIZE - 1))
    yield Trial(span, span.high, sneaky=True)


def grade(
    code: str,
    span: Span,
    seed: int | str | None = None,
    work: Work | None = None,
    library: Library = ALONE,
) -> Report:
    """Run the code, and report on it. With the same seed, the report is the same."""
    seed, work = 0 if seed is None else seed, work or Work()
    try:
        program = prepare(code, None, library)
    except Exception as unreadable:
        return empty_report(span, describe(unreadable))
    terminal = Terminal(Dice(seed), typing([]))
    with terminal.attached("student", program) as names:
        error, printed = _attempt(terminal, lambda: exec(program.code, names))
        if error and error.kind == "input":  # the student's own test lines, which are passed over
            error = None
            if "find" not in names:
                error = _attempt(terminal, lambda: exec(only_definitions(code), names))[0]
        report = empty_report(span, error)
        if callable(find := names.get("find")) and not error:
            report = _try_all(find, trials(span, seed), report, terminal, program.tree, work)
    if not callable(find):
        fits = task_that_fits(code, span, work, library)
        report = report._replace(error=found("no find") if fits or not error else error, fits=fits)
    return report._replace(printed=(printed + report.printed)[: limits.MAX_PRINTED + 1])


def _attempt(terminal: Terminal, action: Callable[[], object]) -> tuple[Finding | None, str]:
    """Run some of the student's code. Return what went wrong, if anything, and what it printed."""
    raised, turns = None, len(terminal.turns)
    try:
        action()
    except BaseException as error:
        raised = error
    why = terminal.why_stopped(raised)
    printed = ""
    if terminal.wanted_a_line:
        why, printed = found("input", terminal.turns[turns].place[0]), terminal.turns[turns].text
    return why, printed + terminal.end_turn().text


def _try_all(
    find: Any,
    planned: Iterator[Trial],
    report: Report,
    terminal: Terminal,
    tree: ast.AST,
    work: Work,
) -> Report:
    """Run the trials, keeping the first failure and error, or else the slowest success."""
    most = 0
    for tried, trial in enumerate(planned, start=1):
        steps = terminal.steps
        stopped, error, printed = _try_one(find, trial, terminal)
        report = report._replace(tried=tried, error=report.error or error)
        if trial.found:
            report.counts.append(len(trial.guesses))
        if report.failure is None and (not trial.found or len(trial.guesses) > most):
            most, hint = len(trial.guesses), _hint(trial, tree, stopped, error)
            shown = Failure(trial.secret, trial.sneaky, trial.first_guesses(), hint)
            report = report._replace(
                failure=None if trial.found else shown,
                slowest=shown if trial.found and most > report.bound else None,
                printed=printed,
            )
        work.tried(tried, report.planned)
        more = work.spend(terminal.steps - steps, len(trial.guesses))
        if not more or (error and error.kind in _NEVER_ENDS):
            break
    return report


def _try_one(
    find: Any, trial: Trial, terminal: Terminal
) -> tuple[Finding | None, Finding | None, str]:
    """Run one trial. Return why we cut it short, the error in the code, and what it printed."""
    stopped = None

    def call() -> None:
        nonlocal stopped
        try:
            find(trial.span.low, trial.span.high, trial.ask)
        except Stop as stop:
            stopped = stop.args[0]

    error, printed = _attempt(terminal, call)
    return stopped, error, printed


def _hint(trial: Trial, tree: ast.AST, stopped: Finding | None, error: Finding | None) -> Finding:
    """Say why a secret was not found, or was found slowly."""
    doubled = any(one == other for one, other in pairwise(trial.guesses))
    if (doubled or error) and (hint := hints.asks_twice(tree)):
        return hint
    if trial.found:
        return hints.wrong_midpoint(tree) or found("halve")
    if hint := hints.small_letter_reply(tree):
        return hint
    if error:
        return found("still running" if error.kind in _NEVER_ENDS else "stopped by an error")
    hint = hints.from_guesses(tree, trial.span, trial.secret, trial.guesses)
    if hint and hint.kind == "ruled out":
        return hint._replace(kind="ruled out by L")
    return (
        stopped
        if stopped and hint and hint.kind.endswith(" left")
        else hint or stopped or found("never asked")
    )
