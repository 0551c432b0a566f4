"""Ulam's game: the computer guesses, and the player may give a few false answers.

Denying a right guess is one lie. "Correct" is always true.
"""

from dataclasses import dataclass
from functools import cached_property

from guesser.logic.computer_round import ComputerRound
from guesser.logic.evidence import Stretches, candidates_after
from guesser.logic.lie_search import choose, joined, plan


@dataclass(frozen=True)
class LiarRound(ComputerRound):
    """A round in which a number is only ruled out by more than `lies` answers."""

    lies: int = 1

    @cached_property
    def candidates(self) -> Stretches:
        """The numbers that may still be the secret, with the lies that each would take."""
        return candidates_after(self.span, self.moves, self.lies)

    @property
    def cheated(self) -> bool:
        return not self.candidates

    @property
    def promise(self) -> int:
        return plan(self.span.size, self.lies).promise

    @cached_property
    def question(self) -> int:
        """The next guess: the search chooses an index, which is counted off the candidates."""
        position = joined([(self.lies - lies, span.size) for span, lies in self.candidates])
        promise, book = plan(self.span.size, self.lies)
        index = choose(position, promise - len(self.moves), book)
        for span, _ in self.candidates:
            if index < span.size:
                break
            index -= span.size
        return span.low + index
