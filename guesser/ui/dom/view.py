"""What the app needs of an activity."""

from guesser.logic.settings import Settings
from guesser.ui.dom.course import Course
from guesser.ui.dom.events import Action


class View:
    """An activity. Making one draws it; after that it answers to the names in `actions`."""

    def __init__(self, settings: Settings, course: Course) -> None:
        self.settings = settings
        self.course = course
        self.actions: dict[str, Action] = {}

    def close(self) -> None:
        """Let go of anything that would outlive the activity."""
