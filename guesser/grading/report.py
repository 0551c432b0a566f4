"""What a test of `find` gives. It crosses from the student's process as JSON."""

from typing import Any, NamedTuple

from guesser.grading.finding import Finding
from guesser.grading.limits import EVERY_SECRET_UP_TO, SAMPLE_SIZE
from guesser.logic.rules import Span, halving_bound


class Failure(NamedTuple):
    """A secret that was not found, or only slowly: its first guesses, and a hint."""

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
    failure: Failure | None = None  # the smallest secret that was not found
    error: Finding | None = None
    printed: str = ""  # as the file was run, and for the one secret that is shown
    slowest: Failure | None = None  # if all were found, but not as quickly as by binary search
    fits: str = ""  # the task that a file without `find` is meant for

    @property
    def passed(self) -> bool:
        return len(self.counts) == self.planned and not self.error

    @property
    def verdict(self) -> str:
        return "works" if self.passed else "faulty"

    @property
    def within_bound(self) -> int:
        return sum(count <= self.bound for count in self.counts)

    @property
    def score(self) -> float:
        return self.within_bound / self.planned


def empty_report(span: Span, error: Finding | None = None) -> Report:
    planned = span.size if span.size <= EVERY_SECRET_UP_TO else SAMPLE_SIZE
    return Report(halving_bound(span.size), planned, tried=0, counts=[], error=error)


def from_data(data: Any) -> Report:
    """Rebuild a report from its JSON. Raise ValueError or TypeError if that is not one."""
    report = Report(*data)
    failure, slowest = (
        each and Failure(*each[:3], Finding(*each[3])) for each in (report.failure, report.slowest)
    )
    error = report.error and Finding(*report.error)
    return report._replace(failure=failure, slowest=slowest, error=error)
