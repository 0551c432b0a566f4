"""Ulam's game: the computer guesses, and the player may give a few false answers.

Denying a right guess is one lie. "Correct" is always true.
"""

from dataclasses import dataclass
from functools import cached_property

from guesser.logic.computer_round import ComputerRound
from guesser.logic.evidence import Stretch, Stretches, weigh
from guesser.logic.lie_search import add_run, choose, plan


@dataclass(frozen=True)
class LiarRound(ComputerRound):
    """A round in which a number is only ruled out by more than `lies` answers."""

    lies: int = 1

    @cached_property
    def candidates(self) -> Stretches:
        """The numbers that may still be the secret, with the lies that each would take."""
        stretches: Stretches = (Stretch(self.span),)
        for move in self.moves:
            stretches = weigh(stretches, move, self.lies)
        return stretches

    @property
    def cheated(self) -> bool:
        return not self.candidates

    @property
    def promise(self) -> int:
        return plan(self.span.size, self.lies).promise

    @cached_property
    def question(self) -> int:
        """The next guess: the search chooses an index, which is counted off the candidates."""
        runs: list[tuple[int, int]] = []
        for span, lies in self.candidates:
            add_run(runs, self.lies - lies, span.size)
        promise, book = plan(self.span.size, self.lies)
        index = choose(tuple(runs), promise - len(self.moves), book)
        for span, _ in self.candidates:
            if index < span.size:
                break
            index -= span.size
        return span.low + index
