"""The small parts that sentences are made of."""

from collections.abc import Sequence
from typing import NamedTuple

from guesser.logic.rules import Answer, Move, Span

ANSWERS = {Answer.LOW: "too low", Answer.HIGH: "too high", Answer.CORRECT: "correct"}
_PLURALS = {"try": "tries", "guess": "guesses"}


class Message(NamedTuple):
    """What to say now. The page shows the headline large, and styles it by its tone."""

    headline: str
    detail: str = ""
    tone: str = "plain"

    def __str__(self) -> str:
        return f"{self.headline} {self.detail}".strip()


def counted(number: int, noun: str) -> str:
    """Put a number before a noun.

    >>> counted(1, "try"), counted(1000, "try")
    ('1 try', '1,000 tries')
    """
    return f"{number:,} {noun if number == 1 else _PLURALS.get(noun, noun + 's')}"


def listed(items: Sequence[str]) -> str:
    """Join items as in "a, b and c"."""
    return " and ".join(filter(None, [", ".join(items[:-1]), items[-1]]))


def from_to(span: Span) -> str:
    return f"{span.low:,} to {span.high:,}"


def statement(move: Move) -> str:
    """Say a move in full, as in "50 is too low"."""
    return f"{move.guess:,} is {ANSWERS[move.answer]}"


def two_places(hundredths: int) -> str:
    """Write a count of hundredths as a decimal, exactly however large, with no trailing zeros."""
    whole, part = divmod(hundredths, 100)
    return f"{whole:,}.{part:02}".rstrip("0").rstrip(".")
