"""Third sheet: one file with three functions. Two of them share a name, so each is run alone."""

import ast
from collections.abc import Callable
from contextlib import suppress
from difflib import get_close_matches
from functools import cached_property, partial

from guesser.grading import hints
from guesser.grading.checklist import BLOCKED, Item
from guesser.grading.finding import found
from guesser.grading.running.program import Call, functions, takes
from guesser.grading.tasks import common, computer, player
from guesser.grading.tasks.common import PASSED, Homework, UnplayableError, failed, shortest
from guesser.grading.tasks.counting import NO_COUNT
from guesser.grading.understanding import hider, seeker
from guesser.grading.understanding.seeker import Game, Keys, Seeker
from guesser.grading.understanding.subject import Subject
from guesser.grading.understanding.text import shapes
from guesser.logic.rules import Answer, Span, halving_bound

_FIRST, _SECOND = "guessing_game", "reversed_guessing_game"
_CAPITALS: Keys = {answer: (answer.name[0],) for answer in Answer}
_SMALL_LETTERS: Keys = {answer: (answer.value[0],) for answer in Answer}
_RANGES = [
    (1, 100),
    (5, 5),
    (0, 0),
    (0, 1),
    (-3, -3),
    (-12, 12),
    (-20, -9),
    (500, 520),
    (-1000, 1000),
]


class Sheet:
    """The file, and the two-argument function's way of talking, which three checks need."""

    def __init__(self, homework: Homework) -> None:
        self.homework = homework
        self.tree = common.subject_of(homework).program.tree
        # Many students rename the third function, so that it does not hide the second.
        names = [
            each.name for each in functions(self.tree) if takes(each, 2) and each.name != _FIRST
        ]
        self.third_name = next(iter(get_close_matches(_SECOND, names, n=1, cutoff=0.7)), _SECOND)

    def subject(self, name: str, *arguments: int) -> Subject:
        """Return a call of the function that is meant for these arguments."""
        fitting = [f for f in functions(self.tree) if f.name == name and takes(f, len(arguments))]
        if not fitting:
            wanted = f"{name}({'min, max' if arguments else ''})"
            raise UnplayableError(Item(False, found("no function", name=wanted)), "")
        exact = [each for each in fitting if len(each.args.args) == len(arguments)]
        chosen: ast.FunctionDef = (exact or fitting)[-1]
        call = Call(f"{name}({', '.join(map(str, arguments))})", chosen.lineno)
        return common.subject_of(self.homework, call)

    def seeker(self, keys: Keys, *arguments: int) -> Seeker:
        name = self.third_name if arguments else _SECOND
        subject, span = self.subject(name, *arguments), self.homework.span
        return common.talk_of(subject, span, seeker.learn(subject, span, keys), "finds")

    @cached_property
    def third(self) -> Seeker:
        return self.seeker(_CAPITALS, self.homework.span.low, self.homework.span.high)

    def third_on(self, span: Span) -> Seeker:
        subject = self.third.subject.calling(f"{self.third_name}({span.low}, {span.high})")
        return self.third._replace(subject=subject, span=span)


study = Sheet


def _or_why_not(check: Callable[[], Item]) -> Item:
    """Let one function be unplayable without holding up the others."""
    try:
        return check()
    except UnplayableError as error:
        item: Item = error.args[0]
        return item


def _as_computer(rounds: computer.Rounds) -> Item:
    checks = [computer.runs, computer.finds_each, computer.ends]
    return common.first_problem(check(rounds) for check in checks)


def guessing_game(sheet: Sheet) -> Item:
    """guessing_game() is `player` on 1..100, and says how many guesses it took."""

    def check() -> Item:
        subject, span = sheet.subject(_FIRST), sheet.homework.span
        talk = common.talk_of(subject, span, hider.learn(subject, span), "wins")
        rounds = player.play(talk, sheet.homework.seed)
        items = [each(rounds) for each in player.CHECKS]
        if NO_COUNT in items:
            items.append(
                failed(talk, rounds.others[min(3, len(rounds.others) - 1)], found("count missing"))
            )
        return common.first_problem(items)

    return _or_why_not(check)


