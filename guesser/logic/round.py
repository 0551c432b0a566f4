"""What all rounds share. A round never changes: each move returns a new one."""

from dataclasses import dataclass, field, replace
from typing import Self

from guesser.logic.moves import Moves
from guesser.logic.rules import Answer, Span


@dataclass(frozen=True)
class Round:
    """A range and the moves so far. Each kind of round adds its set-up, and derives the rest."""

    span: Span
    moves: Moves = field(default_factory=Moves, kw_only=True)

    @property
    def won(self) -> bool:
        return len(self.moves) > 0 and self.moves[-1].answer is Answer.CORRECT

    @property
    def over(self) -> bool:
        return self.won

    def back_to(self, index: int) -> Self:
        """Return the round as it stood before the move at this index."""
        return replace(self, moves=self.moves.first(index))

    def undo(self) -> Self:
        return self.back_to(len(self.moves) - 1)
