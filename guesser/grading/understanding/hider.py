"""Playing a program that hides a number.

Its dice are ours, so we can choose the secret. We know the winning guess by its reply, which is
unlike the reply to any other, and the draw that makes the secret by loading each in turn.
"""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from guesser.grading.running.dice import FRACTIONS, Dice, Draw
from guesser.grading.running.terminal import Place, Transcript, Turn, Typist
from guesser.grading.understanding import words
from guesser.grading.understanding.opening import Fit, Lines, Search, one_of_each_kind
from guesser.grading.understanding.subject import Subject
from guesser.grading.understanding.text import lines, shape
from guesser.logic.rules import Span, halving_bound

_MOST_PROBES = 150


class Game(NamedTuple):
    """One round. It has fewer guesses than were planned if the program ended it early."""

    secret: int
    guesses: list[int]
    replies: list[Turn]  # one for each guess
    transcript: Transcript


def _reply(subject: Subject, typed: Sequence[str], guess: int, dice: Dice) -> Hashable:
    """Return what a program does with a guess, apart from the numbers that it prints."""
    run = subject.after([*typed, str(guess)], dice)
    return run.last.place, shape(run.last.text), run.error and run.error.line


def _turning_points(
    subject: Subject, opening: Lines, dice: Dice, first: Iterable[int]
) -> dict[int, Hashable]:
    """Try some first guesses, then close in on each place where the reply changes."""
    replies: dict[int, Hashable] = {}
    wanted = list(first)
    while wanted and len(replies) < _MOST_PROBES:
        replies |= {guess: _reply(subject, opening, guess, dice) for guess in wanted}
        gaps = [(a, b) for a, b in pairwise(sorted(replies)) if b - a > 1]
        wanted = [(a + b) // 2 for a, b in gaps if replies[a] != replies[b]]
    return replies


def locate(
    subject: Subject,
    opening: Lines,
    dice: Dice,
    span: Span,
    near: list[int],
    thorough: bool = False,
) -> int | None:
    """Return the first guess that gets a reply of its own. `near` are the likely ones.

    If all replies are alike, as in a game with no clues, a thorough search tries every guess.
    """
    likely = [guess + step for guess in near for step in (0, 1, -1, 2, -2)]
    replies = _turning_points(subject, opening, dice, [span.low, span.high, *likely])
    if thorough and len(set(replies.values())) == 1 and span.size <= _MOST_PROBES:
        replies = _turning_points(subject, opening, dice, range(span.low, span.high + 1))
    times = Counter(replies.values())
    alone = [
        guess
        for guess, reply in sorted(replies.items())
        if times[reply] == 1
        and all(_reply(subject, opening, guess + step, dice) != reply for step in (-1, 1))
    ]
    places = {guess: subject.after([*opening, str(guess)], dice).last.place for guess in replies}
    leaving = [guess for guess in alone if list(places.values()).count(places[guess]) == 1]
    best = leaving or alone
    middle = best[len(best) // 2] if best else None
    return next((guess for guess in near if guess in best), middle)


class Hider:
    """A program's way of hiding a number: its opening, its draw, and where it reads guesses."""

    def __init__(self, subject: Subject, span: Span, opening: Lines, which: int = -1) -> None:
        self.subject = subject
        self.span = span
        self.opening = opening
        self.which = which  # of the program's draws makes the secret; -1 if none does
        first = subject.after([*opening, str(span.midpoint)])
        draws = [draw for turn in first.turns for draw in turn.draws]
        self.draw = draws[which] if which >= 0 else Draw(1, 0)
        self.secrets: dict[int, int] = {}  # by the outcome of the draw
        self._wins: set[Hashable] = set()
        self._after_wins: set[Place] = set()
        self._never_wins = False
        self._guess_places = {first.turns[len(opening)].place}
        self._asides: dict[Place, str | None] = {}  # what to type between guesses, to go on
        wrong = [subject.after([*opening, str(end)]) for end in (span.low, span.high)]
        self.redraws = all(self._drawn_again(run, len(opening) + 1) for run in wrong)

    def dice(self, outcome: int) -> Dice:
        return self.subject.dice._replace(loaded=self.which, outcome=outcome)

    def _expected(self, outcome: int) -> list[int]:
        """Return the likely secrets for an outcome, best first."""
        if self.draw.size == FRACTIONS:
            return [self.span.low + outcome * self.span.size // FRACTIONS]
        if self.secrets:
            known, secret = next(reversed(self.secrets.items()))
            return [secret + outcome - known]
        return [self.span.low + outcome, outcome, outcome + 1]

    def secret_for(self, outcome: int) -> int | None:
        """Return the secret that an outcome of the draw gives, if some first guess wins."""
        dice, near = self.dice(outcome), self._expected(outcome)
        if outcome not in self.secrets and not self._never_wins:
            secret: int | None = near[0]
            if _reply(self.subject, self.opening, near[0], dice) not in self._wins:
                secret = locate(self.subject, self.opening, dice, self.span, near, bool(self._wins))
            if secret is None:
                return None
            place = self.subject.after([*self.opening, str(secret)], dice).last.place
            if self._after_wins and place in self._guess_places - self._after_wins:
                return None  # such as "very close", next to a secret that is refused as a guess
            self._wins.add(_reply(self.subject, self.opening, secret, dice))
            self._after_wins.add(place)
            self.secrets[outcome] = secret
        return self.secrets.get(outcome)

    def likely_secret(self, outcome: int) -> int:
        """Return the secret for an outcome or, if no guess wins, what the others suggest."""
        secret = self.secret_for(outcome)
        return self._expected(outcome)[0] if secret is None else secret

    def assume_plain_draw(self, outcomes: Iterable[int]) -> bool:
        """If no guess wins: see whether the replies at least turn at the drawn number."""
        for outcome in outcomes:
            secret, dice = self.span.low + outcome, self.dice(outcome)
            below, above = (_reply(self.subject, self.opening, secret + n, dice) for n in (-1, 1))
            if below == above:
                return False
            self.secrets[outcome] = secret
        self._never_wins = True
        return abs(self.draw.size - self.span.size) <= 1

    def _drawn_again(self, run: Transcript, since: int) -> bool:
        """Tell whether the secret's draw is made once more, in this turn or later."""
        before = [draw for turn in run.turns[:since] for draw in turn.draws]
        later = [draw for turn in run.turns[since:] for draw in turn.draws]
        return self._has_the_draw(later[max(0, self.which + 1 - len(before)) :])

    def _starts_a_round(self, turn: Turn) -> bool:
        """Tell a new secret from a choice among a few remarks, which may be just as many."""
        return self.draw in turn.draws or (self.draw.size > 12 and self._has_the_draw(turn.draws))

    def _has_the_draw(self, draws: Sequence[Draw]) -> bool:
        """Tell whether one of these draws makes a secret. It may be written out a second time."""
        sizes = [draw.size for draw in draws if draw.size != FRACTIONS]
        return self.draw in draws or self.draw.size in sizes

    def play(self, outcome: int, secret: int, guesses: Sequence[int]) -> Game:
        """Make these guesses, for as long as the round lasts."""
        made_at: list[int] = []

        def typist() -> Typist:
            made_at.clear()
            typed: list[Place] = []

            def answer(turn: Turn) -> str | None:
                typed.append(turn.place)
                if len(typed) <= len(self.opening):
                    return self.opening[len(typed) - 1]
                new_round = len(made_at) > 1 and self._starts_a_round(turn) and not self.redraws
                if len(made_at) == len(guesses) or new_round or len(typed) > 20 + 4 * len(guesses):
                    return None
                if turn.place not in self._guess_places:
                    return self._asides.get(turn.place)
                made_at.append(len(typed))
                return str(guesses[len(made_at) - 1])

            return answer

        while True:
            run = self.subject.run(typist, self.dice(outcome))
            place = run.last.place
            known = not place or place in self._guess_places or place in self._asides
            if known or len(made_at) == len(guesses):
                replies = [run.turns[index] for index in made_at]
                return Game(secret, list(guesses[: len(made_at)]), replies, run)
            self._learn_place(run, secret)

    def _takes_a_guess(self, typed: list[str], secret: int, dice: Dice) -> bool:
        return len({_reply(self.subject, typed, secret + n, dice) for n in (-1, 0, 1)}) > 1

    def _learn_place(self, run: Transcript, secret: int) -> None:
        """Find out if a new question wants a guess, comes between guesses, or follows the round."""
        place = run.last.place
        if self._takes_a_guess(run.typed, secret, run.dice):
            self._guess_places.add(place)
            return
        self._asides[place] = None
        for line in one_of_each_kind(self.subject, run):
            typed = [*run.typed, line]
            after = self.subject.after(typed, run.dice)
            same_round = self.redraws or not self._drawn_again(after, len(run.typed))
            if after.last.place and same_round and self._takes_a_guess(typed, secret, run.dice):
                self._asides[place] = line
                return

    def goes_on(self, game: Game) -> bool:
        """Tell whether the program wants another guess at the same secret."""
        run = game.transcript
        if run.last.place not in self._guess_places:
            return False
        again = self.subject.after([*run.typed, str(game.secret)], run.dice)
        return not self._drawn_again(again, len(run.typed))

    def wrong_guesses(self, secret: int, count: int) -> list[int]:
        """Return up to this many wrong guesses, none of which an earlier one rules out."""
        below = range(self.span.low, min(secret, self.span.low + count))
        above = range(self.span.high, max(secret, self.span.high - count), -1)
        return [*below, *above][:count]


def _fit(hider: Hider) -> Fit[Hider]:
    """Score a game by whether it has the wanted range, and allows the tries that halving needs."""
    span, size = hider.span, hider.draw.size
    outcome, secret = next(iter(hider.secrets.items()))
    if size == FRACTIONS:
        low, high = hider.secret_for(0), hider.secret_for(size - 1)
    else:
        low, high = secret - outcome, secret - outcome + size - 1
    own = Span(span.low if low is None else low, span.high if high is None else high)
    overlap = own.within(span.low, span.high).size / max(own.size, span.size)
    planned = [*hider.wrong_guesses(secret, halving_bound(span.size) - 1), secret]
    allowed = len(hider.play(outcome, secret, planned).guesses) / len(planned)
    return Fit(0.25 + 0.5 * overlap + 0.25 * allowed, hider, certain=True)


def _try_drawn(subject: Subject, span: Span, opening: Lines) -> Fit[Hider] | None:
    """See whether the winning answer to the next question moves with one of the draws."""
    first = subject.after([*opening, str(span.midpoint)])
    sizes = [draw.size for turn in first.turns for draw in turn.draws]

    def unlikeliness(which: int) -> float:
        size = sizes[which]
        return 1.5 if size == FRACTIONS else max(size, span.size) / min(size, span.size)

    for which in sorted(range(len(sizes)), key=unlikeliness)[:5]:
        outcomes = {sizes[which] * 2 // 5: None, sizes[which] * 7 // 10: None}
        hider = Hider(subject, span, opening, which)
        secrets = {hider.secret_for(outcome) for outcome in outcomes}
        moves = len(secrets) == min(2, span.size) and None not in secrets
        if moves or (
            secrets == {None} and len(outcomes) == 2 and hider.assume_plain_draw(outcomes)
        ):
            return _fit(hider)
    return None


def _try_fixed(subject: Subject, span: Span, opening: Lines) -> Hider | None:
    """See whether the next question has a winning answer that no draw moves."""
    written = [int(key) for key in subject.keys if key.isdecimal()]
    secret = locate(subject, opening, subject.dice, span, written[:10], thorough=True)
    if secret is None or not all(subject.repeats([*opening, str(secret + n)]) for n in (-1, 0, 1)):
        return None
    replies = [subject.after([*opening, str(secret + step)]).last for step in (-1, 1)]
    directed = all(any(map(words.reading, lines(reply.text))) for reply in replies)
    if not directed and (subject.imports("random") or secret <= 1):  # it may be a menu
        return None
    hider = Hider(subject, span, opening)
    hider.secrets[0] = secret
    return hider


def learn(subject: Subject, span: Span) -> Fit[Hider] | Transcript | None:
    """Return how a program hides its number, else a run in which it fails first, else None."""
    search = Search(subject, span, lambda opening: _try_drawn(subject, span, opening))
    if fit := search.best():
        return fit
    for opening in search.visited[:30]:
        if hider := _try_fixed(subject, span, opening):
            return Fit(0.25, hider)
    return search.crash
