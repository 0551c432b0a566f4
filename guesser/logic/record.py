"""How many guesses each won round took, game by game."""

from guesser.logic.settings import Settings


class Record:
    """Counts of guesses. Games are kept apart: a best of 3 on 1..10 says nothing of 1..100."""

    def __init__(self) -> None:
        self.counts: dict[Settings, list[int]] = {}

    def add(self, game: Settings, count: int) -> None:
        self.counts.setdefault(game, []).append(count)

    def take_back(self, game: Settings, count: int) -> None:
        """Remove the latest entry with this count, because its win was undone."""
        counts = self.counts.get(game, [])
        if count in counts:
            del counts[-1 - counts[::-1].index(count)]
        if not counts:
            self.counts.pop(game, None)
