"""A round in which the computer guesses the player's number.

The player has cheated exactly when no number fits the answers. The count of
guesses plays no part in that, so an honest player is never accused.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import ClassVar, Self

from guesser.logic.round import Round
from guesser.logic.rules import Answer, Move, Span, halving_bound
from guesser.logic.strategies import Strategy, binary


@dataclass(frozen=True)
class ComputerRound(Round):
    """The computer asks by a strategy, and believes every answer."""

    strategy: Strategy = binary
    seed: int = 0
    lies: ClassVar[int] = 0  # how many false answers it can cope with

    @cached_property
    def possible(self) -> Span:
        """The numbers that fit every answer."""
        return self.moves.fitting(self.span)

    @property
    def left(self) -> int:
        return self.possible.size

    @property
    def over(self) -> bool:
        return self.won or self.left == 0

    @property
    def promise(self) -> int:
        """The most guesses that this round can take."""
        return halving_bound(self.span.size) if self.strategy is binary else self.span.size

    @cached_property
    def question(self) -> int:
        """The next guess. Seeded by the move's number, so Undo brings the same one back."""
        return self.strategy(self.possible, Random(self.seed + len(self.moves)))

    @property
    def working(self) -> tuple[str, int, int]:
        """The method behind the question, and the two figures that went into it."""
        return self.strategy.__name__, self.possible.low, self.possible.high

    def answer(self, answer: Answer) -> Self:
        """Return the round after an answer to the question. A finished round takes no more."""
        if self.over:
            return self
        return replace(self, moves=self.moves.plus(Move(self.question, answer)))
