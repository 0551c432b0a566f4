"""The checker: it reads a program's way of playing, plays it, and judges each item of a sheet."""

import ast
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from guesser.homework import limits
from guesser.homework.checks import (
    cheating,
    clues,
    counting,
    errors,
    find,
    finding,
    functions,
    limiting,
    playing_again,
    refusing,
    secrets,
    three_functions,
    winning,
    wording,
)
from guesser.homework.checks.starting import UnplayableError, find_game, task_that_fits
from guesser.homework.reading import hidden_rounds, screen, searching
from guesser.homework.reading.hidden_rounds import HiddenPlay
from guesser.homework.reading.search_rounds import SearchPlay
from guesser.homework.result import BLOCKED, Item, Result
from guesser.homework.running.program import located, parse
from guesser.homework.running.world import the_world
from guesser.homework.sentences import CodeError, Sentence, sentence
from guesser.homework.sheets import SHEETS
from guesser.homework.work import OutOfWorkError, Work
from guesser.logic.rules import Answer, halving_bound


def _play_as_guesser(work: Work) -> HiddenPlay:
    play = HiddenPlay(find_game(work, hidden_rounds.read, searching.read, "wins"))
    span = play.span
    is_large = span.size > limits.EVERY_SECRET_UP_TO
    _say_if_sampled(work, len(play.halving), is_large and {span.low, span.high} <= {*play.starts})
    return play


def _play_as_hider(work: Work) -> SearchPlay:
    """Play each secret, with the keys the way round that a person has said, if one has."""
    search = find_game(work, searching.read, hidden_rounds.read, "finds")
    if search.query and work.answers.get(search.query.name) == search.keys[Answer.HIGH][-1]:
        search = screen.swapped(search)
    play = SearchPlay(search)
    if all(played.found for played in play.rounds):
        worst = max(len(played.guesses) for played in play.rounds)
        work.notes.append(find.worst_case(worst, halving_bound(play.span.size)))
    tried = len({played.secret for played in play.rounds})
    _say_if_sampled(work, tried, 2 < tried < play.span.size)
    return play


def _say_if_sampled(work: Work, tried: int, sampled: bool) -> None:
    if sampled:
        work.notes.append(
            sentence(
                "The range is large, so the check tried {n} secrets: both ends and a sample.",
                n=tried,
            )
        )


_Check = Callable[[Any], Item]

# How each game is played, and the check for each of its items.
_GAMES: dict[str, tuple[Callable[[Work], Any], dict[str, _Check]]] = {
    "find": (find.study, {"runs": find.runs, "finds": find.finds}),
    "player": (
        _play_as_guesser,
        {
            "runs": errors.runs,
            "secret": secrets.secret,
            "replies": clues.replies,
            "wins": winning.wins,
            "count": counting.count,
            "direction": wording.direction,
            "close": wording.close,
            "far": wording.far,
            "won": wording.won,
            "says": wording.says,
            "outside": refusing.outside,
            "nonsense": refusing.no_number,
            "again": playing_again.hides_again,
            "tries": limiting.exactly_so_many,
        },
    ),
    "computer": (
        _play_as_hider,
        {
            "runs": errors.runs,
            "finds": finding.finds,
            "ends": finding.ends,
            "answers": finding.answers,
            "count": counting.count,
            "says": wording.says,
            "nonsense": refusing.nonsense,
            "again": playing_again.guesses_again,
            "tries": limiting.within_so_many,
            "halving": limiting.halving,
            "cheat": cheating.cheat,
        },
    ),
    "functions": (
        three_functions.Functions,
        {name: getattr(three_functions, name) for name in SHEETS["three-functions"].items},
    ),
}
_OF_THE_FILE = {"docstrings": functions.docstrings, "defines": functions.defines}


def check(work: Work) -> Result:
    """Judge a file. The same file, assignment and answers always give the same result."""
    assignment = work.assignment
    items = dict.fromkeys(assignment.points, BLOCKED)
    with the_world().entered():
        fits = _judge(work, items)
    was_played = not any(item.blocked for name, item in items.items() if name not in _OF_THE_FILE)
    with suppress(SyntaxError, ValueError, CodeError):  # which another item has told of
        items |= {n: each(work, was_played) for n, each in _OF_THE_FILE.items() if n in items}
    items = _each_cause_once(items)
    for name, points in assignment.points.items():
        items[name] = items[name]._replace(out_of=points * items[name].out_of)
    if assignment.task != "find" and _is_the_starter(work):
        items = {name: item._replace(earned=0) for name, item in items.items()}
        work.notes.insert(0, sentence("This is still the starter code, which earns no points."))
    work.notes += [
        sentence(
            "The lab does not have the module {name}, so the check went on without it.", name=name
        )
        for name in sorted(work.stood_in)
    ]

    def place(what: Sentence | None) -> Any:
        return what and located(what, work.source)

    items = {n: i._replace(finding=place(i.finding), hint=place(i.hint)) for n, i in items.items()}
    return Result(
        items,
        work.notes,
        list(map(place, work.summary)),
        list(map(place, work.warning)),
        "" if fits == assignment.task else fits,
        work.own_range,
    )


def _judge(work: Work, items: dict[str, Item]) -> str:
    """Fill in as many items as can be judged. If it is no such game, return the task that fits."""
    play_it, checks = _GAMES[work.assignment.sheet.game]
    try:
        play = play_it(work)
        for name in filter(checks.__contains__, items):
            items[name] = checks[name](play)
    except UnplayableError as error:
        item, name = error.args
        items[name if name in items else next(iter(items))] = item
        return task_that_fits(work) if name in ("wins", "finds", "") else ""
    except Exception as error:  # ours, and not the student's: so the rest is in doubt
        why = sentence("The checker lost its way in this program: {text}", text=repr(error)[:100])
        if isinstance(error, OutOfWorkError):
            why = sentence(
                "It takes more steps than a check allows, so the checker did not finish."
            )
        items[next(name for name, item in items.items() if item.blocked)] = Item(None, why)
    return ""


def _each_cause_once(items: dict[str, Item]) -> dict[str, Item]:
    """Drop a hint that has been given already. An error that has been, blocks the later item."""
    told: list[Sentence | None] = []
    once: dict[str, Item] = {}
    for name, item in items.items():
        is_error = "runs" in once and not item.passed and item.finding == once["runs"].finding
        once[name] = (
            BLOCKED if is_error else item._replace(hint=None) if item.hint in told else item
        )
        told += [item.hint, item.finding]
    return once


def _is_the_starter(work: Work) -> bool:
    """Tell whether the code is the starter's. That of a task is the same in every language."""
    assignment = work.assignment
    with suppress(Exception):  # what Python cannot read earns nothing anyway
        trees = [parse(code) for code in (work.source.code, assignment.starter)]
        if len(trees[0].body) != len(trees[1].body):
            return False
        for node in (each for tree in trees for each in ast.walk(tree)):
            if isinstance(node, ast.Constant | ast.JoinedStr) and not assignment.own_starter:
                vars(node).update(value="", values=[])
        return ast.dump(trees[0]) == ast.dump(trees[1])
    return False
