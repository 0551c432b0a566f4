"""Tries a student's `find` on every secret, or on a sample of a large range."""

import gc
import json
import random
import sys
import time
from contextlib import redirect_stderr, redirect_stdout
from typing import Any

from guesser.lab import report as limits
from guesser.lab import student
from guesser.lab.report import Failure, Report
from guesser.lab.trial import Stop, Trial
from guesser.logic.rules import Span


def trials(span: Span, seed: int | str) -> list[Trial]:
    """Return the trials for a range, smallest secret first."""
    if span.size <= limits.EVERY_SECRET_UP_TO:
        return [Trial(span, secret) for secret in range(span.low, span.high + 1)]
    rng = random.Random(seed)
    secrets = {span.low, span.high}
    while len(secrets) < limits.SAMPLE_SIZE - 1:
        secrets.add(rng.randint(span.low, span.high))
    return [*(Trial(span, secret) for secret in sorted(secrets)), Trial(span, span.high, True)]


def grade(code: str, span: Span, seed: int | str | None = None) -> Report:
    """Run the code, and report on it. With the same seed, the report is the same."""
    seed = 0 if seed is None else seed
    planned = trials(span, seed)
    random.seed(seed)
    printed = student.Printed()
    with redirect_stdout(printed), redirect_stderr(printed):
        try:
            with student.deadline(limits.SECONDS_PER_SECRET):
                find = student.load(code)
        except BaseException as error:
            report = Report(len(planned), 0, [], error=student.describe(error))
        else:
            report = _try_all(find, planned)
    return report._replace(printed=printed.text)


def _try_all(find: Any, planned: list[Trial]) -> Report:
    """Run the trials until they are done or time is up, keeping the first failure and error."""
    end = time.monotonic() + limits.SECONDS_IN_ALL
    counts, failure, first_error, tried = [], None, "", 0
    for trial in planned:
        error = _try_one(find, trial)
        tried += 1
        if error and type(error) is not Stop:
            first_error = first_error or student.describe(error)
        if trial.found:
            counts.append(len(trial.guesses))
        elif failure is None:
            failure = Failure(
                trial.secret, trial.sneaky, trial.first_guesses(), _hint(trial, error)
            )
        if isinstance(error, student.OutOfTime) or time.monotonic() > end:
            break
    return Report(len(planned), tried, counts, failure, first_error)


def _try_one(find: Any, trial: Trial) -> BaseException | None:
    """Run one trial, and return whatever cut it short."""
    try:
        with student.deadline(limits.SECONDS_PER_SECRET):
            find(trial.span.low, trial.span.high, trial.ask)
    except BaseException as error:
        return error
    return None


def _hint(trial: Trial, error: BaseException | None) -> str:
    if error is None:
        return trial.gave_up_because()
    if isinstance(error, student.OutOfTime):
        return f"still running after {limits.SECONDS_PER_SECRET} seconds"
    return str(error) if isinstance(error, Stop) else "stopped by an error"


def grade_json(job: str) -> str:
    """Grade a job written by `report.job`, and return the report as JSON."""
    gc.enable()  # the built site's Python starts with it off
    wanted = json.loads(job)
    return grade(wanted["code"], Span(wanted["low"], wanted["high"]), wanted["seed"]).to_json()


if __name__ == "__main__":  # as the child process of `guesser check`
    print("\n" + grade_json(sys.stdin.read()))
