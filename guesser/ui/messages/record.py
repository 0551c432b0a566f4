"""The record, in words."""

from guesser.logic.settings import Settings
from guesser.ui.messages.phrases import counted, from_to, two_places


def game_name(settings: Settings) -> str:
    """Name a game by what makes it harder or easier."""
    span = from_to(settings.span)
    if settings.mode == "computer":
        how = counted(settings.lies, "lie") if settings.lies else f"{settings.strategy} search"
        return f"The computer guesses, {span}, {how}"
    if settings.host == "sneaky":
        return f"You guess, {span}, sneaky host"
    return f"You guess, {span}, hints {'on' if settings.hints else 'off'}"


def summary(counts: list[int]) -> str:
    """Sum up the rounds of one game.

    >>> summary([5, 8])
    '2 rounds, best 5, average 6.5'
    """
    if not counts:
        return "no rounds won yet"
    average = two_places(round(100 * sum(counts) / len(counts)))
    return f"{counted(len(counts), 'round')}, best {min(counts):,}, average {average}"


def each_round(counts: list[int]) -> str:
    return f"Guesses per round: {', '.join(map(str, counts))}"
