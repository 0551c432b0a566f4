"""The set-up of a game, as one frozen value. `guesser.ui.options` reads it from text."""

from typing import NamedTuple

from guesser.logic.rules import Span


class Settings(NamedTuple):
    """One value for each setting, already checked."""

    mode: str = "player"
    min: int = 0
    max: int = 100
    seed: int | str | None = None
    hints: bool = True
    strategy: str = "binary"
    host: str = "fair"
    lies: int = 0
    embed: bool = False
    promise: bool = True

    @property
    def span(self) -> Span:
        return Span(self.min, self.max)

    @property
    def random_seed(self) -> int | str | None:
        """What to hand to `random.Random`: like every setting, a seed ignores letter case."""
        return self.seed.casefold() if isinstance(self.seed, str) else self.seed

    @property
    def game(self) -> "Settings":
        """Only what makes rounds harder or easier. Rounds of one game share a record."""
        game = Settings(self.mode, self.min, self.max)
        if self.mode == "player":
            return game._replace(hints=self.hints, host=self.host)
        return game._replace(strategy=self.strategy, lies=self.lies)
