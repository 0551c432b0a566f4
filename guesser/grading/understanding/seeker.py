"""Playing a program that guesses a number.

Which number on the screen is the guess, and which answer means what? Each possibility is tried on
a few secrets, and the one under which the program does best is taken to be its way of talking.
"""

from collections import Counter
from collections.abc import Hashable, Mapping
from itertools import product
from random import Random
from typing import NamedTuple

from guesser.grading.limits import MAX_REPEATS
from guesser.grading.running.dice import Dice
from guesser.grading.running.terminal import Place, Transcript, Turn, Typist
from guesser.grading.understanding import words
from guesser.grading.understanding.opening import (
    NONSENSE,
    Fit,
    Lines,
    Search,
    candidates,
    effect,
)
from guesser.grading.understanding.subject import Subject
from guesser.grading.understanding.text import Number, lines, numbers
from guesser.logic.rules import Answer, Span, halving_bound

_MOST_QUESTIONS = 20  # that are followed up after a first answer

Keys = Mapping[Answer, Lines]  # an answer may take two lines: "no", and then "higher"


class Game(NamedTuple):
    """One round, and what came of it."""

    secret: Number  # not a whole number, if the player cheats
    guesses: list[Number]
    found: bool
    confirmed: bool  # the last thing typed was the answer "correct"
    transcript: Transcript


def truth(guess: Number, secret: Number) -> Answer:
    return Answer.CORRECT if guess == secret else Answer.LOW if guess < secret else Answer.HIGH


class Seeker(NamedTuple):
    """A program's way of guessing."""

    subject: Subject
    span: Span
    opening: Lines
    keys: Keys
    places: frozenset[Place]  # where it reads answers
    slot: int = 0  # how many numbers follow its guess; or -1 if that comes first, -2 if second
    first_slot: int = 0  # the same, for its first guess
    patient: bool = True  # whether to wait for a slow method

    @property
    def only_compares(self) -> bool:
        """Whether it asks "Is it above 50?", and so has no answer for "correct"."""
        return self.keys[Answer.CORRECT] in (self.keys[Answer.LOW], self.keys[Answer.HIGH])

    def numbers_in(self, turn: Turn, written_too: bool = False) -> list[Number]:
        """Return the numbers that the program worked out or, failing that, has in its strings."""
        grouped = max(-self.span.low, self.span.high) >= 1000
        worked_out = self.subject.worked_out(turn.text, grouped)
        return worked_out or (numbers(turn.text, grouped) if written_too else [])

    def guess_in(self, turn: Turn, first: bool = False) -> Number | None:
        """Return the guess in a turn, if it shows one."""
        shown = self.numbers_in(turn, written_too=first or turn.place not in self.places)
        slot = self.first_slot if first else self.slot
        index = len(shown) - 1 - slot if slot >= 0 else -1 - slot
        return shown[min(max(index, 0), len(shown) - 1)] if shown else None

    def names(self, turn: Turn, secret: Number) -> bool:
        """Tell whether a turn announces the secret, as a program may once only one is left."""
        if any(map(words.accuses, lines(turn.text))):
            return False
        shown = self.numbers_in(turn)
        if not shown and len(written := self.numbers_in(turn, written_too=True)) == 1:
            shown = written
        whole_range = self.span.size > 2 and self.span.low in shown and self.span.high in shown
        return secret in shown and not (whole_range and secret == self.span.high)

    def play(self, secret: Number, before: Lines | None = None, dice: Dice | None = None) -> Game:
        """Answer truly about a secret, after the opening or after these lines."""
        start = list(self.opening if before is None else before)
        player = _Player(self, secret, start)
        run = self.subject.run(player.start, dice or Dice(f"{self.subject.dice.seed} {secret}"))
        left = len(run.typed) >= len(start) and run.last.place not in self.places
        found = player.confirmed or (left and not player.waiting and self.names(run.last, secret))
        return Game(secret, player.guesses, found, player.confirmed, run)


