"""One round after another. The session is the only part of the rules that changes."""

from collections.abc import Callable
from random import Random
from typing import Generic, TypeVar

from guesser.logic.computer_round import ComputerRound
from guesser.logic.liar_round import LiarRound
from guesser.logic.player_round import PlayerRound
from guesser.logic.record import Record
from guesser.logic.settings import Settings
from guesser.logic.sneaky import SneakyRound
from guesser.logic.strategies import STRATEGIES

Round = PlayerRound | ComputerRound
R = TypeVar("R", bound=Round)


def new_player_round(settings: Settings, rng: Random) -> PlayerRound:
    """Draw a secret and start a round in which the player guesses."""
    secret = rng.randint(settings.min, settings.max)
    if settings.host == "sneaky":
        return SneakyRound(settings.span, secret)
    return PlayerRound(settings.span, secret, settings.hints)


def new_computer_round(settings: Settings, rng: Random) -> ComputerRound:
    """Start a round in which the computer guesses."""
    if settings.lies:
        return LiarRound(settings.span, lies=settings.lies)
    return ComputerRound(settings.span, STRATEGIES[settings.strategy], rng.getrandbits(64))


class Session(Generic[R]):
    """Holds the current round, and keeps the record in step with it."""

    def __init__(
        self,
        new_round: Callable[[Settings, Random], R],
        settings: Settings,
        rng: Random,
        record: Record,
    ) -> None:
        self._new_round = new_round
        self._rng = rng
        self.settings = settings
        self.record = record
        self.round = new_round(settings, rng)
        self.round_number = 1

    def play(self, after: R) -> None:
        """Go on to the round that a move returned. A win is recorded, and an undone win is not."""
        if after.won and not self.round.won:
            self.record.add(self.settings.game, len(after.moves))
        elif self.round.won and not after.won:
            self.record.take_back(self.settings.game, len(self.round.moves))
        self.round = after

    def play_again(self) -> None:
        self.round = self._new_round(self.settings, self._rng)
        self.round_number += 1
