"""A game-tree search that often needs one guess fewer than the weights can promise.

The weights overlook that a guess may simply be right. On small ranges the search finds a
guess for each position until what is left is light enough for the weights to finish.
What it returns is a proof. Its short cuts can only make it miss one, never make one up.
"""

from functools import cache, lru_cache
from typing import NamedTuple

from guesser.theory.weights import (
    Position,
    Weights,
    balance,
    weight_bound,
    weights,
)

# These limits keep the search to a blink in the browser. They count steps, not time,
# so that every machine plays the same game.
_MAX_GUESSES = 20
_MAX_POSITIONS = 1050
_HOPELESS = 1.015  # times the likely weight that the guesses to go can cope with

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
def _scales(guesses: int) -> tuple[Weights, Weights]:
    """Return the proven weights, and twice the likely ones.

    The likely weights are those of 1.5 guesses fewer: no proof, but a close fit to best play.
    """
    one_fewer, two_fewer = weights(max(guesses - 1, 0)), weights(max(guesses - 2, 0))
    return weights(guesses), tuple(a + b for a, b in zip(one_fewer, two_fewer, strict=True))


def _wins(position: Position, guesses: int, book: Book) -> bool:
    """Tell whether a win within this many guesses can be proved, and note how in the book."""
    proven, likely = _scales(guesses)
    weight = likely_weight = candidates = 0
    for spare, size in position:  # one loop for all three, since the search lives here
        weight += proven[spare] * size
        likely_weight += likely[spare] * size
        candidates += size
    if weight < 1 << guesses:
        return True
    if guesses == 0 or likely_weight > _HOPELESS * (2 << guesses):
        return False
    position = min(position, position[::-1])  # a mirror image is the same problem
    if (position, guesses) in book:
        return book[position, guesses] is not None
    if len(book) >= _MAX_POSITIONS:
        return False
    index = book[position, guesses] = _winning_guess(position, candidates, guesses - 1, book)
    return index is not None


def _winning_guess(position: Position, candidates: int, to_go: int, book: Book) -> int | None:
    """Start at the balance point, and walk towards whichever side is too hard."""
    index = balance(position, _scales(to_go)[1])
    previous = None
    while 0 <= index < candidates:
        if not _wins(_after(position, index + 1, below=1, above=0), to_go, book):
            step = 1  # "too low" would leave too much
        elif not _wins(_after(position, index, below=0, above=1), to_go, book):
            step = -1  # "too high" would leave too much
        else:
            return index
        if index + step == previous:
            break
        previous, index = index, index + step
    return None


def _after(position: Position, cut: int, below: int, above: int) -> Position:
    """Charge `below` lies to the first `cut` candidates, and `above` lies to the rest."""
    runs = []
    for spare, size in position:
        if cut > 0:
            runs.append((spare - below, size if size < cut else cut))
        if cut < size:
            runs.append((spare - above, size - cut if cut > 0 else size))
        cut -= size
    return joined(runs)


def joined(runs: list[tuple[int, int]]) -> Position:
    """Return a position: the runs without those that are out of lies, equal neighbours joined."""
    position: list[tuple[int, int]] = []
    last = -1
    for run in runs:
        spare = run[0]
        if spare == last >= 0:
            position[-1] = (spare, position[-1][1] + run[1])
        elif spare >= 0:
            position.append(run)
            last = spare
    return tuple(position)
