"""The record, in words."""

from guesser.logic.settings import Settings
from guesser.ui.language import _, later, ngettext
from guesser.ui.messages.phrases import series, two_places

_GAMES = {
    "binary": later("The computer guesses, {low} to {high}, binary search"),
    "random": later("The computer guesses, {low} to {high}, random search"),
    "linear": later("The computer guesses, {low} to {high}, linear search"),
    "lies": later("The computer guesses, {low} to {high}, lies allowed: {lies}"),
    "sneaky": later("You guess, {low} to {high}, sneaky host"),
    "hints": later("You guess, {low} to {high}, hints on"),
    "fair": later("You guess, {low} to {high}, hints off"),
}


def game_name(settings: Settings) -> str:
    """Name a game by what makes it harder or easier."""
    if settings.mode == "computer":
        kind = "lies" if settings.lies else settings.strategy
    else:
        kind = "hints" if settings.hints else settings.host
    return _(_GAMES[kind], lies=settings.lies, **vars(settings.span))


def summary(counts: list[int]) -> str:
    """Sum up the rounds of one game, as in "2 rounds, best 5, average 6.5"."""
    if not counts:
        return _("no rounds won yet")
    return ngettext(
        "{count} round, best {best}, average {average}",
        "{count} rounds, best {best}, average {average}",
        len(counts),
        best=min(counts),
        average=two_places(round(100 * sum(counts) / len(counts))),
    )


def each_round(counts: list[int]) -> str:
    return _("Guesses per round: {counts}", counts=series([str(count) for count in counts]))
