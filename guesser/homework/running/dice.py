"""A run's luck. `random` is the real one, but each draw is noted, and one of them can be loaded."""

import os
import random
from collections.abc import Callable
from functools import cached_property
from typing import Any, NamedTuple

from guesser.homework.running.program import running_lines

FRACTIONS = 2**53  # how many values random() has

Patches = list[tuple[Any, str, Any]]  # each is an owner, a name, and what it has during a run

_SHARED = random.randint.__self__  # type: ignore[attr-defined]  # behind the module's functions
_seed, _fraction, _bits = random.Random.seed, random.Random.random, random.Random.getrandbits


class Dice(NamedTuple):
    """All of a run's luck: a seed, and which draw, counting from 0, is to have which outcome."""

    seed: int | str = 0
    loaded: int = -1
    outcome: int = 0


class Draw(NamedTuple):
    """One use of chance: how many outcomes it has, and the student's line."""

    size: int
    line: int


class Luck:
    """Unless a draw is loaded, a program gets just what it would after `random.seed(seed)`."""

    def start(self, dice: Dice, spend: Callable[[int], None]) -> None:
        """Begin a run."""
        self.draws: list[Draw] = []  # which its owner takes away after each turn
        self._dice = dice
        self._spend = spend
        self._count = 0
        self._seeded: set[random.Random] = set()  # by the program itself, so never loaded
        vars(self).pop("_system", None)
        _seed(_SHARED, dice.seed)

    @cached_property
    def _system(self) -> random.Random:
        rng = random.Random.__new__(random.Random)
        _seed(rng, f"{self._dice.seed} system")
        return rng

    def _draw(self, rng: random.Random, size: int, outcome: int) -> int:
        loaded = self._count == self._dice.loaded and rng not in self._seeded
        self._count += 1
        self._spend(15)
        self.draws.append(Draw(size, running_lines()[0]))
        return self._dice.outcome % size if loaded else outcome

    def patches(self) -> Patches:
        """Return the sources of chance. The system's own follow from the seed as well."""

        def source(rng: random.Random) -> random.Random:
            return self._system if isinstance(rng, random.SystemRandom) else rng

        def below(rng: random.Random, size: int) -> int:  # for randint, choice, shuffle and so on
            outcome = size
            while outcome >= size > 0:
                outcome = _bits(source(rng), size.bit_length())
            return self._draw(rng, size or 1, outcome)

        def fraction(rng: random.Random = _SHARED, /) -> float:
            return self._draw(rng, FRACTIONS, int(_fraction(source(rng)) * FRACTIONS)) / FRACTIONS

        def bits(rng: random.Random, count: int, /) -> int:
            return self._draw(rng, 2**count, as_python_would(_bits, source(rng), count))

        def seed(rng: random.Random, a: Any = None, version: int = 2) -> None:
            (self._seeded.discard if a is None else self._seeded.add)(rng)
            as_python_would(_seed, rng, _bits(self._system, 64) if a is None else a, version)

        def some_bytes(count: int, /) -> bytes:
            return _bits(self._system, 8 * count).to_bytes(count)

        methods = {"_randbelow": below, "random": fraction, "getrandbits": bits}
        kinds = random.Random, random.SystemRandom
        return [
            *((kind, name, method) for kind in kinds for name, method in methods.items()),
            (random.Random, "seed", seed),
            (random, "random", fraction),
            (random, "getrandbits", bits.__get__(_SHARED)),
            (random, "seed", seed.__get__(_SHARED)),
            (random, "_urandom", some_bytes),
            (os, "urandom", some_bytes),
        ]


def as_python_would(function: Callable[..., Any], *arguments: Any) -> Any:
    """Call one of Python's own functions for a patch. An error in here is the student's."""
    return function(*arguments)
