"""Playing a program that guesses a number: every answer is true, and none crosses a round's end."""

from collections import Counter
from collections.abc import Container, Mapping
from functools import cached_property
from itertools import groupby
from random import Random
from typing import NamedTuple

from guesser.homework import limits
from guesser.homework.reading import keys, words
from guesser.homework.reading.hiding import Side, with_line
from guesser.homework.reading.subject import Lines, Subject, secrets
from guesser.homework.reading.text import Number, as_number, lines, shape
from guesser.homework.result import Query
from guesser.homework.running.dice import Dice
from guesser.homework.running.terminal import Place, Transcript, Turn, Typist
from guesser.homework.sentences import Sentence
from guesser.logic.rules import Answer

Keys = Mapping[Answer, Lines]  # an answer may take two lines: "no", and then "higher"
Spot = str | int  # a variable, or an index into the numbers that a turn works out and shows

_MOST_REPEATS = 12  # of one guess that was not drawn, with the same fractions behind it
_MOST_IN_A_ROW = 100  # of one guess, whatever is drawn
_MOST_PAUSES = 200


class SearchRound(NamedTuple):
    """One round, and what came of it."""

    secret: Number  # not a whole number, if the player cheats
    guesses: list[Number]
    at: list[int]  # the turn that makes each guess
    run: Transcript
    found: bool
    unfinished: bool = False  # it was still getting somewhere when the check had to stop
    alone: bool = False  # it searched by itself, so its guesses and bounds are not in step
    blind: bool = False  # it asks only whether a guess is right, and so learns no bounds

    @property
    def is_over(self) -> bool:
        """Whether it waits somewhere else than for the answer to any of its guesses."""
        asked = {self.run.turns[at].place for at in self.at}
        return self.found and self.run.last.place not in {(), *asked}


def truth(guess: Number, secret: Number) -> Answer:
    return Answer.CORRECT if guess == secret else Answer.LOW if guess < secret else Answer.HIGH


