"""Reading a program that hides a number.

A guess is a typed line that is compared with a number which moves with the dice: the secret. So
we see the secret of each run, and choose it by loading the draw that moves it.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from guesser.homework.reading.subject import Fit, Lines, Subject
from guesser.homework.reading.text import Number, as_number
from guesser.homework.running.dice import FRACTIONS, Dice, Draw
from guesser.homework.running.terminal import Turn
from guesser.homework.running.watch import Site

Side = tuple[Site, int]  # of a comparison: 0 for the left and 1 for the right
_MOST_DRAWS = 6  # that are tried as the secret's


class Start(NamedTuple):
    """All that decides the secret of a round."""

    dice: Dice
    opening: Lines


class Hiding(NamedTuple):
    """A program's way of hiding a number."""

    subject: Subject
    opening: Lines
    guess: int  # one that it accepts
    sides: frozenset[Side]  # on which the secret stands, when a guess is compared with it
    dial: int = -1  # which of its draws alone makes the secret, if one does
    draw: Draw | None = None  # that draw
    told: int = -1  # which line of the opening is the secret or a seed, if one is
    fixed: bool = False  # whether nothing at all moves the secret

    def secret_in(self, reply: Turn) -> Number | None:
        """Return the secret, if a turn shows it."""
        sides = self.sides
        for site, left, right in reply.compared:
            if (site, 0) in sides or (site, 1) in sides:
                return as_number(right if (site, 1) in sides else left)
        return None

    def secret_of(self, start: Start) -> Number | None:
        return self.secret_in(_reply(self.subject, start, self.guess))

    def start(self, turned_to: int) -> Start:
        """Return the start for an outcome of the dial or, with no dial, for some other luck."""
        dice, opening = self.subject.dice, self.opening
        if self.dial >= 0:
            return Start(dice._replace(loaded=self.dial, outcome=turned_to), opening)
        if self.told >= 0:
            return Start(dice, with_line(opening, self.told, turned_to))
        return Start(Dice(f"{dice.seed} {turned_to}"), opening)


def with_line(opening: Lines, at: int, number: Number) -> Lines:
    return (*opening[:at], str(number), *opening[at + 1 :])


def met(turn: Turn, typed: Number) -> dict[Side, Number]:
    """Return the numbers that a typed number was compared with, by where they stood."""
    found: dict[Side, Number] = {}
    for site, left, right in turn.compared:
        sides = as_number(left), as_number(right)
        for side in (1, 0):
            if sides[1 - side] == typed and (other := sides[side]) is not None:
                found[site, side] = other
                break
    return found


def _reply(subject: Subject, start: Start, guess: int) -> Turn:
    run = subject.after([*start.opening, str(guess)], start.dice)
    return run.last if len(run.typed) > len(start.opening) else run.last._replace(compared=[])


def _likeliest(numbers: Mapping[Side, Number], turn: Turn, guess: int) -> Number | None:
    """Return the secret among the numbers that a guess met. Others are such as `secret - 5`."""
    votes: Counter[Number] = Counter()
    for (site, _side), number in numbers.items():
        votes[number] += 2 if site[2] in ("==", "!=", "-") else 1
    for number in (votes.keys() & turn.variables.values()) - {guess}:
        votes[number] += 3
    return max(sorted(votes), key=votes.__getitem__, default=None)


def _moving_sides(subject: Subject, starts: Iterable[Start], guess: int) -> frozenset[Side]:
    """Return where the secret stands, if these starts move one."""
    turns = [_reply(subject, start, guess) for start in starts]
    meetings = [met(turn, guess) for turn in turns]
    values: dict[Side, set[Number]] = defaultdict(set)
    for side, number in (each for meeting in meetings for each in meeting.items()):
        values[side].add(number)
    sides = {side for side in values if len(values[side]) > 1}
    for turn, meeting in zip(turns, meetings, strict=True):
        moving = {side: number for side, number in meeting.items() if len(values[side]) > 1}
        secret = _likeliest(moving, turn, guess)
        sides -= {side for side, number in moving.items() if number != secret}
    return frozenset(sides)


def _loaded(subject: Subject, opening: Lines, dial: int, draw: Draw) -> list[Start]:
    """Return starts with the lowest and the highest outcome of a draw, and two in between."""
    inset = draw.size // 10**7 if draw.size == FRACTIONS else 0  # its very ends all but never come
    outcomes = inset, draw.size - 1 - inset, draw.size // 5, draw.size * 3 // 5
    return [Start(subject.dice._replace(loaded=dial, outcome=n), opening) for n in outcomes]


