"""A SCORM 1.2 course platform, as a place to keep things and to report scores."""

import base64
import zlib
from typing import Any

from guesser.ui import saving
from guesser.ui.dom.browser import listen, notify
from guesser.ui.dom.storage import left_alone
from guesser.ui.language import _

MAX_SUSPEND_DATA = 4096  # characters; not every platform enforces it, but some cut what is over


class Platform:
    """Keeps every text in `cmi.suspend_data`: as JSON, deflated, in base64."""

    def __init__(self, api: Any) -> None:
        self._api = api
        self._texts: dict[str, str] = {}
        self._stored: dict[str, str] = {}  # the same, less what did not fit
        self.lasting = True
        self._resume(str(api.LMSGetValue("cmi.suspend_data") or ""))
        if api.LMSGetValue("cmi.core.lesson_status") in ("not attempted", ""):
            api.LMSSetValue("cmi.core.lesson_status", "incomplete")
        api.LMSSetValue("cmi.core.exit", "suspend")  # or the next launch would start afresh
        listen("pagehide", self._leave)

    def _resume(self, suspended: str) -> None:
        """Take up what an earlier launch left. If that is unreadable, leave it alone."""
        if not suspended:
            return
        try:
            text = zlib.decompress(base64.b64decode(suspended)).decode()
        except (ValueError, zlib.error):
            text = ""
        try:
            self._stored = saving.load(text, saving.decode_texts)
            self._texts = dict(self._stored)
        except saving.UnreadableError as why:
            self.lasting = False
            left_alone(_("The saved progress cannot be read."), why)

    def get(self, name: str) -> str | None:
        return self._texts.get(name)

    def set(self, name: str, text: str) -> bool:
        """Keep a text. If it does not fit, the platform keeps its last version that did."""
        self._texts[name] = text
        if not self.lasting:
            return False
        wanted = self._stored | {name: text}
        packed = base64.b64encode(zlib.compress(saving.dump(texts=wanted).encode())).decode()
        if len(packed) > MAX_SUSPEND_DATA:
            notify(_("This is more than the course platform can keep. It may be gone next time."))
            return False
        self._api.LMSSetValue("cmi.suspend_data", packed)
        self._stored = wanted
        return True

    def report(self, score: float) -> None:
        """Mark the activity completed. The best score stands, so trying again costs nothing."""
        best = float(self._api.LMSGetValue("cmi.core.score.raw") or 0)
        self._api.LMSSetValue("cmi.core.score.min", "0")
        self._api.LMSSetValue("cmi.core.score.max", "100")
        self._api.LMSSetValue("cmi.core.score.raw", f"{max(best, round(100 * score, 2)):g}")
        self._api.LMSSetValue("cmi.core.lesson_status", "completed")

    def commit(self) -> None:
        self._api.LMSCommit("")

    def _leave(self, event: Any) -> None:
        self.commit()
        if not event.persisted:  # else the Back button may yet bring this very page back
            self._api.LMSFinish("")