def reversed_game(sheet: Sheet) -> Item:
    """reversed_guessing_game() is `computer` on 1..100, within 7 guesses, with L, H and C."""

    def check() -> Item:
        span, seed = sheet.homework.span, sheet.homework.seed
        rounds = computer.play(sheet.seeker(_CAPITALS), common.secrets(span, seed))
        most, item = halving_bound(span.size), _as_computer(rounds)
        slow = shortest(game for game in rounds.games if len(game.guesses) > most)
        if item.passed and slow:
            finding = found("too slow", secret=int(slow.secret), n=len(slow.guesses), most=most)
            hint = hints.wrong_midpoint(sheet.tree) or found("halve")
            return failed(rounds.talk, slow, finding, hint)
        return item

    return _or_why_not(check)


def any_range(sheet: Sheet) -> Item:
    """reversed_guessing_game(min, max) finds every secret of any range."""

    def check() -> Item:
        for low, high in _RANGES:
            span = Span(low, high)
            secrets = common.secrets(
                span, sheet.homework.seed, most=100 if span.size <= 100 else 10
            )
            item = _as_computer(computer.play(sheet.third_on(span), secrets))
            if not item.passed:
                return item
        if sheet.third_name != _SECOND:
            return Item(None, found("other name", name=sheet.third_name, wanted=_SECOND))
        return PASSED

    return _or_why_not(check)


def _working_third(sheet: Sheet) -> Seeker | None:
    """Return the two-argument function, if it finds a secret on each side with either letters."""
    with suppress(UnplayableError):
        for keys in (_CAPITALS, _SMALL_LETTERS):
            talk = sheet.third._replace(keys=keys)
            if all(talk.play(secret).found for secret in (25, 75)):
                return talk
    return None


def small_letters(sheet: Sheet) -> Item:
    """That one takes l, h and c as well."""
    talk = _working_third(sheet)
    if talk is None:
        return Item(None, BLOCKED)
    for secret in (50, 25, 75, 37):
        usual, small = talk.play(secret), talk._replace(keys=_SMALL_LETTERS).play(secret)
        ending = [shapes(game.transcript.last.text) for game in (usual, small)]
        stays = small.transcript.last.place != usual.transcript.last.place
        by_chance = any(turn.draws for turn in usual.transcript.turns)
        if usual.found and (not small.found or stays or (ending[0] != ending[1] and not by_chance)):
            hint = hints.always_true(sheet.tree) or found("both cases")
            return failed(talk, small, small.transcript.error or found("small letters"), hint)
    return PASSED


def cheat(sheet: Sheet) -> Item:
    """That one tells a player whose answers leave no number, in any words, and stops."""
    talk = _working_third(sheet)
    if talk is None:
        return Item(None, BLOCKED)
    honest = [talk.play(secret) for secret in (50, 25, 37, 62, 13)]
    usual = frozenset().union(
        *(shapes(t.text) for g in honest if g.found for t in g.transcript.turns)
    )
    # A secret between two numbers, or past an end, is one that true answers rule out.
    games = [talk.play(n + 0.5) for n in range(talk.span.low - 1, talk.span.high + 1)]
    games.sort(key=lambda game: len(game.guesses))
    return common.first_problem(map(partial(_tells_and_stops, talk, usual), games))


def _tells_and_stops(talk: Seeker, usual: frozenset[str], game: Game) -> Item:
    """Check one round of a cheat. `usual` has the lines that honest players see."""
    below = max([g for g in game.guesses if g < game.secret], default=talk.span.low - 1)
    above = min([g for g in game.guesses if g > game.secret], default=talk.span.high + 1)
    last, hint = game.transcript.last, found("none left")
    if game.transcript.error:
        return failed(talk, game, game.transcript.error, hint)
    if last.place in talk.places:
        return failed(talk, game, found("cheat goes on", last.place[0]), hint)
    if above - below <= 1 and not shapes(last.text) - usual:
        return failed(talk, game, found("cheat unseen"), hint)
    return PASSED


CHECKS = [guessing_game, reversed_game, any_range, small_letters, cheat]
