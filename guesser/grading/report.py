"""The lab's limits, and its report. Reports cross from the student's process as JSON."""

import json
from typing import NamedTuple

EVERY_SECRET_UP_TO = 2000  # a larger range is sampled
SAMPLE_SIZE = 200  # counting both ends and the sneaky host
MAX_ASKS = 2000  # for one secret: enough for linear search wherever every secret is tried
MAX_REPEATS = 50  # of one guess, for one secret
SECONDS_PER_SECRET = 2
SECONDS_IN_ALL = 5
SECONDS_UNTIL_KILLED = 7  # for code that defeats the two gentler limits
MAX_CODE = 20_000  # characters
MAX_PRINTED = 2000  # characters
GUESSES_SHOWN = 80  # enough for binary search on the largest range


class Finding(NamedTuple):
    """Something to tell the student: its kind, the value that it is about, and their own line."""

    kind: str
    value: int | str = ""
    line: int | None = None


class Failure(NamedTuple):
    """The smallest secret that was not found, its first guesses, and a hint."""

    secret: int
    sneaky: bool
    guesses: list[int]
    hint: Finding


class Report(NamedTuple):
    """How a student's code did. `counts` has the guesses for each secret that was found."""

    bound: int  # binary search's
    planned: int
    tried: int
    counts: list[int]
    failure: Failure | None = None
    error: Finding | None = None
    printed: str = ""

    @property
    def passed(self) -> bool:
        return len(self.counts) == self.planned and not self.error

    @property
    def within_bound(self) -> int:
        return sum(count <= self.bound for count in self.counts)

    @property
    def score(self) -> float:
        return self.within_bound / self.planned


def from_json(text: str) -> Report | None:
    """Read a report, or return None if the student's process left none."""
    try:
        report = Report(*json.loads(text))
        failure = report.failure and Failure(*report.failure[:3], Finding(*report.failure[3]))
        return report._replace(failure=failure, error=report.error and Finding(*report.error))
    except (ValueError, TypeError):
        return None


def job(code: str, low: int, high: int, seed: int | str | None) -> str:
    """Write down what to grade. Code past the limit is cut just after it, to be refused."""
    return json.dumps({"code": code[: MAX_CODE + 1], "low": low, "high": high, "seed": seed})
