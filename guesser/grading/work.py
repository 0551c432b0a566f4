"""How much one check has done, and may still do."""

from collections.abc import Callable

from guesser.grading import limits

Progress = Callable[[int, int], None]  # is told how many secrets have been tried, and of how many


class OutOfWorkError(Exception):
    """A check has taken all the steps or turns that it may."""


class Work:
    """Counts the work of one whole check, and gives signs of life."""

    def __init__(self, progress: Progress = lambda done, total: None) -> None:
        self._progress = progress
        self._tried = (0, 0)
        self.steps = self.turns = 0

    def tried(self, done: int, total: int) -> None:
        self._tried = (done, total)

    def spend(self, steps: int, turns: int = 1) -> bool:
        """Count some work, and tell whether there may be more."""
        self.steps += steps
        self.turns += turns
        self._progress(*self._tried)
        return self.steps < limits.STEPS_IN_ALL and self.turns < limits.TURNS_IN_ALL
