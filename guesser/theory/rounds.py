"""Which kind of round the settings ask for. Nothing else needs to tell the kinds apart."""

from random import Random

from guesser.logic.computer_round import ComputerRound
from guesser.logic.player_round import PlayerRound
from guesser.logic.settings import Settings
from guesser.logic.strategies import STRATEGIES
from guesser.theory.liar_round import LiarRound
from guesser.theory.sneaky import SneakyRound

AskingRound = ComputerRound | LiarRound  # the computer asks, and the player answers


def new_player_round(settings: Settings, rng: Random) -> PlayerRound:
    """Draw a secret and start a round in which the player guesses."""
    kind = SneakyRound if settings.host == "sneaky" else PlayerRound
    return kind(settings.span, rng.randint(settings.min, settings.max), settings.hints)


def new_computer_round(settings: Settings, rng: Random) -> AskingRound:
    """Start a round in which the computer guesses."""
    if settings.lies:
        return LiarRound(settings.span, settings.lies)
    return ComputerRound(settings.span, STRATEGIES[settings.strategy], rng.getrandbits(64))
