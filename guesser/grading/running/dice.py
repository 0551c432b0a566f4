"""The student's `random`. It notes each draw, and one of them can be loaded."""

import random
import sys
from collections.abc import Container
from types import FrameType
from typing import Any, NamedTuple

from guesser.grading.running.program import FILE_NAME

FRACTIONS = 2**53  # how many values random() has


class Dice(NamedTuple):
    """All of a run's luck: a seed, and which draw, counting from 0, is to have which outcome."""

    seed: int | str = 0
    loaded: int = -1
    outcome: int = 0


class Draw(NamedTuple):
    """One use of chance: how many outcomes it has, and the student's line."""

    size: int
    line: int


def running_lines(helpers: Container[str] = ()) -> tuple[int, ...]:
    """Return the student's line that is running and, if it is in a helper, those that called it."""
    lines: dict[str, int] = {}
    frame: FrameType | None = sys._getframe(1)
    while frame:
        if frame.f_code.co_filename == FILE_NAME:
            lines.setdefault(frame.f_code.co_name, frame.f_lineno)
            if frame.f_code.co_name not in helpers:
                break
        frame = frame.f_back
    return tuple(lines.values()) or (0,)


def repeats(seed: object) -> bool:
    """Tell a seed that repeats a game from none, or one from the clock."""
    return isinstance(seed, str) or (isinstance(seed, int) and abs(seed) < 10**9)


class LoadedRandom(random.Random):
    """Unless a draw is loaded, this gives just what `random.Random(seed)` does."""

    def __init__(self, dice: Dice, draws: list[Draw]) -> None:
        self._dice = dice
        self._draws = draws  # which its owner empties after each turn
        self._count = 0
        self._plain = random.Random(dice.seed)
        self.gauss_next = None

    def _draw(self, size: int, outcome: int) -> int:
        loaded = self._count == self._dice.loaded
        self._count += 1
        self._draws.append(Draw(size, running_lines()[0]))
        return self._dice.outcome % size if loaded else outcome

    def _randbelow(self, size: int) -> int:  # randint, randrange, choice and sample all use this
        return self._draw(size, self._plain.randrange(size))

    def random(self) -> float:
        return self._draw(FRACTIONS, int(self._plain.random() * FRACTIONS)) / FRACTIONS

    def getrandbits(self, bits: int, /) -> int:
        return self._draw(2**bits, self._plain.getrandbits(bits))

    def shuffle(self, items: Any) -> None:
        """Shuffle or, if loaded, only cut the pack: then one draw decides what lands where."""
        if self._count != self._dice.loaded:
            self._plain.shuffle(items)
        cut = self._draw(len(items) or 1, 0)
        items[:] = items[cut:] + items[:cut]

    def seed(self, value: Any = None, version: int = 2) -> None:
        """Follow a seed that is meant to repeat a game."""
        if repeats(value):
            self._plain.seed(value)
            self._dice = Dice()