class Search(NamedTuple):
    """A program's way of guessing."""

    subject: Subject
    opening: Lines
    keys: Keys
    spot: Spot  # of the guess
    places: set[Place]  # where it reads the answer to a guess; more are added as they are met
    between: set[Place]  # and the further lines of an answer
    hidden: bool = False  # the guess is shown, but not in digits
    told: int = -1  # which line of the opening is the secret, if one is
    alone: Side | None = None  # where its guess meets that secret, if it needs no answers
    slips: tuple[Sentence, ...] = ()  # where screen and code disagree; `keys` follow the screen
    query: Query | None = None  # if the screen cannot be read

    def slip_in(self, typed: Container[str]) -> Sentence | None:
        """Return a disagreement of the screen and the code that these lines have run into."""
        about = ((slip, slip.values.get("offered")) for slip in self.slips)
        return next((slip for slip, key in about if key is None or str(key) in typed), None)

    def opening_for(self, secret: Number) -> Lines:
        return with_line(self.opening, self.told, secret) if self.told >= 0 else self.opening

    def guess_in(self, turn: Turn) -> Number | None:
        """Return the guess in a turn, if it shows one."""
        subject = self.subject
        if isinstance(self.spot, str):
            guess = as_number(turn.variables.get(self.spot))
            return guess if self.hidden or guess in subject.on_show(turn.text) else None
        if shown := subject.worked_out(turn.text):
            return shown[max(-len(shown), min(self.spot, len(shown) - 1))]
        written = subject.shown(turn.text) if self._asks_as_at_first(turn) else []  # in the code
        return min(written, key=lambda n: abs(n - subject.span.midpoint), default=None)

    def _asks_as_at_first(self, turn: Turn) -> bool:
        """Tell whether a turn ends in the words of the round's first question."""
        first = self.subject.after(self.opening).last
        return lines(shape(turn.text))[-1:] == lines(shape(first.text))[-1:] != []

    def names(self, turn: Turn, secret: Number) -> bool:
        """Tell whether a turn announces the secret, as a program may once only one is left."""
        span, shown = self.subject.span, self.subject.worked_out(turn.text)
        if not shown and len(written := self.subject.shown(turn.text)) == 1:
            shown = written
        if self.told >= 0 and isinstance(self.spot, str):  # it may only repeat what it was told
            return (self.spot, secret) in [each[1:] for each in turn.assigned]
        if secret == span.high and self._shows_the_top_only_in_the_range(turn):
            return False
        return secret in shown and not any(map(words.accuses, lines(turn.text)))

    def _shows_the_top_only_in_the_range(self, turn: Turn) -> bool:
        span, by_line = self.subject.span, map(self.subject.worked_out, lines(turn.text))
        with_top = [each for each in by_line if span.high in each]
        return span.size > 2 and bool(with_top) and all(span.low in each for each in with_top)

    def play(
        self,
        secret: Number,
        after: Transcript | None = None,
        dice: Dice | None = None,
        most: int = 0,
    ) -> SearchRound:
        """Answer truly about a secret, after the opening or after some run."""
        before = after.typed if after else self.opening_for(secret)
        dice = after.dice if after else dice or self.subject.dice
        if self.alone:
            return self._watch(secret, list(before), dice, self.alone)
        player = _Player(self, secret, list(before), most or limits.MAX_GUESSES)
        run = self.subject.run(player.start, dice)
        while player.at and not player.done and self._learn(run, player):
            run = self.subject.run(player.start, dice)
        left = len(run.typed) >= len(before) and run.last.place not in self.places | self.between
        found = player.confirmed or (left and self.names(run.last, secret))
        blind = self.keys[Answer.LOW] == self.keys[Answer.HIGH]
        return SearchRound(
            secret, player.guesses, player.at, run, found, player.unfinished, blind=blind
        )

    def _learn(self, run: Transcript, player: "_Player") -> bool:
        """Tell whether a new question is the round's, by its keys or its words, and note it."""
        subject, place = self.subject, run.last.place
        if not place or place in self.places | self.between:
            return False
        first, own = subject.after(self.opening), set(keys.taken(subject, run))
        is_new = self.guess_in(run.last) not in (None, player.guesses[-1])
        if is_new and (own == set(keys.taken(subject, first)) or self._asks_as_at_first(run.last)):
            self.places.add(place)
        return place in self.places

    def _watch(self, secret: Number, typed: list[str], dice: Dice, side: Side) -> SearchRound:
        """Watch a program search by itself. Enter gets past its pauses."""

        def typist() -> Typist:
            waiting = [*typed, *[""] * _MOST_PAUSES][::-1]

            def answer(turn: Turn) -> str | None:
                guesses, is_first = _met_at(side, turn), len(waiting) == _MOST_PAUSES
                is_found = secret in guesses or self._hits(turn, secret)
                is_pause = (guesses or is_first) and len(guesses) < 3 and not is_found
                is_due = len(waiting) > _MOST_PAUSES or (waiting and is_pause)
                return waiting.pop() if is_due else None

            return answer

        run = self.subject.run(typist, dice)
        made = self._guesses_alone(run, len(typed), secret, side)
        guesses = [n for n, _at in made]
        closes_in = side[0][2][0] in "<>" and {secret - 1, secret + 1} & set(guesses[-1:])
        found = secret in guesses or bool(closes_in and self.names(run.last, secret))
        cut = run.fault and run.fault.kind in ("endless", "slow") and len(set(guesses)) > 500
        run = run._replace(fault=None) if cut else run
        return SearchRound(secret, guesses, [at for _n, at in made], run, found, bool(cut), True)

    def _guesses_alone(
        self, run: Transcript, start: int, secret: Number, side: Side
    ) -> list[tuple[Number, int]]:
        """Return each guess with its turn. The right one may be compared somewhere else."""
        made: list[tuple[Number, int]] = []
        for at, turn in enumerate(run.turns[start:], start):
            made += [(guess, at) for guess in _met_at(side, turn)]
            if self._hits(turn, secret):
                made.append((secret, at))
        made = [next(same) for _guess, same in groupby(made, key=lambda each: each[0])]
        is_shown = not made[1:] or made[0][0] in self.subject.shown(run.turns[made[0][1]].text)
        return made if is_shown else made[1:]  # else its variable held that before the first guess

    def _hits(self, turn: Turn, secret: Number) -> bool:
        """Tell whether a turn finds some variable equal to the secret."""
        equal = (site for site, left, right in turn.compared if left == right == secret)
        return bool({s[:2] for s in equal if s[2] in ("==", "!=")} - self.subject.literal_tests)


def _met_at(side: Side, turn: Turn) -> list[Number]:
    values = [as_number(each[1 + side[1]]) for each in turn.compared if each[0] == side[0]]
    return [value for value in values if value is not None]


