"""Berlekamp's weights: how to halve when answers may be false.

With q guesses to go, a number that can still afford s lies weighs as much as there are
ways to place up to s lies among q answers. There is always a guess that leaves at most
half the total weight after either wrong answer. So a total below 2^q is below 1 after q
guesses: no number is left, which means that one of the guesses was right.

A position is the candidates from low to high, as runs of (lies to spare, how many).
The numbers themselves do not matter, so a guess is an index into the candidates.
"""

from functools import cache
from math import comb

MAX_LIES = 3

Position = tuple[tuple[int, int], ...]
Weights = tuple[int, ...]  # indexed by lies to spare


@cache
def weights(guesses: int) -> Weights:
    """Return what one candidate weighs, with 0, 1, 2 and 3 lies to spare.

    >>> weights(10)
    (1, 11, 56, 176)
    """
    return tuple(
        sum(comb(guesses, lies) for lies in range(spare + 1)) for spare in range(MAX_LIES + 1)
    )


def total(position: Position, each: Weights) -> int:
    weight = 0
    for spare, size in position:
        weight += each[spare] * size
    return weight


def weight_bound(position: Position) -> int:
    """Return the fewest guesses within which halving the weight is sure to win."""
    guesses = sum(size for _, size in position).bit_length()  # even with no lies at all
    while total(position, weights(guesses)) >= 2**guesses:
        guesses += 1
    return guesses


def balance(position: Position, each: Weights) -> int:
    """Return the index of the guess that splits the weight at stake most evenly.

    A candidate's stake is the weight that it loses when an answer contradicts it.
    """
    stakes = (each[0], each[1] - each[0], each[2] - each[1], each[3] - each[2])
    half = (total(position, stakes) + 1) // 2
    index = 0
    for spare, size in position:
        stake = stakes[spare]
        if stake * size >= half > 0:
            return index + (half - 1) // stake
        half -= stake * size
        index += size
    return index // 2  # nothing is at stake
