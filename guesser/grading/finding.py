"""What grading has to tell the student, before it is put in words."""

from collections.abc import Mapping
from typing import NamedTuple

Values = dict[str, int | str]


class Finding(NamedTuple):
    """Its kind, the values that it is about, and the student's own line."""

    kind: str
    values: Mapping[str, int | str] = {}
    line: int | None = None


def found(kind: str, line: int | None = None, **values: int | str) -> Finding:
    return Finding(kind, values, line)


class CodeError(Exception):
    """The code cannot be used. The argument is a Finding that says why."""
