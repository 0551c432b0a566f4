"""Getting through what a program asks before the game: a name, a level, a range, Enter.

Lines that the program treats alike are tried once. Of the ways that lead to a game, the one that
suits the program best is kept, so that a hard level is never held against it.
"""

import re
from collections.abc import Callable, Hashable, Sequence
from itertools import pairwise
from typing import Generic, NamedTuple, TypeVar

from guesser.grading.running.terminal import Place, Transcript
from guesser.grading.understanding import words
from guesser.grading.understanding.subject import Subject
from guesser.grading.understanding.text import mentions, numbers
from guesser.logic.rules import Span

NONSENSE = "zzz"
_NAME = "Player"
_USUAL = ("y", "n", "yes", "no", "h", "l", "c", "H", "L", "C", "Y", "N", "1", "2", "0")
_MOST_QUESTIONS, _MOST_OPENINGS, _MOST_KEYS = 10, 150, 80

T = TypeVar("T")
Lines = tuple[str, ...]


class Fit(NamedTuple, Generic[T]):
    """A game that was found after an opening, and how well it goes, from 0 to 1."""

    score: float
    talk: T
    certain: bool = False  # that the question is the game's own, and not one more to get past


def candidates(subject: Subject, asked: str) -> list[str]:
    """Return the lines worth typing at a question, those that it mentions first."""
    letters = re.findall(r"(?<![\w'])[^\W\d_aI](?![\w'])", asked)
    quoted = re.findall(r"""(?<=['"(\[])[^\s'"(\[/]{1,12}(?=['")\]])""", asked)
    known = subject.keys[:_MOST_KEYS]
    spoken = re.findall(r"\w{4,}", asked)[-6:]  # in case that the source only has a pattern
    shown = [key for key in known if mentions(asked, key) and not key.isdecimal()]
    return list(
        dict.fromkeys(
            [*shown, *letters[-12:], *quoted[-8:], *known, *_USUAL, *spoken, "", NONSENSE]
        )
    )


def outcome(transcript: Transcript, with_draws: bool = True) -> Hashable:
    """Return what a program did with the last typed line, apart from the very words."""
    last, error = transcript.last, transcript.error
    printing = tuple(dict.fromkeys(line for line, _text in last.parts))
    return last.place, printing, with_draws and last.draws, error and (error.kind, error.line)


def effect(subject: Subject, run: Transcript) -> Hashable:
    """Return what a program did with the last typed line, and the numbers that it then showed."""
    shown = [n for n in subject.worked_out(run.last.text) if str(n) != run.typed[-1]]
    return outcome(run), tuple(shown)


def one_of_each_kind(subject: Subject, run: Transcript) -> list[str]:
    """Return lines to type next, no two of which the program treats alike."""
    kinds: dict[Hashable, str] = {}
    for line in candidates(subject, run.last.text):
        kinds.setdefault(effect(subject, subject.after([*run.typed, line], run.dice)), line)
    return list(kinds.values())


