"""Three ways to choose a guess among the numbers that are still possible."""

from collections.abc import Callable
from random import Random

from guesser.logic.rules import Span

Strategy = Callable[[Span, Random], int]


def binary(possible: Span, _rng: Random) -> int:
    """Guess the midpoint, so that any answer rules out at least half."""
    return possible.midpoint


def random(possible: Span, rng: Random) -> int:
    """Guess any number that is still possible."""
    return rng.randint(possible.low, possible.high)


def linear(possible: Span, _rng: Random) -> int:
    """Guess the lowest number that is still possible."""
    return possible.low


STRATEGIES: dict[str, Strategy] = {"binary": binary, "random": random, "linear": linear}
