"""Tries a student's `find` on every secret, or on a sample of a large range."""

import gc
import json
import random
import sys
import time
from contextlib import redirect_stderr, redirect_stdout
from typing import Any

from guesser.grading import report as limits
from guesser.grading import student
from guesser.grading.report import Failure, Finding, Report
from guesser.grading.trial import Stop, Trial
from guesser.logic.rules import Span, halving_bound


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
    report = Report(halving_bound(span.size), len(planned), tried=0, counts=[])
    random.seed(seed)
    printed = student.Printed()
    with redirect_stdout(printed), redirect_stderr(printed):
        try:
            with student.deadline(limits.SECONDS_PER_SECRET):
                find = student.load(code)
        except BaseException as error:
            report = report._replace(error=student.describe(error))
        else:
            report = _try_all(find, planned, report)
    return report._replace(printed=printed.text)


def _try_all(find: Any, planned: list[Trial], report: Report) -> Report:
    """Run the trials until they are done or time is up, keeping the first failure and error."""
    end = time.monotonic() + limits.SECONDS_IN_ALL
    for tried, trial in enumerate(planned, start=1):
        stopped_by, error = _try_one(find, trial)
        report = report._replace(tried=tried, error=report.error or error)
        if trial.found:
            report.counts.append(len(trial.guesses))
        elif report.failure is None:
            hint = stopped_by or trial.gave_up_because()
            failure = Failure(trial.secret, trial.sneaky, trial.first_guesses(), hint)
            report = report._replace(failure=failure)
        if (error and error.kind == "endless") or time.monotonic() > end:
            break
    return report


def _try_one(find: Any, trial: Trial) -> tuple[Finding | None, Finding | None]:
    """Run one trial. Return what cut it short, and the error in the code, if any."""
    try:
        with student.deadline(limits.SECONDS_PER_SECRET):
            find(trial.span.low, trial.span.high, trial.ask)
    except student.OutOfTime as error:
        return Finding("still running", limits.SECONDS_PER_SECRET), student.describe(error)
    except Stop as stop:
        return stop.args[0], None
    except BaseException as error:
        return Finding("stopped by an error"), student.describe(error)
    return None, None


def grade_json(job: str) -> str:
    """Grade a job written by `report.job`, and return the report as JSON."""
    gc.enable()  # the built site's Python starts with it off
    wanted = json.loads(job)
    return json.dumps(grade(wanted["code"], Span(wanted["low"], wanted["high"]), wanted["seed"]))


if __name__ == "__main__":  # as the child process of `guesser check`
    print("\n" + grade_json(sys.stdin.read()))
