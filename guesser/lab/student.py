"""Running a student's code with care: tidied, timed, and with its errors put plainly."""

import io
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from textwrap import dedent
from types import FrameType
from typing import Any, NoReturn

from guesser.lab.report import MAX_CODE, MAX_PRINTED
from guesser.lab.trial import Stop

FILE_NAME = "<your code>"
MODULES = ("math", "random", "bisect", "itertools", "functools")  # sure to be there in the page

# What pasting from a web page or a word processor leaves in code.
_PASTED = {
    **dict.fromkeys([0xA0, *range(0x2000, 0x200B), 0x202F, 0x3000], " "),
    **dict.fromkeys([0x200B, 0x200E, 0x200F, 0x2060, 0xFEFF], ""),
}


class LabError(Exception):
    """Something that the lab cannot work with. The message is for the student."""


class OutOfTime(Stop):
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
    raise LabError("input() has nobody to ask in the lab. Call ask(n) instead.")


def load(code: str) -> Any:
    """Run the student's file, and return its `find`."""
    if len(code) > MAX_CODE:
        raise LabError(f"The code is too long: {MAX_CODE:,} characters at most.")
    source = dedent(code.translate(_PASTED).replace("\r\n", "\n").replace("\r", "\n"))
    namespace: dict[str, Any] = {"__name__": "student", "input": _no_input}
    exec(compile(source, FILE_NAME, "exec", dont_inherit=True, optimize=0), namespace)
    if not callable(namespace.get("find")):
        raise LabError("There is no function named find. Start with: def find(low, high, ask):")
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
            raise OutOfTime(frame.f_lineno)
        return trace

    previous = sys.gettrace()
    sys.settrace(trace)
    try:
        yield
    finally:
        sys.settrace(previous)


def describe(error: BaseException) -> str:
    """Say what went wrong, and on which of the student's own lines."""
    line = error.lineno if isinstance(error, SyntaxError) else None
    step = error.__traceback__
    while step:
        if step.tb_frame.f_code.co_filename == FILE_NAME:
            line = step.tb_lineno
        step = step.tb_next

    match error:
        case LabError():
            text = str(error)
        case OutOfTime():
            text, line = (
                "Stopped, because it ran too long. Is there an endless loop?",
                error.args[0],
            )
        case ModuleNotFoundError():
            text = f"The lab has no module named {error.name}. It has {', '.join(MODULES)}."
        case TabError():
            text = "The indentation mixes tabs and spaces. Use four spaces throughout."
        case SyntaxError():
            text = f"{type(error).__name__}: {error.msg}"
        case SystemExit():
            text = "exit() ends the whole test. Use return instead."
        case _:
            text = " ".join(f"{type(error).__name__}: {error}"[:300].split())
    return f"Line {line}: {text}" if line else text