class _Player:
    """An honest player, for one round. It gives up on a program that is getting nowhere."""

    def __init__(self, seeker: Seeker, secret: Number, before: list[str]) -> None:
        self._seeker = seeker
        self._secret = secret
        self._before = before
        size = min(seeker.span.size, 2000)
        # A program that guesses blindly needs more than 30 tries per number once in 10^13 rounds.
        self._patience = (
            100 + 30 * size if seeker.patient else 10 + 4 * halving_bound(seeker.span.size)
        )
        self.start()

    def start(self) -> Typist:
        self.waiting = list(self._before)  # the lines to type before looking at the screen again
        self.guesses: list[Number] = []
        self.confirmed = False
        self._times: Counter[Number] = Counter()
        return self._answer

    def _answer(self, turn: Turn) -> str | None:
        """Return the next line to type, or None once the round is over or hopeless."""
        seeker = self._seeker
        if self.waiting:
            return self.waiting.pop(0)
        elsewhere = turn.place not in seeker.places
        if self.confirmed or (elsewhere and (not self.guesses or seeker.names(turn, self._secret))):
            return None
        guess = seeker.guess_in(turn, first=not self.guesses)
        if guess is None and self.guesses and not elsewhere:
            guess = self.guesses[-1]  # it asks again, without saying the number
        if guess is None or len(self.guesses) == self._patience:
            return None
        by_chance = any(draw.size > 1 for draw in turn.draws)
        self._times[guess] += not by_chance
        if self._times[guess] > (MAX_REPEATS if seeker.patient else 3):
            return None
        self.guesses.append(guess)
        answer = truth(guess, self._secret)
        self.confirmed = answer is Answer.CORRECT and not seeker.only_compares
        first, *self.waiting = seeker.keys[answer]
        return first


