"""Getting through what a program asks before the game: a name, a level, a range, Enter.

Of the ways that lead to a game, the one that suits the program best is kept, so that a level with
another range is never held against it.
"""

from collections.abc import Callable, Hashable
from itertools import pairwise
from math import ceil
from typing import Generic, TypeVar

from guesser.homework.limits import STEPS_FOR_OPENINGS
from guesser.homework.reading import hidden_rounds, keys, words
from guesser.homework.reading.hiding import Start
from guesser.homework.reading.subject import Fit, Lines, Subject
from guesser.homework.reading.text import lines
from guesser.homework.running.terminal import Transcript

_NAME = "Player"
_TRIES = "20"  # enough for halving, and few enough to reach the last
_MOST_QUESTIONS, _MOST_OPENINGS = 10, 100

T = TypeVar("T")


class Openings(Generic[T]):
    """Tries each question as the game's own, and then as one more to get past."""

    def __init__(self, subject: Subject, read: Callable[[Subject, Lines], Fit[T] | None]) -> None:
        self.best: Fit[T] | None = None
        self.crash: Transcript | None = None  # after an answer that a person would give
        self.dead_end: Transcript | None = None  # a question that is only ever asked again
        self.subject = subject
        self._read = read
        self._low, self._high = str(subject.span.low), str(subject.span.high)
        self._rank: tuple[float, ...] = ()
        self._tried = 0
        self._enough = subject.work.steps + STEPS_FOR_OPENINGS
        self._explore((), [], False)

    def _explore(self, opening: Lines, asked: list[Hashable], gave_low: bool) -> bool:
        """Read the next question, and those after it. Tell whether any was the game's own."""
        run = self.subject.after(opening)
        question = _question(run)
        if self._is_done() or not run.last.place or question in asked:
            return False
        self._tried += 1
        visits = [turn.place for turn in run.turns].count(run.last.place)  # an answer may be a lie
        times = ceil(visits / self.subject.reads_on(run.last.place[-1]))
        has_range = not gave_low or {self._high, str(self.subject.span.high + 1)} & {*opening}
        fit = self._read(self.subject, opening) if times == 1 and has_range else None
        if fit:
            self._consider(fit, opening)
        if (fit and fit.certain) or len(opening) == _MOST_QUESTIONS or times > 2:
            return bool(fit)
        return self._go_past(run, [*asked, question], gave_low)

    def _go_past(self, run: Transcript, asked: list[Hashable], gave_low: bool) -> bool:
        """Explore each way past a question. Once a name has led to a game, numbers need not."""
        leads: set[Hashable] = set()
        found, named = False, self._keys_at(run)
        for line in self._ways_past(run):
            effect = line if line in named else keys.effect(self.subject.then(run, line))
            is_low = line == self._low and line not in named and self._gets_past(run, self._high)
            if effect not in leads and self._explore((*run.typed, line), asked, gave_low or is_low):
                found = True
                leads |= {effect} if line not in (self._low, self._high) else set()
        return found

    def _is_done(self) -> bool:
        is_perfect = self.best is not None and self.best.score >= 1
        return is_perfect or self._tried == _MOST_OPENINGS or self.subject.work.steps > self._enough

    def _consider(self, fit: Fit[T], opening: Lines) -> None:
        backwards = (self._high, self._low) in pairwise(opening)
        rank = round(fit.score, 3), not backwards, -len(opening)
        if rank > self._rank:
            self.best, self._rank = fit, rank

    def _keys_at(self, run: Transcript) -> list[str]:
        """Return the keys that a question offers and the code knows, a yes first."""
        known = {*keys.taken(self.subject, run), *self.subject.written_keys}
        offered = keys.offered(self.subject, run, run.last.text)
        named = [key for key in offered if key in known or key.isdecimal()]
        named = [key for key in named if key.lower() not in words.COMMANDS]
        return sorted(named, key=lambda key: key.lower() not in words.YES)

    def _numbers_for(self, run: Transcript) -> list[str]:
        """Return the range's ends or, if it refuses the top, some numbers that it may want.

        A question that takes the top gets no other: a wider range might hide a fault at its end.
        """
        subject, screen = self.subject, run.last.text
        said = subject.shown(subject.then(run, self._high).last.text)
        counts = (0, subject.span.high - 1) in pairwise(said)  # how many numbers there are
        top = str(subject.span.high + counts)
        end = words.end_asked_for(screen)
        ends = {-1: [self._low], 0: [self._low, top], 1: [top]}[end]
        if end and words.leaves_its_end_out(screen):
            return [str(int(ends[0]) + end)]
        if end < 1 and subject.shown("".join(lines(screen)[-1:])) == [subject.span.low]:
            ends = [top, self._low]  # as in "From 1 up to what?"
        if self._gets_past(run, top if top in ends else self._low):
            return [*self._tries_for(screen), *ends]
        others = map(str, [*sorted(subject.shown(screen))[::-1][:3], 20, 5])
        taken = [line for line in others if self._gets_past(run, line)][:1]
        return [*taken, self._low] if self._gets_past(run, self._low) else taken

    def _tries_for(self, screen: str) -> list[str]:
        """Return how many tries to ask for, if the player may choose. A search gets the top."""
        is_guessing = self.subject.work.assignment.sheet.game == "player"
        return [_TRIES] if is_guessing and words.asks_for_tries(screen) else []

    def _worth_typing(self, run: Transcript) -> tuple[list[str], list[str]]:
        """Return the lines that are each worth following, and all that are worth trying."""
        subject, screen = self.subject, run.last.text
        named, own = self._keys_at(run), keys.taken(subject, run)
        numbers = [] if {*named} & {*own} and len(named) > 1 else self._numbers_for(run)
        free = "" if words.asks_for_enter(screen[-80:]) else _NAME
        effects = {keys.effect(subject.then(run, line)) for line in [free, *numbers]}
        others = [free, *keys.offered(subject, run, screen), *own]
        others = [line for line in others if not (numbers and line.isdecimal())]
        others = [line for line in others if line.lower() not in words.COMMANDS]
        others += [self._low + sign + self._high for sign in " ,-"]
        first = [*named, free] if len(effects) == 1 else named
        return [*named, *numbers], [*([] if own or free else [""]), *first, *numbers, *others]

    def _ways_past(self, run: Transcript) -> list[str]:
        """Return each key that is offered, the numbers that fit, and a line of each other kind."""
        subject = self.subject
        if secret := self._secret_to_guess(run):
            each_one, tried = [secret], [secret]
        else:
            each_one, tried = self._worth_typing(run)
        past = [line for line in tried if self._gets_past(run, line)]
        if not past:
            others = keys.choices(subject, run, run.last.text)
            past = [line for line in others if self._gets_past(run, line)]
        honest = self._keys_at(run) if past else [self._high, *each_one]
        crashes = filter(keys.is_their_fault, (subject.then(run, line) for line in honest))
        self.crash = self.crash or next(crashes, None)
        if not past and not self.dead_end:
            self.dead_end = self._stuck_at(run)
        kinds: dict[Hashable, str] = {}
        for line in past:
            kinds.setdefault(
                line if line in each_one else keys.effect(subject.then(run, line)), line
            )
        return list(kinds.values())

    def _secret_to_guess(self, run: Transcript) -> str:
        """Return the secret of the other game, if that has to be won first."""
        fit = hidden_rounds.read(self.subject, tuple(run.typed))
        if not (fit and fit.certain and fit.score >= 0.5):
            return ""
        return str(fit.protocol.secret_of(Start(run.dice, tuple(run.typed))))

    def _stuck_at(self, run: Transcript) -> Transcript | None:
        """Return the proof that a question comes again, word for word, after each key or number."""
        subject, span = self.subject, self.subject.span
        numbers = range(span.low, span.high + 1) if span.size <= 200 else ()
        own = keys.taken(subject, run) or list(map(str, numbers))
        if not own or not (first := subject.then(run, own[0])).last.place:
            return None
        replies = (subject.then(run, *[line] * times).last for line in own for times in (1, 2))
        asked = first.last.place, first.last.text
        return first if all((turn.place, turn.text) == asked for turn in replies) else None

    def _gets_past(self, run: Transcript, line: str) -> bool:
        after = self.subject.then(run, line)
        return bool(after.last.place) and _question(after) != _question(run)


def _question(run: Transcript) -> Hashable:
    """Return what tells the waiting question from others: its place, and its last words."""
    return run.last.place, "".join(lines(run.last.text)[-1:])[-20:]
