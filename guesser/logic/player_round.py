"""A round in which the player guesses the computer's number.

A round never changes: each move returns a new one.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from guesser.logic.rules import Move, Span, found, judge, still_possible


class OutOfRangeError(ValueError):
    """A guess lay outside the round's range, and was not counted."""


@dataclass(frozen=True)
class PlayerRound:
    """The range, the secret and the guesses so far. Everything else is derived."""

    span: Span
    secret: int
    hints: bool = False
    moves: tuple[Move, ...] = ()
    gave_up: bool = False

    @property
    def won(self) -> bool:
        return found(self.moves)

    @property
    def over(self) -> bool:
        return self.won or self.gave_up

    @cached_property
    def possible(self) -> Span:
        """The numbers that fit everything the player has been told."""
        return still_possible(self.span, self.moves)

    @property
    def repeated(self) -> bool:
        """Whether the latest guess had been made before."""
        return any(move.guess == self.moves[-1].guess for move in self.moves[:-1])

    def guess(self, number: int) -> Self:
        """Return the round after one more guess. A finished round takes no more."""
        if self.over:
            return self
        if number not in self.span:
            raise OutOfRangeError(number)
        return replace(self, moves=(*self.moves, judge(number, self.secret, self.hints)))

    def give_up(self) -> Self:
        """Return the round, ended without a win."""
        return self if self.over else replace(self, gave_up=True)