def _drawn(subject: Subject, opening: Lines, guess: int) -> tuple[Hiding, list[Start]] | None:
    """Read a secret that moves with the dice. Return it with starts that show its range."""
    run, size = subject.after([*opening, str(guess)]), subject.span.size
    draws = [draw for turn in run.turns for draw in turn.draws]
    dials = sorted(range(len(draws)), key=lambda n: abs(draws[n].size % FRACTIONS / size - 1))
    for dial in dials[:_MOST_DRAWS]:
        starts = _loaded(subject, opening, dial, draws[dial])
        if sides := _moving_sides(subject, starts, guess):
            hiding = Hiding(subject, opening, guess, sides, dial, draws[dial])
            others = [
                s._replace(dice=s.dice._replace(seed=n)) for n in range(2) for s in starts[1:]
            ]
            seen = list(map(hiding.secret_of, [*starts[1:], *others]))
            if seen[3:] == seen[:3] * 2:  # so no other luck has a say
                return hiding, starts
    hiding = Hiding(subject, opening, guess, frozenset())
    starts = [hiding.start(n) for n in range(8)]
    sides = _moving_sides(subject, starts, guess)
    return (hiding._replace(sides=sides), starts) if sides else None


def _always_met(subject: Subject, start: Start, guesses: Iterable[int]) -> dict[Side, Number]:
    """Return what these guesses meet. A test that ever lacks the guess is of something else."""
    meeting, others = dict[Side, Number](), set[Site]()
    for guess in guesses:
        turn = _reply(subject, start, guess)
        meeting |= (found := met(turn, guess))
        others |= {each[0] for each in turn.compared} - {site for site, _side in found}
    return {side: number for side, number in meeting.items() if side[0] not in others}


def _steady_sides(subject: Subject, opening: Lines, guess: int) -> tuple[frozenset[Side], Number]:
    """Return where a guess meets one and the same number, unless that is a menu or a range."""
    start = Start(subject.dice, opening)
    meeting = _always_met(subject, start, (subject.span.low, subject.span.high, guess))
    meeting = {side: number for side, number in meeting.items() if "in" not in side[0][2]}
    equal = {n for (site, _side), n in meeting.items() if site[2] in ("==", "!=") and n > 0}
    secret = _likeliest(meeting, _reply(subject, start, guess), guess)
    sides = frozenset(side for side, number in meeting.items() if number == secret)
    signs = {site[2][0] for site, _side in sides}
    is_secret = signs >= {"<", ">"} or (equal <= {secret} and signs - {"<", ">"})
    return sides if is_secret else frozenset(), secret or 0


def _not_drawn(subject: Subject, opening: Lines, guess: int) -> Hiding | None:
    """Read a secret that is typed in, that comes from a typed seed, or that never changes."""
    sides, secret = _steady_sides(subject, opening, guess)
    hiding = Hiding(subject, opening, guess, sides)
    for at in reversed(range(len(opening) if sides else 0)):
        if _is_told(told := hiding._replace(told=at)):
            return told
    has_luck = any(turn.draws for turn in subject.after([*opening, str(guess)]).turns)
    signs = {site[2][0] for site, _side in sides}
    is_likely = len(signs) > 1 or (secret > 1 and not has_luck)
    is_our_doing = opening.count(str(secret)) > 1  # both ends of its range were typed alike
    is_fixed = subject.span.size == 1 or (is_likely and not is_our_doing)
    return hiding._replace(fixed=True) if sides and is_fixed else None


def _is_told(hiding: Hiding) -> bool:
    """Tell whether a line moves the secret, and is no end of the range that a draw is made from."""
    starts = [hiding.start(hiding.subject.at(percent)) for percent in (10, 40, 60, 90)]
    runs = [hiding.subject.after(start.opening) for start in starts]
    draws = {tuple(draw for turn in run.turns for draw in turn.draws) for run in runs}
    return len(set(map(hiding.secret_of, starts)) - {None}) > 1 and len(draws) == 1


def read(subject: Subject, opening: Lines) -> Fit[Hiding] | None:
    """See whether the next question takes a guess. It fits well if it has the right range."""
    span = subject.span
    guesses = dict.fromkeys([subject.at(37), min(span.low + 2, span.high)])
    heard = [n for n in guesses if met(_reply(subject, Start(subject.dice, opening), n), n)]
    for guess in heard:
        if drawn := _drawn(subject, opening, guess):
            seen = [n for start in drawn[1] if (n := drawn[0].secret_of(start)) is not None]
            low, high = min(seen, default=span.low), max(seen, default=span.low)
            overlap = max(0, min(high, span.high) - max(low, span.low) + 1)
            return Fit(0.5 + 0.5 * overlap / max(high - low + 1, span.size), drawn[0])
    for guess in heard:
        if hiding := _not_drawn(subject, opening, guess):
            return Fit(0.2 if hiding.fixed else 0.5, hiding, certain=False)
    return None
