"""The page's surroundings: where it keeps things, and whom it tells of results."""

import json
import os

from guesser.logic.settings import Settings
from guesser.ui.dom.browser import scripts, site
from guesser.ui.dom.storage import BrowserStore, Store, StoredRecord
from guesser.ui.options import all_values


class Course:
    """The browser and any parent frame, or else a SCORM platform."""

    def __init__(self) -> None:
        self.lasting: Store = BrowserStore("localStorage")
        self.this_tab: Store = BrowserStore("sessionStorage")
        self._frame = scripts.frameIndex()
        self._platform = None
        if site["kind"] == "scorm":
            from guesser.ui.dom.scorm import find_platform

            self._platform = find_platform()
        if self._platform:
            # Students share computers, so only the platform knows whose round this is.
            self.lasting = self.this_tab = self._platform
            self._frame = -1
        self.record = StoredRecord(self.lasting)

    def round_name(self, settings: Settings) -> str:
        """Return the name under which a round is kept: one for each frame and set-up."""
        values = all_values(settings.game._replace(seed=settings.random_seed))
        names = ("mode", "min", "max", "hints", "strategy", "host", "lies", "seed")
        return f"round {self._frame} {' '.join(values[name] for name in names)}"

    def report(self, score: float, settings: Settings, **state: object) -> None:
        """Report a score from 0 to 1, with what led to it."""
        message = {
            "subject": "SPLICE.reportScoreAndState",
            "message_id": f"guesser-{os.urandom(8).hex()}",
            "score": score,
            "state": {"version": 1, "settings": all_values(settings), **state},
        }
        scripts.tellHost(json.dumps(message))
        if self._platform:
            self._platform.report(score)

    def commit(self) -> None:
        """Have the platform, if any, write down what it has been told."""
        if self._platform:
            self._platform.commit()
