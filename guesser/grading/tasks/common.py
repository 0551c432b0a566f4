"""What the tasks share: finding the game, choosing secrets, and writing down a failure."""

import ast
import random
import re
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, Protocol, TypeVar

from guesser.grading import hints, limits
from guesser.grading.checklist import Dialogue, Item
from guesser.grading.finding import Finding, found
from guesser.grading.running.errors import NO_FAULT, describe
from guesser.grading.running.library import ALONE, Library
from guesser.grading.running.program import Call, calls, names_in, prepare
from guesser.grading.running.terminal import Transcript
from guesser.grading.understanding import hider, seeker
from guesser.grading.understanding.opening import Fit
from guesser.grading.understanding.subject import Subject
from guesser.grading.work import Work
from guesser.logic.rules import Span

T = TypeVar("T")
Learner = Callable[[Subject, Span], Fit[T] | Transcript | None]

PASSED = Item(True)


class Homework(NamedTuple):
    """A file that was handed in, and the terms on which it is checked."""

    code: str
    span: Span
    seed: int | str
    work: Work
    notes: list[Finding]  # for whatever is worth saying besides the items
    library: Library = ALONE


class UnplayableError(Exception):
    """The game cannot be played. The arguments are an Item that says why, and its name."""


class Played(Protocol):
    """A round of either game."""

    @property
    def secret(self) -> float: ...
    @property
    def guesses(self) -> Sequence[float]: ...
    @property
    def transcript(self) -> Transcript: ...


class Player(Protocol):
    """A program whose way of talking is known."""

    @property
    def subject(self) -> Subject: ...
    @property
    def span(self) -> Span: ...


def subject_of(homework: Homework, call: Call | None = None) -> Subject:
    """Get a program ready, or raise UnplayableError if Python cannot read it."""
    try:
        return Subject(prepare(homework.code, call, homework.library), homework.seed, homework.work)
    except Exception as error:
        finding = describe(error)
        raise UnplayableError(Item(_blame(finding), finding), "runs") from None


def _blame(error: Finding) -> bool | None:
    return None if error.kind in NO_FAULT else False


def find_game(homework: Homework, learn: Learner[T], item: str) -> T:
    """Learn the game that a file plays or, if it plays none, that one of its functions does."""
    whole = subject_of(homework)
    learnt = learn(whole, homework.span)
    score = learnt.score if isinstance(learnt, Fit) else 0
    if score < 0.25 and not isinstance(learnt, Transcript) and not whole.after([]).error:
        silent = not whole.after([]).last.place
        for call in calls(whole.program.tree, homework.span.low, homework.span.high)[:12]:
            part = subject_of(homework, call)
            other = learn(part, homework.span)
            if isinstance(other, Fit) and other.score > (score if silent else max(score, 0.5)):
                whole, learnt, score = part, other, other.score
            elif (
                silent and learnt is None and isinstance(other, Transcript) and call.text[-2] == "("
            ):
                whole, learnt = part, other
            if score == 1:
                break
    if score < 0.5 and _plays_the_other_game(whole, homework.span, learn):
        raise UnplayableError(Item(None, found("other game")), item)
    if whole.program.call:
        homework.notes.append(found("called", call=whole.program.call.text))
    return talk_of(whole, homework.span, learnt, item)


def _plays_the_other_game(subject: Subject, span: Span, learn: object) -> bool:
    """Tell a good answer to another sheet, which would otherwise pass for a bad one to this."""
    other = seeker.learn(subject, span) if learn is hider.learn else hider.learn(subject, span)
    return isinstance(other, Fit) and other.score > 0.5


def talk_of(subject: Subject, span: Span, learnt: Fit[T] | Transcript | None, item: str) -> T:
    """Return what was learnt. If that is no game, raise UnplayableError with the reason."""
    if isinstance(learnt, Fit):
        talk: T = learnt.talk
        return talk
    run = learnt or subject.after([])
    shown = dialogue(subject, span, run)
    if run.error:
        hint = hints.text_against_number(subject.program.tree) if run.typed else None
        raise UnplayableError(Item(_blame(run.error), run.error, hint, shown), "runs")
    if not run.last.place and not _may_read_if_called(subject):
        kind = "never reached" if "input" in names_in(subject.program.tree) else "never asks"
        raise UnplayableError(Item(False, found(kind), None, shown), item)
    if (cause := hints.text_against_number(subject.program.tree)) and subject.source.count(
        "input("
    ) < 3:
        raise UnplayableError(Item(False, found("no effect"), cause, shown), item)
    raise UnplayableError(Item(None, found(f"not understood: {item}"), None, shown), item)


def _may_read_if_called(subject: Subject) -> bool:
    """Tell whether a program that read nothing might do so, if it were started in another way."""
    defined = [n for n in ast.walk(subject.program.tree) if isinstance(n, ast.FunctionDef)]
    in_a_function = any("input" in names_in(function) for function in defined)
    return in_a_function or bool(re.search("stdin|getpass|argv|argparse", subject.source))


def secrets(span: Span, seed: int | str, most: int = limits.EVERY_SECRET_UP_TO) -> list[int]:
    """Return every number of a range or, if there are too many, its ends and a sample."""
    if span.size <= most:
        return list(range(span.low, span.high + 1))
    rng = random.Random(seed)
    chosen = {span.low, span.high}
    while len(chosen) < min(most, limits.SAMPLE_SIZE):
        chosen.add(rng.randint(span.low, span.high))
    return sorted(chosen)


def dialogue(subject: Subject, span: Span, run: Transcript, game: Played | None = None) -> Dialogue:
    """Write a run down, up to where it has made its point."""
    guesses = list(game.guesses) if game else []
    shown = next((n + 1 for n, g in enumerate(guesses) if guesses[:n].count(g) == 2), len(guesses))
    typed = len(run.typed)
    if guesses and guesses[-1] in guesses[:-10] and not run.error:  # stuck: three of a kind will do
        typed -= (len(guesses) - shown) * max(1, typed // len(guesses))
        guesses = guesses[:shown]
    said = [turn.text[: limits.MAX_PRINTED] for turn in run.turns[: typed + 1]]
    secret = game.secret if game else None
    return Dialogue(
        subject.program.call,
        run.dice,
        said,
        run.typed[:typed],
        span.low,
        span.high,
        secret,
        guesses,
    )


def failed(talk: Player, game: Played, finding: Finding, hint: Finding | None = None) -> Item:
    return Item(False, finding, hint, dialogue(talk.subject, talk.span, game.transcript, game))


P = TypeVar("P", bound=Played)


def shortest(games: Iterable[P]) -> P | None:
    return min(games, key=lambda game: len(game.transcript.typed), default=None)


def without_error(talk: Player, games: Iterable[Played]) -> Item:
    """Check that none of these rounds ended in an error."""
    game = shortest(game for game in games if game.transcript.error)
    if game is None or game.transcript.error is None:
        return PASSED
    error = game.transcript.error
    mixed = "'str'" in str(error.values.get("text")) and "supported between" in str(error.values)
    hint = hints.text_against_number(talk.subject.program.tree) if mixed else None
    return failed(talk, game, error, hint)._replace(passed=_blame(error))


def first_problem(items: Iterable[Item], otherwise: Item = PASSED) -> Item:
    """Sum several items up as one: the first failure, else the first doubt."""
    every = list(items)
    problems = [item for passed in (False, None) for item in every if item.passed is passed]
    return problems[0] if problems else otherwise
