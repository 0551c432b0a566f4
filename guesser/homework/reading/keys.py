"""What can be typed at a question: the keys that the code takes, and that the screen offers."""

import re
from collections.abc import Container, Hashable, Iterator

from guesser.homework.reading import words
from guesser.homework.reading.subject import NONSENSE, ODD_NUMBER, Subject
from guesser.homework.reading.text import as_number, mentions
from guesser.homework.running.terminal import Transcript

_USUAL = ("y", "n", "yes", "no", "h", "l", "c", "H", "L", "C", "1", "2", "0", "-1")
_MOST_KEYS = 30
_AMISS = ("ValueError", "KeyError", "IndexError")  # which may only mean that we typed amiss

_OFFER = re.compile(
    r"""(?<!\w)['"‘“«](\w[\w ]{0,11}|[<>=+-]{1,2})['"’”»](?!\w)"""  # 'higher'
    r"|(?<!\w)[(\[]\s*(\w{1,12}|[<>=+-])\s*[)\]]"  # (h)
    r"|(?<![\w'’])([^\W\d_aAI])(?= ?[=:,/).?]| (?:for|if|or|when|to|para|si|pour|für)\b)"  # H
    r"|((?:[^\W\d]+|[<>=+-])(?: ?/ ?(?:[^\W\d]+|[<>=+-]))+)"  # yes/no
)


def taken(subject: Subject, run: Transcript) -> list[str]:
    """Return the keys that the code compares the next line with."""
    if (question := (tuple(run.typed), run.dice)) not in subject.keys_taken:
        subject.keys_taken[question] = _compared_with_markers(subject, run)
    return subject.keys_taken[question]


def _compared_with_markers(subject: Subject, run: Transcript) -> list[str]:
    keys: list[str] = []
    for marker in (NONSENSE, str(ODD_NUMBER)):
        for (_line, _column, sign), *sides in subject.then(run, marker).last.compared:
            for typed, key in (sides, sides[::-1]):
                is_text = isinstance(typed, str) and typed and marker.startswith(typed.lower())
                if (is_text or typed == ODD_NUMBER) and sign in ("==", "!=", "in", "not in"):
                    keys.append(str(key if isinstance(key, str) else as_number(key)))
    return [key for key in dict.fromkeys(keys) if key.isprintable() and key != "None"][:_MOST_KEYS]


def set_apart(text: str) -> list[str]:
    """Return what a text plainly offers to type: in quotes or brackets, or as a single letter."""
    found = ["".join(groups) for groups in _OFFER.findall(text)]
    return list(dict.fromkeys(part.strip() for each in found for part in each.split("/")))


def offered(subject: Subject, run: Transcript, screen: str) -> list[str]:
    """Return the keys that a screen offers, as it spells them. Those of the code come first."""
    own = taken(subject, run)
    others = [key for key in subject.written_keys if key.lower() not in map(str.lower, own)]
    named = [key for key in [*own, *others] if mentions(screen, key)]
    menu = re.findall(r"(?<![\w.,-])\d(?= ?[.):=\]-] ?[^\d\s])", screen)
    signs = ["<", ">"] if "<" in screen and ">" in screen else []
    known = {key.casefold() for key in named}
    apart = set_apart(screen)[::-1][:12][::-1]
    likely = [key for key in named if key in own or not key.isdecimal()]
    keys = [*(key for key in apart if key.casefold() in known), *likely, *apart, *named, *signs]
    return list(dict.fromkeys([*keys, *(menu if len(menu) > 1 else [])]))


def spoken(run: Transcript) -> list[str]:
    """Return the last words of a question that might be its answers, such as "higher"."""
    last = re.findall(r"\w+", run.last.text.lower())[-12:]
    return [word for word in last if words.is_an_answer(word)]


def choices(subject: Subject, run: Transcript, screen: str) -> list[str]:
    """Return the lines worth typing next. Keys that are only looked up cannot be seen at work."""
    own = taken(subject, run)
    numbers = ["-1", "0", "1", "2", "3"] if any(key.isdecimal() for key in own) else []
    unseen = [] if len(own) > 1 else [*subject.written_keys[:_MOST_KEYS], *_USUAL]
    unseen = [key for key in unseen if key.casefold() not in map(str.casefold, own)]
    lines = [*offered(subject, run, screen), *own, *spoken(run), *numbers, *unseen, "", NONSENSE]
    return list(dict.fromkeys(lines))


def effect(run: Transcript) -> Hashable:
    """Return what a program did with the last typed line, apart from the very words."""
    last = run.last
    printing = tuple(dict.fromkeys(line for line, _data in last.parts))
    values = tuple(each for each in last.assigned if not isinstance(each[2], str))
    return last.place, printing, values, tuple(last.draws), run.fault and run.fault.kind


def is_their_fault(run: Transcript) -> bool:
    """Tell whether a run ended in a fault that would not come from a line of the wrong kind."""
    return run.fault is not None and run.fault.kind not in _AMISS


def _crashes_anyhow(subject: Subject, run: Transcript) -> bool:
    after = (subject.then(run, line) for line in ("y", "1", ""))
    return all(is_their_fault(r) and r.fault == subject.then(run, "y").fault for r in after)


def honest_crashes(
    subject: Subject, run: Transcript, depth: int = 1, lies: Container[str] = ()
) -> Iterator[Transcript]:
    """Yield the runs that end in an error, though only what the screen offers is typed next."""
    if not run.last.place or not depth:
        return
    own = [key for key in taken(subject, run) if key.lower() not in lies]
    lines = [key for key in own if mentions(run.last.text, key)]
    if not lines and _crashes_anyhow(subject, run):
        lines = ["y"]
    for after in (subject.then(run, line) for line in lines[:8]):
        if after.fault and after.fault.proved:
            yield after
        if after.typed[-1].lower() in words.YES:  # any other may be an answer in a further game
            yield from honest_crashes(subject, after, depth - 1, lies)