class _Trial:
    """The attempt to read one question as a guess that waits for its answer."""

    def __init__(self, subject: Subject, span: Span, opening: Lines, keys: Keys | None) -> None:
        self._subject = subject
        self._typed = opening
        self._asked = subject.after(self._typed).last
        self._given = keys
        self._blank = Seeker(subject, span, opening, {}, frozenset([self._asked.place]))
        self._shown = self._blank.numbers_in(self._asked, written_too=True)
        self._nonsense: list[Lines] = []
        inner = [span.low + span.size * percent // 100 for percent in (37, 71, 13, 88, 62)]
        self._secrets = list(dict.fromkeys([*inner, span.low, span.high]))

    def _after(self, answer: Lines) -> Transcript:
        return self._subject.after([*self._typed, *answer])

    def _answers(self) -> list[Lines]:
        """Return one answer of each kind. One that leads to a further question is completed."""
        kinds: dict[Hashable, Lines] = {}
        unfinished: list[Lines] = [()]
        for start in unfinished:  # which grows, shortest first
            turns = self._after(start).turns
            options = candidates(
                self._subject, turns[-1].text if start else "".join(t.text for t in turns)
            )
            asked = [turn.place for turn in turns[len(self._typed) :]]
            for index, line in enumerate(options):
                run = self._after(answer := (*start, line))
                first_of_its_kind = kinds.setdefault(effect(self._subject, run), answer)
                if line == NONSENSE:
                    self._nonsense.append(first_of_its_kind)
                no_new_guess = set(self._blank.numbers_in(run.last)) <= set(self._shown)
                # Lines that seem alike may differ once the further question has been answered.
                worth_it = first_of_its_kind == answer or (index < 6 and not start)
                if (
                    run.last.place not in ((), *asked)
                    and no_new_guess
                    and worth_it
                    and len(answer) < 3
                ):
                    unfinished += [answer] if len(unfinished) < _MOST_QUESTIONS else []
        return list(kinds.values())

    def _showing_a_number(self, turns: list[Turn]) -> set[Place]:
        return {t.place for t in turns if t.place and self._blank.numbers_in(t, written_too=True)}

    def _narrows_the_draw(self, answer: Lines) -> bool:
        """Tell whether the next guess is drawn from fewer numbers, in the same round."""
        turns, asked = self._after(answer).turns, len(self._typed) + 1
        before = [draw.size for turn in turns[:asked] for draw in turn.draws]
        after = [draw.size for turn in turns[asked:] for draw in turn.draws]
        opening = {turn.place for turn in turns[: asked - 1]}
        if not before or not after or any(turn.place in opening for turn in turns[asked:]):
            return False
        return max(after) < max(before) <= self._blank.span.size + 1

    def _seekers(self, answers: list[Lines]) -> list[tuple[int, Seeker]]:
        """Return each way to read the program, with how many of its two answers steer the guess."""
        going = [answer for answer in answers if self._after(answer).last.place][:12]
        # A guess from the whole range again may be a new round, and enough of those find anything.
        narrowing = [answer for answer in going if self._narrows_the_draw(answer)]
        going = narrowing if len(narrowing) > 1 else going
        pairs = list(product(going or answers[:1], repeat=2))
        if self._given:
            pairs = [(self._given[Answer.LOW], self._given[Answer.HIGH])]
        ways = []
        for (up, down), first_slot in product(pairs, range(min(len(self._shown), 5))):
            turns = [self._after(up).last, self._after(down).last]
            keys = self._given or {Answer.LOW: up, Answer.HIGH: down, Answer.CORRECT: ("\0",)}
            places = self._blank.places | self._showing_a_number(turns)
            most = max(len(self._blank.numbers_in(turn, written_too=True)) for turn in turns)
            guess = self._shown[-1 - first_slot]
            for slot in [*range(min(most, 4) or 1), -1, -2]:
                seeker = self._blank._replace(keys=keys, places=places, slot=slot)
                above, below = (seeker.guess_in(turn) for turn in turns)
                steering = (above is not None and above > guess) + (
                    below is not None and below < guess
                )
                both_narrow = up != down and up in narrowing and down in narrowing
                if steering == 1 and both_narrow and guess in (above, below):
                    steering = 2  # by chance, it has drawn the same guess again
                ways.append((steering, seeker._replace(first_slot=first_slot)))
        middle = self._blank.span.midpoint
        return sorted(
            ways,
            key=lambda way: (
                -way[0],
                abs(self._shown[-1 - way[1].first_slot] - middle),
                way[1].slot % 10,
                sum(key in self._nonsense for key in way[1].keys.values()),
            ),
        )

    def _games(self, seeker: Seeker) -> list[Game]:
        """Play a few secrets, or only two if neither is found."""
        games: list[Game] = []
        for secret in self._secrets:
            if len(games) < 2 or any(game.found for game in games):
                games.append(seeker.play(secret))
        return games

    def fit(self) -> Fit[Seeker] | None:
        """Return the best way to read the question as a guess, if it can be one."""
        if not self._shown:
            return None
        answers = list(self._answers())
        ways = self._seekers(answers)
        # A count of turns would pass for linear search: never read it beside a steered number.
        steered = ways[0][0] == 2
        quick = [s._replace(patient=False) for n, s in ways if n == 2 or not steered][:24]
        best, games = self._best_of(quick)
        if _found(games) < len(self._secrets) and len(set(games[0].guesses)) > 8:
            slow = [seeker for seeker in quick if seeker.slot == best.slot or not steered][:4]
            best, games = self._best_of([each._replace(patient=True) for each in [best, *slow]])
        share = _found(games) / len(self._secrets)
        if self._given and len({self._after(key).last for key in self._given.values()}) == 1:
            share = 0  # these answers mean nothing here
        plausible = self._looks_like_a_guess()
        if (share < 0.5 and not (steered or plausible)) or (share < 1 and self._wants_a_number()):
            return None
        score = max(share, 0.1 * ways[0][0] + 0.01 * (len(answers) > 1) + 0.01 * plausible)
        best = self._as_played(best, games)
        narrows = all(self._narrows_the_draw(best.keys[each]) for each in (Answer.LOW, Answer.HIGH))
        return Fit(
            score,
            best if self._given else self._with_correct(best, answers),
            steered and (share > 0.5 or narrows),
        )

    def _wants_a_number(self) -> bool:
        """Tell whether a question takes any number, as no answer to a guess does."""
        runs = [self._after((str(secret + 10),)) for secret in self._secrets[:2]]
        return len({effect(self._subject, run) for run in runs}) > 1

    def _looks_like_a_guess(self) -> bool:
        """Tell whether a question is meant as a guess, though no answer seems to work."""
        subject, span = self._subject, self._blank.span
        shown = self._blank.numbers_in(self._asked, written_too=self._given is not None)
        only_the_range = {span.low, span.high} == set(shown) or shown == [span.high]
        keys = {key.lower() for key in subject.keys}
        has_directions = keys >= {"l", "h"} or keys >= {"<", ">"} or self._given is not None
        has_directions |= words.speaks_of_direction(" ".join(subject.texts))
        return bool(shown) and has_directions and not only_the_range

    def _as_played(self, seeker: Seeker, games: list[Game]) -> Seeker:
        """Keep only what the trial games bear out: linear search has no use for "too high"."""
        keys = dict(seeker.keys)
        used = {truth(guess, game.secret) for game in games for guess in game.guesses}
        for one, other in [(Answer.LOW, Answer.HIGH), (Answer.HIGH, Answer.LOW)]:
            if one not in used and not self._given:
                keys[one] = keys[other]
        turns = [self._after(keys[answer]).last for answer in (Answer.LOW, Answer.HIGH)]
        for game in games:
            turns += game.transcript.turns[len(self._typed) : -2] if game.found else []
        places = self._blank.places | self._showing_a_number(turns)
        return seeker._replace(keys=keys, places=places, patient=True)

    def _best_of(self, seekers: list[Seeker]) -> tuple[Seeker, list[Game]]:
        """Return the reading under which most secrets are found, in the fewest guesses."""
        tried = []
        for seeker in seekers:
            games = self._games(seeker)
            tried.append((seeker, games))
            by_chance = any(turn.draws for turn in games[0].transcript.turns)
            if _found(games) == len(self._secrets) and not by_chance:
                break
        return max(tried, key=lambda each: (_found(each[1]), -_guesses(each[1])))

    def _with_correct(self, seeker: Seeker, answers: list[Lines]) -> Seeker:
        """Add the answer for "correct": the one that is left, if it ends the round."""
        up, down = seeker.keys[Answer.LOW], seeker.keys[Answer.HIGH]

        def ends(answer: Lines) -> bool:
            return self._after(answer).last.place not in seeker.places

        def with_key(answer: Lines) -> Seeker:
            return seeker._replace(keys={**seeker.keys, Answer.CORRECT: answer})

        others = [a for a in answers if a != up[: len(a)] and a != down[: len(a)]]
        others = [a for a in others if a[-1].lower() not in words.QUIT]
        others = [a for a in others if a[-1] or not self._after(a).error]
        others.sort(
            key=lambda a: (a in self._nonsense, not ends(a), a[-1].lower() not in words.RIGHT)
        )
        if not others or others[0] in self._nonsense:
            for comparing in map(with_key, (down, up)):
                if _found(self._games(comparing)) == len(self._secrets):
                    return comparing
        return with_key(others[0] if others else (words.RIGHT[0],))


def _found(games: list[Game]) -> int:
    return sum(game.found for game in games)


def _guesses(games: list[Game]) -> int:
    return sum(len(game.guesses) for game in games if game.found)


def _fair_start(seed: int | str, size: int) -> Dice:
    """Return dice that put a random first guess away from the ends, so both answers can be true."""
    for each in [seed, *(f"{seed}/{attempt}" for attempt in range(50))]:
        shares = [Random(each).random(), (Random(each).randrange(size) + 0.5) / size]
        if all(0.25 < share < 0.75 for share in shares):
            return Dice(each)
    return Dice(seed)


def learn(
    subject: Subject, span: Span, keys: Keys | None = None
) -> Fit[Seeker] | Transcript | None:
    """Return how a program guesses, else a run in which it fails first, else None."""
    subject.dice = _fair_start(subject.dice.seed, span.size)
    search = Search(subject, span, lambda opening: _Trial(subject, span, opening, keys).fit())
    fit = search.best()
    return search.crash if fit is None or (search.crash and fit.score < 0.1) else fit
