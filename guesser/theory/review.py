"""Looking back on a round: how well was each guess chosen, and how much was luck?

A guess is judged by "too low" and "too high" alone, so halving is always praised.
The closeness hints can only speak in a guess's favour.
"""

from collections.abc import Sequence
from enum import Enum
from math import log2
from typing import NamedTuple

from guesser.logic.player_round import PlayerRound
from guesser.logic.rules import CLOSE_WITHIN, FAR_FROM, Answer, Hint, Move, Span, narrow

HALVED_PERCENT = 110  # of the middle's worst case; 51 is as good a start as 50


class Choice(Enum):
    """How a guess was chosen, from best to worst."""

    HALVED = "halved"
    HINTED = "hinted"  # off the middle, but with the hints it is at least as good
    NEAR = "near"  # in the middle third
    FAR = "far"
    RULED_OUT = "ruled-out"


class GuessReview(NamedTuple):
    """One guess, with the numbers that were possible before and after it."""

    move: Move
    choice: Choice
    before: Span
    after: Span
    hinted: Span  # what was possible after it, for someone who used every hint
    luck: float  # how much more the answer told than could be expected, in halvings


def review_next(round_: PlayerRound, earlier: Sequence[GuessReview]) -> GuessReview:
    """Review the first guess of a round that has no review yet."""
    move = round_.moves[len(earlier)]
    before, hinted = (earlier[-1].after, earlier[-1].hinted) if earlier else [round_.span] * 2
    after = narrow(before, move)
    # Searching n numbers takes about log2 n halvings; each side is as likely as it is large.
    expected = sum(n / before.size * log2(n) for n in _sides(before, move.guess) if n)
    choice = _choice(move.guess, before, hinted)
    return GuessReview(
        move, choice, before, after, _heed(hinted, move), expected - log2(after.size)
    )


def review(round_: PlayerRound) -> list[GuessReview]:
    reviews: list[GuessReview] = []
    while len(reviews) < len(round_.moves):
        reviews.append(review_next(round_, reviews))
    return reviews


def _choice(guess: int, possible: Span, hinted: Span) -> Choice:
    """Hold the most numbers that a guess could leave against the most that the middle could."""
    if guess not in possible:
        return Choice.RULED_OUT
    worst, at_best = max(_sides(possible, guess)), possible.size // 2
    if 100 * worst <= HALVED_PERCENT * at_best:
        return Choice.HALVED
    if guess in hinted and max(_sides(hinted, guess)) <= at_best:
        return Choice.HINTED
    return Choice.NEAR if 3 * worst <= 2 * possible.size else Choice.FAR


def _sides(span: Span, guess: int) -> list[int]:
    """Return how many numbers "too low" and "too high" would leave."""
    return [narrow(span, Move(guess, answer)).size for answer in (Answer.LOW, Answer.HIGH)]


def _heed(span: Span, move: Move) -> Span:
    """Return the numbers of a span that fit both a move's answer and its hint."""
    span = narrow(span, move)
    if move.hint is None:
        return span
    nearest, farthest = {
        Hint.CLOSE: (1, CLOSE_WITHIN),
        Hint.BETWEEN: (CLOSE_WITHIN + 1, FAR_FROM - 1),
        Hint.FAR: (FAR_FROM, max(span.high - move.guess, move.guess - span.low)),
    }[move.hint]
    if move.answer is Answer.LOW:
        return span.within(move.guess + nearest, move.guess + farthest)
    return span.within(move.guess - farthest, move.guess - nearest)
