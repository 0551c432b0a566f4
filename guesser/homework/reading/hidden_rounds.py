"""Playing a program that hides a number, as a person would who reads the screen."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from guesser.homework import limits
from guesser.homework.reading import hiding, keys, words
from guesser.homework.reading.hiding import Hiding, Start, met
from guesser.homework.reading.subject import Fit, Lines, Subject, secrets
from guesser.homework.reading.text import Number, lines, mentions, shape, shapes
from guesser.homework.running.dice import FRACTIONS
from guesser.homework.running.terminal import Place, Transcript, Turn, Typist
from guesser.logic.rules import Answer, Span, halving_bound, judge, narrow

LONG_ROUND = 40  # wrong guesses, to find a limit on tries
_MOST_SAMPLES = 2500


class HiddenRound(NamedTuple):
    """One round. It has fewer guesses than were planned if the program ended it early."""

    secret: int
    guesses: list[int]
    at: list[int]  # the turn that replies to each guess
    run: Transcript
    unheard: frozenset[int] = frozenset()  # which guesses were refused, or never looked at

    @property
    def replies(self) -> list[Turn]:
        return [self.run.turns[index] for index in self.at]

    @property
    def guessed(self) -> bool:
        return self.guesses[-1:] == [self.secret] and not self.run.fault

    @property
    def is_over(self) -> bool:
        """Whether it waits somewhere else than for any of its guesses."""
        return self.run.last.place not in {(), *(self.run.turns[at - 1].place for at in self.at)}

    @property
    def says_lost(self) -> bool:
        """Whether its last reply speaks of losing."""
        return any(words.says_lost(line, surely=False) for line in lines(self.run.last.text))

    @property
    def heard_replies(self) -> list["Reply"]:
        """The whole replies to the guesses that were compared with the secret."""
        whole = len(self.at) - bool(self.run.fault)
        return [Reply(self, index) for index in range(whole) if self.heard(index)]

    def heard(self, index: int) -> bool:
        """Tell whether a guess was compared with the secret. If not, it was refused or lost."""
        return index % len(self.guesses) not in self.unheard

    def until(self, guesses: int) -> "HiddenRound":
        at = self.at[:guesses]
        return HiddenRound(
            self.secret, self.guesses[:guesses], at, self.run.until(at[-1]), self.unheard
        )


class Reply:
    """What one guess of a round is told."""

    def __init__(self, played: HiddenRound, index: int) -> None:
        self.played, self.index = played, index
        self.guess = played.guesses[index]
        self.distance = abs(self.guess - played.secret)
        self.truth = Answer.LOW if self.guess < played.secret else Answer.HIGH
        self.turn = played.run.turns[played.at[index]]
        self.shapes = shapes(self.turn.text)

    @property
    def so_far(self) -> HiddenRound:
        return self.played.until(self.index + 1)

    def saying(self, line: str) -> str:
        """Return the line that has this shape."""
        return next((each for each in lines(self.turn.text) if shape(each) == line), line)


class Guesser:
    """Makes guesses, and learns on the way which further questions belong to a round."""

    def __init__(self, protocol: Hiding) -> None:
        self.protocol = protocol
        self.subject, self.span = protocol.subject, protocol.subject.span
        first = self.subject.after([*protocol.opening, str(protocol.guess)])
        self._late = protocol.draw in first.last.draws and not any(
            protocol.draw in turn.draws for turn in first.turns[:-1]
        )  # the secret is drawn after the first guess
        self.guess_places = {first.turns[len(protocol.opening)].place}
        self._tests = {site for site, _side in protocol.sides}  # of a guess against the secret
        self._checks = {site for site, _side in met(first.last, protocol.guess)} - self._tests
        self._asides: dict[Place, str | None] = {}  # what to type between guesses, to go on

    def play(self, start: Start, secret: int, guesses: Sequence[int]) -> HiddenRound:
        """Make these guesses, for as long as the round lasts."""
        at: list[int] = []

        def typist() -> Typist:
            at.clear()
            turns = iter(range(1, len(start.opening) + 9 + 4 * len(guesses)))

            def answer(turn: Turn) -> str | None:
                if (index := next(turns, 0)) and index <= len(start.opening):
                    return start.opening[index - 1]
                if not index or len(at) == len(guesses):
                    return None
                if turn.place not in self.guess_places:
                    return self._asides.get(turn.place)
                at.append(index)
                return str(guesses[len(at) - 1])

            return answer

        while True:
            run = self.subject.run(typist, start.dice)
            made = list(guesses[: len(at)])
            unheard = (
                n
                for n, guess in enumerate(made)
                if not self._hears(run.turns[at[n]], guess, secret)
            )
            played = HiddenRound(secret, made, at, run, frozenset(unheard))
            for count in range(1, len(at)):
                if self._is_a_new_round(run, at[count - 1], at[count], secret):
                    return played.until(count)
            is_another = at and self.protocol.secret_in(run.turns[at[0]]) not in (None, secret)
            if len(at) == len(guesses) or is_another or not self._learn(played):
                return played

    def _is_a_new_round(self, run: Transcript, before: int, reply: int, secret: int) -> bool:
        """Tell whether the secret is drawn again, or has changed, from one reply to the next."""
        between = run.turns[before + self._late : reply + self._late]
        own, shown = self.protocol.draw, self.protocol.secret_in(run.turns[reply])
        for draw in (draw for turn in between for draw in turn.draws):
            if own and (draw == own or (draw.size == own.size and shown is None)):
                return True
        return shown not in (None, secret)

    def _hears(self, reply: Turn, guess: int, secret: int) -> bool:
        """Tell whether a guess is compared with the secret, and not just with an equal number."""
        for site, left, right in reply.compared:
            if (left, right) in ((guess, secret), (secret, guess)) and site in self._tests:
                return True
        others = {
            site for (site, _side), n in met(reply, guess).items() if n == secret
        } - self._checks
        literal = () if self.protocol.fixed else self.subject.literal_tests
        return any(site in self._tests or site[:2] not in literal for site in others)

    def hears_a_guess(self, run: Transcript, secret: int) -> bool:
        after = self.subject.then(run, str(self.protocol.guess))
        return bool(run.last.place) and self._hears(after.last, self.protocol.guess, secret)

    def _learn(self, played: HiddenRound) -> bool:
        """Find out what a new question is for, and tell whether the round goes on after it."""
        subject, run, place = self.subject, played.run, played.run.last.place
        if not place or place in self.guess_places or place in self._asides or not played.at:
            return False
        own, again = keys.taken(subject, run), subject.then(run, str(self.protocol.guess))
        asks_again = lines(run.last.text)[-1:] == lines(again.last.text)[-1:] != []
        stays = again.last.place == place or asks_again or keys.is_their_fault(again)
        is_lost = not own and stays and not played.guessed
        if self.hears_a_guess(run, played.secret) or is_lost:
            self.guess_places.add(place)
            return True
        self._asides[place] = None if played.guessed else self._way_on(played, own)
        return self._asides[place] is not None

    def _way_on(self, played: HiddenRound, own: list[str]) -> str | None:
        """Return what to type at a question between two guesses, to go on with the round."""
        subject, run = self.subject, played.run
        typed = [*keys.offered(subject, run, run.last.text), *own] if own else ["", "y", "n"]
        onward = [n for n in typed if self.hears_a_guess(subject.then(run, n), played.secret)]
        # A choice that comes only after some guesses is the end of a round, such as "Play again?".
        is_a_pause = onward == typed and not played.says_lost
        return onward[0] if onward and (is_a_pause or len(played.at) == 1) else None

    def asks_for_a_guess(self, played: HiddenRound) -> bool:
        self._learn(played)
        return played.run.last.place in self.guess_places

    def goes_on(self, played: HiddenRound) -> bool:
        """Tell whether the program wants another guess at the same secret."""
        if not self.asks_for_a_guess(played):
            return False
        more, last = self.subject.then(played.run, str(self.protocol.guess)), len(played.run.typed)
        size = self.protocol.draw and self.protocol.draw.size
        drawn = any(draw.size == size for draw in played.run.last.draws) and not self._late
        return not drawn and not self._is_a_new_round(more, last, last + 1, played.secret)

    def wrong_guesses(self, secret: int, count: int) -> list[int]:
        """Return up to this many wrong guesses, none of which an earlier one rules out."""
        below = range(self.span.low, min(secret, self.span.low + count))
        above = range(self.span.high, max(secret, self.span.high - count), -1)
        return [*below, *above][:count]


def read(subject: Subject, opening: Lines) -> Fit[Hiding] | None:
    """Read a game. Of two with the same range, the one that allows more tries fits better."""
    fit = hiding.read(subject, opening)
    start = Start(subject.dice, opening)
    if not fit or not isinstance(secret := fit.protocol.secret_of(start), int):
        return fit
    guesser = Guesser(fit.protocol)
    planned = guesser.wrong_guesses(secret, min(3, halving_bound(subject.span.size))) or [secret]
    allowed = len(guesser.play(start, secret, planned).guesses)
    if allowed == 1 < len(planned):  # it may have asked for the player's own secret
        return fit._replace(score=fit.score * 0.49)
    return fit._replace(score=fit.score - 0.004 * (1 - allowed / len(planned)))


def by_halving(span: Span, secret: int) -> list[int]:
    guesses = [span.midpoint]
    while guesses[-1] != secret:
        span = narrow(span, judge(guesses[-1], secret))
        guesses.append(span.midpoint if span.size else secret)
    return guesses


class HiddenPlay:
    """Every secret that a program can have, a round of halving for each, and some other rounds."""

    def __init__(self, protocol: Hiding) -> None:
        self.protocol, self.guesser = protocol, Guesser(protocol)
        self.subject, self.span = protocol.subject, protocol.subject.span
        self.opening = protocol.opening
        self.subject.work.endless.clear()  # a loop may hang only for what no player would type
        self.starts: dict[Number, Start] = {}  # by the secret
        self.halving: list[HiddenRound] = []
        self._play_each_secret()
        self.halving.sort(key=lambda played: played.secret)

    def _turns_of_the_dial(self) -> Iterator[int]:
        """Yield enough outcomes, or else kinds of luck, to meet every secret."""
        protocol, span, seed = self.protocol, self.span, self.subject.dice.seed
        size = protocol.draw.size if protocol.draw else 0
        if size == FRACTIONS:
            parts = 2 * min(span.size, limits.EVERY_SECRET_UP_TO)
            inset = size // (100 * span.size)
            for n in [*range(1, parts, 2), 0, parts, *range(2, parts, 2)]:
                if n in (0, parts) or len(self.halving) < parts // 2:
                    yield inset + n * (size - 1 - 2 * inset) // parts
        elif size:
            every = secrets(Span(0, size - 1), seed, limits.EVERY_SECRET_UP_TO + 1)
            yield every.pop(len(every) * 2 // 5)  # first, as an end may be taken for a range check
            yield from every
        else:
            yield from secrets(span, seed)[: 1 if protocol.fixed else None]
            for number in range(0 if protocol.fixed else min(15 * span.size, _MOST_SAMPLES)):
                if len(self.starts) < span.size:
                    yield span.high + 1 + number

    def _play_each_secret(self) -> None:
        """Play halving. The secret most often goes up with the dial, which saves a run."""
        protocol, span, draw = self.protocol, self.span, self.protocol.draw
        seen = ((protocol.secret_of(protocol.start(n)), n) for n in (1, 2) if draw)
        lowest = next((secret - n for secret, n in seen if isinstance(secret, int)), None)
        for outcome in self._turns_of_the_dial():
            likely = None if lowest is None else lowest + outcome
            if likely is not None and draw and draw.size == FRACTIONS:
                likely = span.low + outcome * span.size // FRACTIONS
            is_new = likely is not None and likely in span and likely not in self.starts
            self._add(protocol.start(outcome), likely if is_new else None)
            self.subject.work.tried = len(self.halving), min(span.size, limits.EVERY_SECRET_UP_TO)

    def _add(self, start: Start, likely: int | None) -> None:
        """Find out a start's secret, and play it if it is a new one."""
        played = None if likely is None else self._halve(start, likely)
        secret = self.protocol.secret_in(played.replies[0]) if played and played.at else None
        secret = self.protocol.secret_of(start) if secret is None else secret
        secret = likely if secret is None else secret
        if secret is not None and secret not in self.starts:
            self.starts[secret] = start
            if isinstance(secret, int) and secret in self.span:
                self.halving.append(
                    played if played and secret == likely else self._halve(start, secret)
                )

    def _halve(self, start: Start, secret: int) -> HiddenRound:
        return self.guesser.play(start, secret, by_halving(self.span, secret))

    def play(self, secret: int, *guesses: int) -> HiddenRound:
        return self.guesser.play(self.starts[secret], secret, guesses)

    def at_other_levels(self) -> Iterator[Transcript]:
        """Yield a won and a lost round for each other choice that the opening offers."""
        subject, opening = self.subject, self.opening
        for at in range(len(opening)):
            asked = subject.after(opening[:at])
            offered = [key for key in keys.taken(subject, asked) if mentions(asked.last.text, key)]
            for key in [each for each in offered if each != opening[at]][:5]:
                start = Start(subject.dice, (*opening[:at], key, *opening[at + 1 :]))
                fit = hiding.read(subject, start.opening)
                if fit and fit.certain and isinstance(secret := fit.protocol.secret_of(start), int):
                    guesser, wrong = Guesser(fit.protocol), secret + (1 if secret < 2 else -1)
                    yield guesser.play(start, secret, [wrong, secret]).run
                    yield guesser.play(start, secret, [wrong] * LONG_ROUND).run

    @cached_property
    def middle(self) -> int:
        """A secret with room on both sides, if there is one. There must be some round."""
        return self.halving[len(self.halving) * 2 // 5].secret

    @cached_property
    def lost(self) -> HiddenRound:
        """A round of wrong guesses, until the program ends it. On a small range they repeat."""
        wrong = self.guesser.wrong_guesses(self.middle, LONG_ROUND) or [self.middle]
        return self.play(self.middle, *(wrong * LONG_ROUND)[: LONG_ROUND if wrong[1:] else 1])

    @cached_property
    def rules(self) -> str:
        """All that is on the screen before the first guess."""
        return "\n".join(turn.text for turn in self.lost.run.turns[: len(self.opening) + 1])

    @cached_property
    def limit(self) -> int | None:
        """The number of tries that it allows, if it has a limit."""
        made = len(self.lost.guesses)
        ended = made < LONG_ROUND and self.span.size > 2 and not self.lost.run.fault
        return made if ended else None

    @cached_property
    def rounds(self) -> list[HiddenRound]:
        """Those of halving, and others that are lost, won at once, or won on each later try."""
        if not self.halving:
            return []
        secret, last = self.middle, len(self.lost.guesses)
        counts = sorted({*range(min(last, 4)), max(0, last - 1)})
        wrong = {tuple(self.guesser.wrong_guesses(secret, count)) for count in counts}
        won = [self.play(secret, *each, secret) for each in sorted(wrong)]
        ends = [each.secret for each in (self.halving[0], self.halving[-1])]
        spread = secrets(self.span, 0, most=4 if self.halving[1:] else 40)
        single = [*((end, end) for end in ends), *((secret, guess) for guess in spread)]
        return [*self.halving, self.lost, *won, *(self.play(*each) for each in single)]

    @cached_property
    def won(self) -> list[HiddenRound]:
        """The rounds that end in the right guess, and in which every guess was looked at."""
        return [played for played in self.rounds if played.guessed and not played.unheard]

    @cached_property
    def cheers(self) -> set[str]:
        """The shape of each line that follows every right guess."""
        said = [{*shapes(played.replies[-1].text)} for played in self.won]
        return set.intersection(*said) if said else set()

    @cached_property
    def wrong_replies(self) -> list[Reply]:
        return [each for played in self.rounds for each in played.heard_replies if each.distance]

    @cached_property
    def remarks(self) -> dict[str, list[Reply]]:
        """The shape of each line that follows a wrong guess, with the replies that have it."""
        remarks: dict[str, list[Reply]] = {}
        for reply in self.wrong_replies:
            for line in sorted(reply.shapes):
                remarks.setdefault(line, []).append(reply)
        for line in shapes(self.lost.run.last.text) if self.halving and self.limit else ():
            remarks.setdefault(line, [Reply(self.lost, len(self.lost.at) - 1)])
        return remarks

    @cached_property
    def usual(self) -> set[str]:
        """The remarks that follow nearly every wrong guess, on the tries at which they come."""
        made = Counter(reply.index for reply in self.wrong_replies)
        return {
            line
            for line, replies in self.remarks.items()
            if len(replies) > 0.8 * sum(made[index] for index in {each.index for each in replies})
        }

    @cached_property
    def clues(self) -> dict[str, Answer]:
        """Each line that comes on one side only, with that side, the commonest first."""
        common = sorted(self.remarks.items(), key=lambda each: -len(each[1]))
        return {
            line: one.truth
            for line, (one, *rest) in common
            if all(r.truth is one.truth for r in rest)
        }