class Search(Generic[T]):
    """Looks for the opening after which `try_game` finds the best game."""

    def __init__(
        self, subject: Subject, span: Span, try_game: Callable[[Lines], Fit[T] | None]
    ) -> None:
        self._subject = subject
        self._ends = (str(span.low), str(span.high))
        self._try_game = try_game
        self._choices: dict[Hashable, list[str]] = {}  # by the question
        self._best: Fit[T] | None = None
        self._opening: Lines = ()
        self.visited: list[Lines] = []
        self.crash: Transcript | None = None  # at a question where nothing else can happen

    def best(self) -> Fit[T] | None:
        """Search, and return the best game, if there is any."""
        self._explore((), set())
        for position in reversed(range(len(self._opening))):  # drop lines that were only refused
            shorter = self._opening[:position] + self._opening[position + 1 :]
            if self._run(shorter).last.place == self._run(self._opening).last.place:
                self._consider(shorter)
        for position in range(len(self._opening)):
            for line in self._alternatives(position):
                changed = (*self._opening[:position], line, *self._opening[position + 1 :])
                if not self._done() and self._run(changed).last.place:
                    self._consider(changed)
        return self._best

    def _run(self, opening: Sequence[str]) -> Transcript:
        return self._subject.after(opening)

    def _done(self) -> bool:
        return self._best is not None and self._best.score >= 1

    def _consider(self, opening: Lines) -> bool:
        """Keep the game after an opening if it is the best so far. Tell whether it is certain."""
        fit = self._try_game(opening)
        if fit and (
            not self._best or (fit.score, -len(opening)) > (self._best.score, -len(self._opening))
        ):
            self._best, self._opening = fit, opening
        return fit is not None and fit.certain

    def _explore(self, opening: Lines, asked: set[tuple[Place, str]]) -> None:
        """Try the question after an opening as the game's own, then as one more to get past."""
        last = self._run(opening).last
        question = (last.place, last.text[-20:])
        if self._done() or not last.place or question in asked:
            return
        if [place for place, _words in asked].count(last.place) > 2:
            return
        if len(self.visited) == _MOST_OPENINGS or len(opening) > _MOST_QUESTIONS:
            return
        self.visited.append(opening)
        if self._consider(opening) or self._done():
            return
        if len(self._choices.get(question, [])) <= len(self._ends):
            self._choices[question] = self._lines_to_try(opening)
        for line in self._choices.get(question, []):
            self._explore((*opening, line), asked | {question})

    def _offered(self, asked: str) -> list[str]:
        """Return the keys of the source that a question mentions. A lone number is no menu."""
        keys = [key for key in self._subject.keys if mentions(asked, key)]
        digits = [key for key in keys if key.isdecimal() and len(key) == 1]
        return [key for key in keys if not key.isdecimal() or (key in digits and len(digits) > 1)]

    def _lines_to_try(self, opening: Lines) -> list[str]:
        """Return one line of each kind that gets past a question, and the ends of the range.

        A question that takes any number gets no other: a wider range might hide a fault at its end.
        """
        before = self._run(opening).last
        low, high = self._ends
        offered = sorted(self._offered(before.text), key=lambda key: key.lower() not in words.YES)
        free = "" if words.asks_for_enter(before.text[-80:]) else _NAME
        both = [low + sign + high for sign in " ,-"]
        lines = [*offered, free, high, low, *candidates(self._subject, before.text), *both]
        runs = {line: self._run([*opening, line]) for line in lines}
        asks_again = [
            line
            for line, run in runs.items()
            if run.last.place == before.place and run.last.text.endswith(before.text[-20:])
        ]
        past = [line for line, run in runs.items() if run.last.place and line not in asks_again]
        if not past:
            self._note_crash(runs[high])
        kinds: dict[Hashable, str] = {}
        for line in past:
            if line in (*offered, high) or not (high in past and line.lstrip("-").isdecimal()):
                kinds.setdefault(outcome(runs[line], with_draws=False), line)
        # It may want to know how many numbers there are: then, given 100, it says "0 to 99".
        counts = (0, int(high) - 1) in pairwise(numbers(runs[high].last.text))
        tops = [high, str(int(high) + 1)] if counts else [high]
        return list(dict.fromkeys([*kinds.values(), *tops, low]))

    def _note_crash(self, run: Transcript) -> None:
        """Keep an error that a number caused, unless it may only mean that we typed amiss."""
        text = str(run.error.values.get("text", "")) if run.error else ""
        if run.error and not text.startswith(("ValueError", "KeyError", "IndexError")):
            self.crash = self.crash or run

    def _alternatives(self, position: int) -> list[str]:
        """Return what else to type at one question. A level may differ without a word said."""
        if self._done():
            return []
        before = self._opening[:position]
        offered = self._offered(self._run(before).last.text)
        takes_any_number = (
            self._opening[position] in self._ends
            and self._run([*before, self._ends[1]]).last.place != self._run(before).last.place
        )
        unmentioned = [
            key
            for key in self._subject.keys
            if not (takes_any_number and key.lstrip("-").isdecimal())
        ]
        return [*(offered or unmentioned)[:20], *self._ends]
