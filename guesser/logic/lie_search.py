"""A game-tree search that often needs one guess fewer than the weights can promise.

The weights overlook that a guess may simply be right. On small ranges the search finds a
guess for each position until what is left is light enough for the weights to finish.
What it returns is a proof. Its short cuts can only make it miss one, never make one up.
"""

from functools import cache, lru_cache
from typing import NamedTuple

from guesser.logic.weights import (
    Position,
    Weights,
    balance,
    light_enough,
    total,
    weight_bound,
    weights,
)

# These limits keep the search to a blink in the browser. They count steps, not time,
# so that every machine plays the same game.
_MAX_GUESSES = 14
_MAX_POSITIONS = 1200
_HOPELESS_PERCENT = 102  # of what the guesses to go can cope with, by `_likely_weights`

# For a position and the guesses to go: the index of a winning guess, or None.
Book = dict[tuple[Position, int], int | None]


class Plan(NamedTuple):
    """A promise, and the guesses that keep it where the weights alone would not."""

    promise: int
    book: Book


@lru_cache(maxsize=8)
def plan(size: int, lies: int) -> Plan:
    """Work out what can be promised for this many numbers and lies."""
    start = ((lies, size),)
    safe = weight_bound(start)
    book: Book = {}
    if safe - 1 <= _MAX_GUESSES and _wins(start, safe - 1, book):
        return Plan(safe - 1, book)
    return Plan(safe, {})


def choose(position: Position, guesses: int, book: Book) -> int:
    """Return the index of a guess that wins within this many guesses."""
    index = book.get((position, guesses))
    if index is not None:
        return index
    mirrored = book.get((position[::-1], guesses))
    if mirrored is not None:
        return sum(size for _, size in position) - 1 - mirrored
    return balance(position, weights(weight_bound(position) - 1))


@cache
def _likely_weights(guesses: int) -> Weights:
    """Return twice the weights of 1.5 guesses fewer: no proof, but a close fit to best play."""
    one_fewer, two_fewer = weights(max(guesses - 1, 0)), weights(max(guesses - 2, 0))
    return tuple(a + b for a, b in zip(one_fewer, two_fewer, strict=True))


def _wins(position: Position, guesses: int, book: Book) -> bool:
    """Tell whether a win within this many guesses can be proved, and note how in the book."""
    if light_enough(position, guesses):
        return True
    key = (min(position, position[::-1]), guesses)  # a mirror image is the same problem
    if key not in book:
        hopeless = (
            100 * total(position, _likely_weights(guesses)) > _HOPELESS_PERCENT << guesses + 1
        )
        if hopeless or guesses == 0 or len(book) >= _MAX_POSITIONS:
            return False
        book[key] = _winning_guess(*key, book)
    return book[key] is not None


def _winning_guess(position: Position, guesses: int, book: Book) -> int | None:
    """Start at the balance point, and walk towards whichever side is too hard."""
    candidates = sum(size for _, size in position)
    index = balance(position, _likely_weights(guesses - 1))
    tried = set()
    while 0 <= index < candidates and index not in tried:
        tried.add(index)
        if not _wins(_after(position, index + 1, below=1, above=0), guesses - 1, book):
            index += 1  # "too low" would leave too much
        elif not _wins(_after(position, index, below=0, above=1), guesses - 1, book):
            index -= 1  # "too high" would leave too much
        else:
            return index
    return None


def _after(position: Position, cut: int, below: int, above: int) -> Position:
    """Charge `below` lies to the first `cut` candidates, and `above` lies to the rest."""
    runs: list[tuple[int, int]] = []
    for spare, size in position:
        if cut >= size:
            add_run(runs, spare - below, size)
        elif cut <= 0:
            add_run(runs, spare - above, size)
        else:
            add_run(runs, spare - below, cut)
            add_run(runs, spare - above, size - cut)
        cut -= size
    return tuple(runs)


def add_run(runs: list[tuple[int, int]], spare: int, size: int) -> None:
    """Append candidates unless they are out of lies, joining them to an equal run."""
    if runs and runs[-1][0] == spare:
        runs[-1] = (spare, runs[-1][1] + size)
    elif spare >= 0:
        runs.append((spare, size))
