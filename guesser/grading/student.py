"""Running a student's code with care: tidied, timed, and with its errors put plainly."""

import io
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from textwrap import dedent
from types import FrameType
from typing import Any, NoReturn

from guesser.grading.report import MAX_CODE, MAX_PRINTED, Finding

FILE_NAME = "<your code>"
MODULES = ("math", "random", "bisect", "itertools", "functools")  # sure to be there in the page

# What pasting from a web page or a word processor leaves in code.
_PASTED = {
    **dict.fromkeys([0xA0, *range(0x2000, 0x200B), 0x202F, 0x3000], " "),
    **dict.fromkeys([0x200B, 0x200E, 0x200F, 0x2060, 0xFEFF], ""),
}


class LabError(Exception):
    """Something that the lab cannot work with. Its argument is a Finding."""


class OutOfTime(BaseException):
    """The student's code ran past its deadline."""


class Printed(io.TextIOBase):
    """Stands in for standard output, and keeps only the start of what is written."""

    def __init__(self) -> None:
        self.text = ""

    def write(self, text: str) -> int:
        if len(self.text) <= MAX_PRINTED:
            self.text = (self.text + text)[: MAX_PRINTED + 1]
        return len(text)


def _no_input(_prompt: object = "") -> NoReturn:
    raise LabError(Finding("input"))


def load(code: str) -> Any:
    """Run the student's file, and return its `find`."""
    if len(code) > MAX_CODE:
        raise LabError(Finding("too long", MAX_CODE))
    source = dedent(code.translate(_PASTED).replace("\r\n", "\n").replace("\r", "\n"))
    namespace: dict[str, Any] = {"__name__": "student", "input": _no_input}
    exec(compile(source, FILE_NAME, "exec", dont_inherit=True, optimize=0), namespace)
    if not callable(namespace.get("find")):
        raise LabError(Finding("no find"))
    return namespace["find"]


@contextmanager
def deadline(seconds: float) -> Iterator[None]:
    """Raise OutOfTime inside the student's code once this many seconds have passed.

    The browser has no signals, and WebKit lets a terminated worker spin on, so this traces.
    """
    end = time.monotonic() + seconds
    steps = 0

    def trace(frame: FrameType, _event: str, _arg: object) -> Any:
        nonlocal steps
        if frame.f_code.co_filename != FILE_NAME:
            return None
        steps += 1
        if steps % 16 == 0 and time.monotonic() > end:
            raise OutOfTime(Finding("endless"))
        return trace

    previous = sys.gettrace()
    sys.settrace(trace)
    try:
        yield
    finally:
        sys.settrace(previous)


def describe(error: BaseException) -> Finding:
    """Say what went wrong, and on which of the student's own lines."""
    line = error.lineno if isinstance(error, SyntaxError) else None
    step = error.__traceback__
    while step:
        if step.tb_frame.f_code.co_filename == FILE_NAME:
            line = step.tb_lineno
        step = step.tb_next

    match error:
        case BaseException(args=[Finding() as finding]):
            return finding._replace(line=line)
        case ModuleNotFoundError():
            return Finding("no module", str(error.name), line)
        case TabError():
            return Finding("tabs", "", line)
        case SystemExit():
            return Finding("exit", "", line)
    text = error.msg if isinstance(error, SyntaxError) else error
    return Finding("python", " ".join(f"{type(error).__name__}: {text}"[:300].split()), line)
