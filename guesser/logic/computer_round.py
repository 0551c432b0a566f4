"""A round in which the computer guesses the player's number.

The player has cheated exactly when no number fits the answers. The count of
guesses plays no part in that, so an honest player is never accused.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Self

from guesser.logic.rules import Answer, Move, Span, found, halving_bound, still_possible
from guesser.logic.strategies import Strategy, binary


@dataclass(frozen=True)
class ComputerRound:
    """The range, the strategy and the answers so far. Everything else is derived."""

    span: Span
    strategy: Strategy = binary
    seed: int = 0
    moves: tuple[Move, ...] = ()

    @cached_property
    def possible(self) -> Span:
        """The numbers that fit every answer."""
        return still_possible(self.span, self.moves)

    @property
    def won(self) -> bool:
        return found(self.moves)

    @property
    def cheated(self) -> bool:
        return self.possible.size == 0

    @property
    def over(self) -> bool:
        return self.won or self.cheated

    @property
    def promise(self) -> int:
        """The most guesses that this round can take."""
        return halving_bound(self.span.size) if self.strategy is binary else self.span.size

    @cached_property
    def question(self) -> int:
        """The next guess. Seeded by the move's number, so Undo brings the same one back."""
        return self.strategy(self.possible, Random(self.seed + len(self.moves)))

    def latest(self, answer: Answer) -> Move | None:
        """Return the latest move with this answer, if any.

        The latest LOW and HIGH are the tightest bounds, so after a cheat they are the
        two that conflict. Where one is None, the end of the range stands in for it.
        """
        for move in reversed(self.moves):
            if move.answer is answer:
                return move
        return None

    def answer(self, answer: Answer) -> Self:
        """Return the round after an answer to the question. A finished round takes no more."""
        if self.over:
            return self
        return replace(self, moves=(*self.moves, Move(self.question, answer)))

    def undo(self) -> Self:
        """Return the round without its latest answer."""
        return replace(self, moves=self.moves[:-1])

    def back_to(self, index: int) -> Self:
        """Return the round as it stood before the move at this index."""
        return replace(self, moves=self.moves[:index])
