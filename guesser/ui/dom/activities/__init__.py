"""A module for each row of `guesser.ui.activities`, and the parts that those modules share."""

from collections.abc import Callable

from guesser.logic.settings import Settings
from guesser.ui.dom.events import Action
from guesser.ui.dom.progress import Progress


class View:
    """What the shell needs of an activity. Once open, it answers to the names in `actions`."""

    typing_place = "card"  # the id of what gets the focus when the user opens it

    def __init__(self, settings: Settings, progress: Progress, change: Callable[[Settings], None]):
        self.settings = settings
        self.progress = progress
        self.change = change  # asks the shell for other settings
        self.actions: dict[str, Action] = {}
        self.open()

    def open(self) -> None:
        """Draw the activity, and fill in `actions`."""

    def restart(self) -> None:
        """Go back to the first round, if there are rounds."""

    def close(self) -> None:
        """Let go of anything that would outlive the activity."""
