"""Finding the game in a file, and saying why if there is none."""

import ast
import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from guesser.homework.checks import slips
from guesser.homework.checks.errors import stopped_by
from guesser.homework.checks.proof import failed, unsure
from guesser.homework.files import names_in
from guesser.homework.reading import hidden_rounds, searching
from guesser.homework.reading.opening import Openings
from guesser.homework.reading.subject import Fit, Lines, Subject
from guesser.homework.result import Item
from guesser.homework.running.faults import describe
from guesser.homework.running.imports import missing
from guesser.homework.running.program import Call, calls, functions, nodes_of, parse, prepare
from guesser.homework.running.terminal import Transcript
from guesser.homework.sentences import sentence
from guesser.homework.work import OutOfWorkError, Work
from guesser.logic.rules import Span

T = TypeVar("T")
Reader = Callable[[Subject, Lines], Fit[T] | None]

_MOST_CALLS = 12


class UnplayableError(Exception):
    """The game cannot be played. The arguments are an Item that says why, and that item's name."""


def subject_of(work: Work, call: Call | None = None, span: Span | None = None) -> Subject:
    """Get a file or a call ready, or raise UnplayableError if Python cannot read it."""
    try:
        program = prepare(work.source, call)
    except Exception as error:
        fault = describe(error)
        raise UnplayableError(Item(False if fault.proved else None, fault.why), "runs") from None
    span = span or work.assignment.span
    return Subject(work, program, span, searching.fair_dice(work.assignment.seed, span.size))


def _score(found: Openings[T]) -> float:
    return found.best.score if found.best else 0


def _search(work: Work, read: Reader[T]) -> Openings[T]:
    """Look for the game in a whole file or, if that starts none, in each of its functions."""
    whole = subject_of(work)
    found, run = Openings(whole, read), whole.after([])
    if not run.fault and not (run.last.place and (found.best or found.crash)):
        for call in calls(whole.program.tree, whole.span.low, whole.span.high)[:_MOST_CALLS]:
            other = Openings(subject_of(work, call), read)
            crashes = not run.last.place and call.text.endswith("()") and not found.best
            if _score(other) > max(_score(found), 0.5 if run.last.place else 0) or (
                crashes and other.crash
            ):
                found = other
            if _score(found) >= 1:
                break
    return found


def find_game(work: Work, read: Reader[T], other_game: Reader[Any], item: str) -> T:
    """Return the way in which a file plays. If it cannot be read, the doubt is this item's."""
    found = _search(work, read)
    subject = found.subject
    is_doubtful = _score(found) < 0.5 and subject.span.size > 1  # one number fits any game
    is_doubtful &= bool(found.best or not found.crash)
    other = Openings(subject, other_game).best if is_doubtful else None
    if other and other.score > 0.7 and other.certain >= bool(found.best and found.best.certain):
        why = sentence("It seems to play the other guessing game, not the one of this task.")
        raise UnplayableError(Item(None, why), item)
    if subject.program.call:
        work.notes.append(sentence("The check called {call}.", call=subject.program.call.text))
        say_how_it_starts(work)
    return protocol_of(found, item)


def say_how_it_starts(work: Work) -> None:
    """Note, for the headline, if Run would not start the functions that the check has called."""
    run = subject_of(work).after([])
    if run.fault and run.fault.proved:
        work.warning += [sentence("But Run stops with an error."), run.fault.why]
    elif not run.last.place and not run.fault:
        work.warning += [
            sentence("But Run starts nothing."),
            sentence("Your file defines functions, but starts no game."),
        ]


def protocol_of(found: Openings[T], item: str) -> T:
    """Return what was read. If that is no game, raise UnplayableError with the reason."""
    if found.best:
        return found.best.protocol
    subject = found.subject
    run = found.crash or subject.after([])
    if run.fault:
        raise UnplayableError(stopped_by(subject, run), "runs")
    if subject.work.stood_in:
        raise UnplayableError(unsure(subject, run, missing(min(subject.work.stood_in))), item)
    if found.dead_end:
        why = sentence("No answer gets past this question.", found.dead_end.turns[-2].place[0])
        hint = slips.in_a_test(subject.program.tree, found.dead_end.turns)
        raise UnplayableError(failed(subject, found.dead_end, why, hint), item)
    if not run.last.place and not _may_read_if_called(subject):
        why = sentence("It never reads anything from the player. It needs input().")
        if "input" in names_in(subject.program.tree):
            why = sentence("It ends without ever reaching an input().")
        raise UnplayableError(failed(subject, run, why), item)
    if deaf := _takes_no_notice(subject):
        why = sentence("Nothing that the player types makes any difference.")
        raise UnplayableError(
            failed(subject, deaf, why, slips.in_a_test(subject.program.tree, deaf.turns)), item
        )
    why = sentence("The checker could not work out which number is the guess, or how to answer it.")
    if item == "wins":
        why = sentence("The checker could not work out where to type a guess, or which guess wins.")
    raise UnplayableError(unsure(subject, run, why), item)


def _takes_no_notice(subject: Subject) -> Transcript | None:
    """Return a run, if the program always says the same: it ends, or never uses what it reads."""
    lines = [*map(str, vars(subject.span).values()), "y", "h", "l", *subject.written_keys[:30]]
    runs = [subject.after([line] * 10) for line in lines]
    endings = {
        (run.last.place, bool(run.fault), *(turn.text for turn in run.turns)) for run in runs
    }
    run = runs[0]
    if len(endings) > 1 or not run.typed or run.fault:
        return None
    if not run.last.place:
        return run
    read = slips.names_read(subject.program.tree)
    is_unused = any(str(v) == lines[0] and name not in read for _, name, v in run.last.assigned[:1])
    return run if is_unused and run.last.place == run.turns[-2].place else None


def _may_read_if_called(subject: Subject) -> bool:
    """Tell whether a program that read nothing might do so, if it were started in another way."""
    defined = [n for n in nodes_of(subject.program.tree) if isinstance(n, ast.FunctionDef)]
    in_a_function = any("input" in names_in(function) for function in defined)
    return in_a_function or bool(re.search("stdin|getpass|argv|argparse", subject.work.source.code))


def task_that_fits(work: Work) -> str:
    """Return the task that a file seems to be meant for, or "" if there is none."""
    code = work.source.code.lower()
    with suppress(UnplayableError, OutOfWorkError, SyntaxError):
        names = {function.name for function in functions(parse(work.source.code))}
        if "find" in names:
            return "find"
        if {"guessing_game", "reversed_guessing_game"} <= names:
            return "three-functions"
        game = work.assignment.sheet.game
        if game != "player" and _score(_search(work, hidden_rounds.read)) >= 0.5:
            return "hot-and-cold" if "even close" in code else "player"
        if game != "computer" and (found := _search(work, searching.read)).best:
            return (
                "play-again"
                if "=" in found.subject.written_keys and "again" in code
                else "computer"
            )
    return ""
