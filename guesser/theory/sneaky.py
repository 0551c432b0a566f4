"""The sneaky host, who commits to no secret and always leaves the most numbers.

A wrong guess among n numbers leaves n - 1 on its two sides, so the larger side holds
at least n // 2. It takes floor(log2 n) such guesses to get down to one number, and one
more to name it: nobody beats binary search's bound.
"""

from dataclasses import replace
from typing import Self

from guesser.logic.player_round import PlayerRound
from guesser.logic.rules import Answer, Move, Span, narrow


def dodge(possible: Span, guess: int, secret: int) -> int:
    """Return a secret on the larger side of the guess: the present one, if it is there.

    >>> dodge(Span(1, 100), guess=10, secret=3)
    55
    """
    above = narrow(possible, Move(guess, Answer.LOW))
    below = narrow(possible, Move(guess, Answer.HIGH))
    most = max(above.size, below.size)
    if most == 0:  # cornered: the guess is the only number left
        return guess
    larger_sides = [side for side in (above, below) if side.size == most]
    if any(secret in side for side in larger_sides):
        return secret
    return larger_sides[0].midpoint


class SneakyRound(PlayerRound):
    """A round whose `secret` is only a leaning: it settles ties, and moves when it must."""

    fair = False

    def guess(self, number: int) -> Self:
        """Move the secret out of harm's way, then answer truthfully."""
        if self.over:
            return self
        moved = replace(self, secret=dodge(self.possible, number, self.secret))
        return PlayerRound.guess(moved, number)