class _Player:
    """An honest player, for one round. It gives up on a program that is getting nowhere."""

    def __init__(self, search: Search, secret: Number, before: list[str], most: int) -> None:
        self._search, self._secret, self._before, self._most = search, secret, before, most
        # A program that guesses blindly needs more than 25 tries per number once in 10^10 rounds.
        self._patience = 100 + 25 * search.subject.span.size
        self.start()

    def start(self) -> Typist:
        self.guesses: list[Number] = []
        self.at: list[int] = []
        self.waiting: list[str] = []  # the rest of an answer
        self.confirmed = self.done = self.unfinished = False
        self._turn, self._in_a_row = -1, 0
        self._times: Counter[tuple[Number, ...]] = Counter()
        return self._answer

    def _answer(self, turn: Turn) -> str | None:
        """Return the next line to type, or None once the round is over or hopeless."""
        search = self._search
        self._turn += 1
        if self._turn < len(self._before):
            return self._before[self._turn]
        if self.waiting and turn.place in search.between:
            return self.waiting.pop(0)
        self.done = self.confirmed
        if self.done or turn.place not in search.places:
            return None
        guess = search.guess_in(turn)
        if guess is None and self.guesses:
            guess = self.guesses[-1]  # it asks again, without saying the number
        is_back_at_the_start = self.guesses[:1] == [guess] != self.guesses[-1:]
        if is_back_at_the_start and not turn.draws and search.names(turn, self._secret):
            self.done = self.confirmed = True  # it has named the secret, and begun a new round
        if guess is None or self.done or not self._is_worth_an_answer(guess, turn):
            return None
        answer = truth(guess, self._secret)
        first, *self.waiting = search.keys[answer]
        # A program that asks "Is it above 50?" has no answer of its own for "correct".
        has_its_own = search.keys[answer] not in (search.keys[Answer.LOW], search.keys[Answer.HIGH])
        self.confirmed = answer is Answer.CORRECT and has_its_own
        return first

    def _is_worth_an_answer(self, guess: Number, turn: Turn) -> bool:
        """Note a guess, and tell whether the program may still find the secret."""
        self._in_a_row = self._in_a_row + 1 if self.guesses[-1:] == [guess] else 0
        self.guesses.append(guess)
        self.at.append(self._turn)
        state = guess, *(value for _line, _name, value in turn.assigned if type(value) is float)
        self._times[state] += not any(draw.size > 1 for draw in turn.draws)
        span = self._search.subject.span
        is_lost = abs(guess - span.midpoint) > 1000 + 100 * span.size or guess != int(guess)
        is_stuck = self._times[state] > _MOST_REPEATS or self._in_a_row > _MOST_IN_A_ROW
        if is_lost or is_stuck or len(self.at) > self._patience:
            return False
        self.unfinished = len(self.at) > self._most
        return not self.unfinished


class SearchPlay:
    """A round for each secret: both ends first, since a slow method may not get to them all."""

    def __init__(self, search: Search, most: int = limits.EVERY_SECRET_UP_TO) -> None:
        self.search, self.subject, self.span = search, search.subject, search.subject.span
        self.opening = search.opening
        self.subject.work.endless.clear()  # a loop may hang only for what no player would type
        subject, work = self.subject, self.subject.work
        self.planned = planned = secrets(self.span, subject.dice.seed, most)
        inner = Random(0).sample(planned[1:-1], len(planned[1:-1]))
        order = list(dict.fromkeys([planned[0], planned[-1], *inner]))
        self.rounds: list[SearchRound] = []
        enough = work.steps + limits.STEPS_FOR_SECRETS
        for done, secret in enumerate(order):
            work.tried = done, len(order)
            self.rounds += self._rounds_for(secret, len(order))
            if work.steps > enough or self.rounds[-1].unfinished:
                break
        self.rounds.sort(key=lambda played: played.secret)

    def _rounds_for(self, secret: int, planned: int) -> list[SearchRound]:
        """Play a secret: if the guesses are random, with more than one kind of luck."""
        search = self.search
        rounds = [search.play(secret)]
        by_chance = any(turn.draws for turn in rounds[0].run.turns[len(search.opening) :])
        is_quick = planned <= 200 and len(rounds[0].guesses) <= 30  # and so not blind guessing
        for luck in range(max(1, 100 // planned) if by_chance and is_quick else 0):
            played = search.play(secret, dice=Dice(f"{self.subject.dice.seed} {secret} {luck}"))
            opening = (each.run.turns[: len(search.opening) + 1] for each in (played, rounds[0]))
            is_alike = len({tuple(turn.place for turn in turns) for turns in opening}) == 1
            rounds += [played] if played.at and is_alike else []  # an opening may need its luck
        return rounds

    @cached_property
    def won(self) -> list[SearchRound]:
        """The rounds that end once the player has said that a guess is right."""
        whole = [each for each in self.rounds if each.found and not each.run.fault]
        return [each for each in whole if each.guesses[-1:] == [each.secret]]
