"""The set-up of a game, as one frozen value. `guesser.ui.options` reads it from text."""

from typing import NamedTuple

from guesser.logic.rules import Span

# The lab's tasks, each with the range that its sheet sets, if it sets one.
TASKS: dict[str, Span | None] = {
    "find": None,
    "player": None,
    "computer": None,
    "play-again": None,
    "hot-and-cold": Span(0, 100),
    "three-functions": Span(1, 100),
}


def span_of(task: str, chosen: Span) -> Span:
    """Return the range that a task is played on, given the one in the settings."""
    if task == "play-again":  # of which only the top is free
        return Span(1, max(1, chosen.high))
    return TASKS[task] or chosen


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
    task: str = "find"
    title: str = ""
    note: str = ""
    starter: str = ""
    lang: str = "en"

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
