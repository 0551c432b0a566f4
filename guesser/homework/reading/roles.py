"""Which variables of a search hold its guess and its two bounds?

A variable has a role only if it plays it throughout a round. A counter may equal a guess once.
"""

import ast
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from guesser.homework.files import names_in
from guesser.homework.reading.search_rounds import SearchRound
from guesser.homework.reading.text import Number, as_number
from guesser.homework.running.program import nodes_of
from guesser.homework.running.terminal import Turn
from guesser.homework.running.watch import Plain
from guesser.logic.rules import Span

FOLLOWED = 60  # guesses

Values = dict[str, Number]


class Roles(NamedTuple):
    """The name of each variable, or "" where none is known."""

    guess: str = ""
    low: str = ""
    high: str = ""


def _numbers(variables: Mapping[str, Plain]) -> Values:
    return {name: n for name, value in variables.items() if (n := as_number(value)) is not None}


def at_the_start(played: SearchRound) -> Values:
    """Return the numbers at the first guess, and the first value of each that the second adds."""
    if not played.at:
        return {}
    turns = played.run.turns[played.at[0] : played.at[:2][-1] + 1]
    first = {name: value for turn in turns[:0:-1] for _line, name, value in turn.assigned[::-1]}
    added = {name: first.get(name, value) for name, value in turns[-1].variables.items()}
    return _numbers(added | turns[0].variables)


def roles_in(tree: ast.AST, span: Span, played: SearchRound) -> Roles:
    """The bounds are the two variables that a guess is made from, or else those that follow it."""
    if not played.at:
        return Roles()
    turns = played.run.turns[: played.at[:FOLLOWED][-1] + 1]
    seen = [_numbers(turns[at].variables) for at in played.at[:FOLLOWED]]
    began, asked = at_the_start(played), list(zip(seen, played.guesses, strict=False))
    holders = [name for name in began if all(now.get(name, n) == n for now, n in asked)]
    guess = _set_last(holders, turns)
    for pair in _sources(tree, turns, holders, began):
        low, high = _as_bounds(pair, began, span, played.guesses[0])
        if low and high and low != high:
            return Roles(guess, low, high)
    followers = [name for name in began if name not in holders and _follows(name, seen, played)]
    return Roles(guess, *_as_bounds(followers, began, span, played.guesses[0]))


def _set_last(names: list[str], turns: list[Turn]) -> str:
    """Return the one of these variables that was set last, or "" if there are none."""
    made = [name for turn in turns for _line, name, _value in turn.assigned if name in names]
    return next(reversed(made or names), "")


def _as_bounds(names: list[str], began: Values, span: Span, first: Number) -> tuple[str, str]:
    """Return the variable that begins below the first guess, and the one that begins above it."""
    names = sorted(names, key=began.__getitem__)
    below = (name for name in names if began[name] < max(first, span.low + 1))
    above = (name for name in names[::-1] if began[name] > min(first, span.high - 1))
    return next(below, ""), next(above, "")


def _sources(
    tree: ast.AST, turns: list[Turn], holders: list[str], numbers: Values
) -> Iterator[list[str]]:
    """Yield each pair of variables that a guess is made from, by way of a width or not."""
    formulas = {
        (node.lineno, ast.unparse(node.targets[0])): node.value
        for node in nodes_of(tree)
        if isinstance(node, ast.Assign)
    }
    for turn in turns:
        made_from: dict[str, set[str]] = {}
        for line, name, _value in turn.assigned[:FOLLOWED]:
            used = names_in(formulas[line, name]) if (line, name) in formulas else ()
            roots = {root for each in used for root in made_from.get(each, [each])}
            if len(roots := (roots & numbers.keys()) - {name}) == 2:
                made_from[name] = roots
        yield from (sorted(made_from[name]) for name in holders if name in made_from)


def _follows(name: str, seen: list[Values], played: SearchRound) -> bool:
    """Tell whether a variable moves only to a guess or the number beside it, and for one answer."""
    moves = [
        (abs(after[name] - guess) <= 1, guess < played.secret)
        for before, guess, after in zip(seen, played.guesses, seen[1:], strict=False)
        if name in after and after[name] != before.get(name)
    ]
    return len(moves) > 1 and {*moves} in ({(True, True)}, {(True, False)})
