"""What went wrong in a round that left no number, once the player says what it was."""

from enum import Enum, auto
from typing import NamedTuple

from guesser.logic.round import Round
from guesser.theory.evidence import false_answers


class Cause(Enum):
    """The likeliest explanations, in the order in which they are tried."""

    NOT_WHOLE = auto()
    OUT_OF_RANGE = auto()
    DENIED = auto()
    SWAPPED = auto()
    FALSE_ANSWERS = auto()


class Diagnosis(NamedTuple):
    """The cause, the indexes of the false answers, and whether a new number would explain them."""

    cause: Cause
    false: tuple[int, ...] = ()
    may_have_changed: bool = False


def diagnose(round_: Round, number: int | None) -> Diagnosis:
    """Hold the answers against the real number. None stands for one that is not whole."""
    if number is None:
        return Diagnosis(Cause.NOT_WHOLE)
    if number not in round_.span:
        return Diagnosis(Cause.OUT_OF_RANGE)

    moves = round_.moves
    false = tuple(false_answers(moves, number))
    if any(move.guess == number for move in moves):
        cause = Cause.DENIED
    elif len(false) == len(moves):
        cause = Cause.SWAPPED
    else:
        cause = Cause.FALSE_ANSWERS
    # Some number fitted all the answers before the last. So if the last is true of the real
    # number, a player who switched to it along the way would have answered just the same.
    return Diagnosis(cause, false, may_have_changed=len(moves) - 1 not in false)
