"""From whatever ended a run too soon to a sentence, with the student's own line."""

import re
import sys
import unicodedata
from traceback import walk_tb
from types import CodeType
from typing import NamedTuple

from guesser.homework.running.program import FILE_NAME
from guesser.homework.sentences import Sentence, sentence

_LOOK_ALIKES = {
    **dict.fromkeys([0xAB, 0xBB, *range(0x201C, 0x2020), 0x2033], '"'),
    **dict.fromkeys([0xB4, *range(0x2018, 0x201C), 0x2032], "'"),
    **dict.fromkeys([*range(0x2010, 0x2016), 0x2212], "-"),
    **{0xD7: "*", 0xF7: "/", 0x2260: "!=", 0x2264: "<=", 0x2265: ">=", 0x3002: ".", 0x60C: ","},
}
# Lines that only a later Python can read, by the version that first does.
_NEWER_SYNTAX = {
    (3, 12): r"""^\s*(type \w+(\[.*\])? *=|(def|class) \w+\[)|\bf(["']).*\{[^{}]*(\4|\\).*\}""",
    (3, 14): r"""^\s*except [\w.]+(, *[A-Z][\w.]*)+:|[=(,] *t["']""",
}
_ON_THEIR_BEHALF = ("compare", "<lambda>", "as_python_would")  # of our functions


class Fault(NamedTuple):
    """Why a run stopped. It is not `proved` if, on the student's own computer, it might not."""

    kind: str  # the name of the exception, or "endless" or "slow"
    why: Sentence
    proved: bool = True


class Halt(BaseException):
    """Unwinds a program that is to go no further. Its argument is a Fault, or None."""


def too_long(line: int | None, endless: bool) -> Fault:
    if endless:
        why = sentence("Stopped, because it ran too long. Is there an endless loop?", line)
        return Fault("endless", why)
    why = sentence("Stopped, because it works for too long between one answer and the next.", line)
    return Fault("slow", why, proved=False)


def describe(error: BaseException) -> Fault:
    """Say what went wrong, and on which of the student's own lines."""
    steps = [(frame.f_code, line) for frame, line in walk_tb(error.__traceback__)]
    lines = [None, *(line for code, line in steps if code.co_filename == FILE_NAME)]
    kind, line = type(error).__name__, lines[-1]
    match error:
        case BaseException(args=[Fault() as fault]):
            return fault._replace(why=fault.why._replace(line=fault.why.line or line))
        case BaseException(args=[Sentence() as why]):
            return Fault(kind, why._replace(line=why.line or line))
        case SyntaxError() if error.filename == FILE_NAME:
            return _syntax(error)
        case RecursionError():
            why = sentence(
                "RecursionError: a function calls itself again and again, and never returns."
            )
            return Fault(kind, why._replace(line=lines[len(lines) // 2]))  # not where it gave out
        case MemoryError():
            why = sentence("MemoryError: it asks for more memory than the lab has.", line)
            return Fault(kind, why)
    return _raised(error, line, bool(line) and _is_ours(error, steps[-1][0]))


def _is_ours(error: BaseException, raiser: CodeType) -> bool:
    """Tell whether an error comes from the checker's code, or from its giving no arguments."""
    if isinstance(error, IndexError) and "argv" in raiser.co_names:
        return True
    return "homework" in raiser.co_filename and raiser.co_name not in _ON_THEIR_BEHALF


def _raised(error: BaseException, line: int | None, ours: bool) -> Fault:
    """Describe an ordinary exception. What is different here from at home is no one's fault."""
    kind = type(error).__name__
    text = " ".join(f"{kind}: {error}"[:300].split())
    if isinstance(error, FileNotFoundError):
        name = re.split(r"[/\\]", str(error.filename))[-1][:100]
        why = sentence("It needs the file {name}, which the lab does not have.", line, name=name)
        return Fault(kind, why, proved=False)
    if ours or isinstance(error, OSError | ModuleNotFoundError) or "StandIn" in text:
        why = sentence("It does something that cannot be done here: {text}", line, text=text)
        return Fault(kind, why, proved=False)
    if isinstance(error, NameError) and error.name in ("raw_input", "xrange"):
        why = sentence(
            "{name}() is from Python 2. In Python 3, write {new}().",
            name=error.name,
            new=error.name.removeprefix("raw_").removeprefix("x"),
        )
        return Fault(kind, why._replace(line=line))
    if "non-integer" in text:  # from randrange, for which Python 3.12 has this other name
        kind = "TypeError"
    return Fault(kind, Sentence("{text}", {"text": text}, line))


def _syntax(error: SyntaxError) -> Fault:
    """Explain a syntax error. Often a word processor or a keyboard has changed a sign."""
    kind, message, written = type(error).__name__, str(error.msg), error.text or ""
    why = Sentence("{text}", {"text": f"{kind}: {message}"[:300]})
    odd = re.match(r"invalid character '(.)' \((U\+\w+)\)", message)
    newer = [
        v for v, form in _NEWER_SYNTAX.items() if v > sys.version_info and re.search(form, written)
    ]
    if odd and (meant := unicodedata.normalize("NFKC", odd[1].translate(_LOOK_ALIKES))).isascii():
        why = sentence(
            "Python cannot read the character {sign} ({code}). Type {meant} instead.",
            sign=odd[1],
            code=odd[2],
            meant=meant,
        )
    elif isinstance(error, TabError):
        why = sentence("The indentation mixes tabs and spaces. Use four spaces throughout.")
    elif written.lstrip().startswith(">>>"):
        why = sentence("The prompts >>> and ... are not part of a program. Take them out.")
    elif re.match(r"""\s*print +["'\w]""", written):
        why = sentence("print without brackets is from Python 2. In Python 3, write print(...).")
    elif newer:
        why = sentence(
            "This line needs Python {version} or later, if it is right at all.",
            version="{}.{}".format(*newer[0]),
        )
        return Fault(kind, why._replace(line=error.lineno), proved=False)
    return Fault(kind, why._replace(line=error.lineno))
