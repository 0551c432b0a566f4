"""From an exception in a student's code to a finding, with their own line."""

import re
import sys
import unicodedata
from difflib import get_close_matches

from guesser.grading.finding import Finding, found
from guesser.grading.running.program import FILE_NAME
from guesser.grading.running.world import MODULES

# These may be our fault: with its files, its modules or more time, the program might work.
NO_FAULT = ("no module", "no file", "slow", "newer Python", "too long")

_LOOK_ALIKES = {
    **dict.fromkeys([0xAB, 0xBB, *range(0x201C, 0x2020), 0x2033], '"'),
    **dict.fromkeys([0xB4, *range(0x2018, 0x201C), 0x2032], "'"),
    **dict.fromkeys([*range(0x2010, 0x2016), 0x2212], "-"),
    **{0xD7: "*", 0xF7: "/", 0x2260: "!=", 0x2264: "<=", 0x2265: ">=", 0x3002: ".", 0x60C: ","},
}


def describe(error: BaseException) -> Finding:
    """Say what went wrong, and on which of the student's own lines."""
    lines: list[int | None] = [None]
    step = error.__traceback__
    while step:
        if step.tb_frame.f_code.co_filename == FILE_NAME:
            lines.append(step.tb_lineno)
        step = step.tb_next
    unreadable = isinstance(error, SyntaxError) and error.filename == FILE_NAME
    line = getattr(error, "lineno", None) if unreadable else lines[-1]

    match error:
        case BaseException(args=[Finding() as finding]):
            return finding._replace(line=finding.line or line)
        case ModuleNotFoundError(name=str(name)):
            meant = get_close_matches(name.lower(), MODULES[:6], n=1, cutoff=0.8)
            if meant and "." not in name:
                return found("misspelt module", line, name=name, meant=meant[0])
            return found("no module", line, name=name, modules=", ".join(MODULES[:6]))
        case FileNotFoundError():
            return found("no file", line, name=str(error.filename)[:100])
        case TabError():
            return found("tabs", line)
        case SyntaxError():
            return _syntax(str(error.msg), line)
        case SystemExit():
            return found("exit", line)
        case RecursionError():
            return found("too deep", lines[len(lines) // 2])  # the call, not where it gave out
        case MemoryError():
            return found("memory", line)
    return _as_python_says(type(error).__name__, str(error), line)


def _as_python_says(name: str, text: str, line: int | None) -> Finding:
    return found("python", line, text=" ".join(f"{name}: {text}"[:300].split()))


def _syntax(message: str, line: int | None) -> Finding:
    """Explain a syntax error. Most often a word processor or a keyboard has changed a sign."""
    if match := re.match(r"invalid character '(.)' \((U\+\w+)\)", message):
        meant = unicodedata.normalize("NFKC", match[1].translate(_LOOK_ALIKES))
        if meant.isascii():
            return found("look-alike", line, sign=match[1], code=match[2], meant=meant)
    if sys.version_info < (3, 12) and re.match("f-string(: unmatched|.*backslash)", message):
        return found("newer Python", line)
    name = "IndentationError" if "indent" in message else "SyntaxError"
    return _as_python_says(name, message, line)
