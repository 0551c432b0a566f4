"""Was it skill or luck? Each guess is held against the midpoint, given what the player knew.

Skill is in the choice: how many numbers a guess could leave at worst.
Luck is in the reply: how much more it told than could be expected, counted in halvings.
"""

from math import log2
from typing import NamedTuple

from guesser.logic.player_round import PlayerRound
from guesser.logic.rules import Answer, Hint, Move, Span, judge, narrow

WELL_CHOSEN_PERCENT = 110  # of the midpoint's worst case; 51 is as good a start as 50


class GuessReview(NamedTuple):
    """One guess, in counts of numbers left to search. A right guess leaves none."""

    before: int
    after: int
    worst: int
    midpoint: int
    midpoint_after: int
    midpoint_worst: int
    ruled_out: bool
    luck: float

    @property
    def well_chosen(self) -> bool:
        return not self.ruled_out and 100 * self.worst <= WELL_CHOSEN_PERCENT * self.midpoint_worst


def review_guess(round_: PlayerRound, index: int) -> GuessReview:
    """Review one move of a round."""
    possible, move = round_.back_to(index).possible, round_.moves[index]
    outcomes = _outcomes(possible, move.guess, round_.hints)
    secret = round_.secret_for(possible, possible.midpoint)
    # Searching n numbers takes about log2 n halvings; each reply is as likely as it is large.
    expected = sum(size / possible.size * log2(size) for size in outcomes if size)
    return GuessReview(
        before=possible.size,
        after=_left(possible, move),
        worst=max(outcomes),
        midpoint=possible.midpoint,
        midpoint_after=_left(possible, judge(possible.midpoint, secret, round_.hints)),
        midpoint_worst=max(_outcomes(possible, possible.midpoint, round_.hints)),
        ruled_out=move.guess not in possible,
        luck=expected - log2(narrow(possible, move).size),
    )


def _left(possible: Span, move: Move) -> int:
    return 0 if move.answer is Answer.CORRECT else narrow(possible, move).size


def _outcomes(possible: Span, guess: int, hints: bool) -> list[int]:
    """Return how many numbers each reply to a wrong guess would leave."""
    return [
        narrow(possible, Move(guess, answer, hint)).size
        for answer in (Answer.LOW, Answer.HIGH)
        for hint in (Hint if hints else [None])
    ]
