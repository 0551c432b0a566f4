"""Ulam's game: the computer guesses, and the player may give a few false answers.

Denying a right guess is one lie. "Correct" is always true.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from guesser.logic.round import Round
from guesser.logic.rules import Answer, Move
from guesser.theory.evidence import Stretches, candidates_after, count
from guesser.theory.lie_search import choose, joined, plan


@dataclass(frozen=True)
class LiarRound(Round):
    """Plays like a ComputerRound, but only more than `lies` answers rule a number out."""

    lies: int = 1
    seed: int = 0  # saved with every round, though this kind leaves nothing to chance

    @cached_property
    def candidates(self) -> Stretches:
        """The numbers that may still be the secret, with the lies that each would take."""
        return candidates_after(self.span, tuple(self.moves), self.lies)

    @property
    def left(self) -> int:
        return count(self.candidates)

    @property
    def over(self) -> bool:
        return self.won or self.left == 0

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

    @property
    def working(self) -> tuple[str, int, int]:
        """The method behind the question, and how many candidates lie below and above it."""
        below = sum(span.within(span.low, self.question - 1).size for span, _ in self.candidates)
        return "weights", below, self.left - below - 1

    def answer(self, answer: Answer) -> Self:
        if self.over:
            return self
        return replace(self, moves=self.moves.plus(Move(self.question, answer)))
