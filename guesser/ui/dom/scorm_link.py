"""The line to a SCORM 1.2 course platform. What is set either arrives, or is known not to have."""

import time
from collections.abc import Callable
from typing import Any

_VITAL = ("cmi.core.score.raw", "cmi.core.lesson_status", "cmi.suspend_data")
_DECOYS: dict[str, Callable[[str], str]] = {  # another value that does no harm for a moment
    "cmi.core.score.raw": lambda score: f"{abs(float(score) - 0.01):g}",
    "cmi.core.lesson_status": lambda status: "incomplete",
    "cmi.core.exit": lambda how: "",
    "cmi.suspend_data": lambda data: f"{data}=",
}


class Link:
    """Moodle sends only what has changed since the last commit, even if that commit failed.

    So whatever is in doubt is first committed with another value, and then with its own.
    """

    def __init__(self, api: Any) -> None:
        self._api = api
        self._started = time.time()
        self._values: dict[str, str] = {}
        self._unsent: set[str] = set()
        self._in_doubt = False

    def open(self) -> bool:
        """Start. After a reload the platform may refuse to, and yet go on taking values."""
        if self._call("LMSInitialize", "") == "true":
            return True
        return self._call("LMSSetValue", "cmi.core.exit", "suspend") == "true"

    def get(self, name: str) -> str:
        return self._call("LMSGetValue", name)

    def set(self, name: str, value: str) -> None:
        """Hand a value over, to go with the next commit."""
        if value != self._values.get(name):
            self._values[name] = value
            self._unsent.add(name)
            refused = self._call("LMSSetValue", name, value) != "true"
            self._in_doubt |= refused and name in _VITAL

    def doubt(self) -> None:
        """Take it that the platform may have lost all that has been set."""
        self._in_doubt = True

    def commit(self) -> bool:
        """Send all that is unsent, and tell whether it has arrived."""
        taken = True
        if self._in_doubt:
            for name in sorted(self._unsent & _DECOYS.keys()):
                self._call("LMSSetValue", name, _DECOYS[name](self._values[name]))
            self._call("LMSCommit", "")
            for name in sorted(self._unsent):
                refused = self._call("LMSSetValue", name, self._values[name]) != "true"
                taken &= not (refused and name in _VITAL)
        minutes, seconds = divmod(max(0, int(time.time() - self._started)), 60)
        spent = f"{minutes // 60:04}:{minutes % 60:02}:{seconds:02}"
        self._call("LMSSetValue", "cmi.core.session_time", spent)
        self._in_doubt = not (self._call("LMSCommit", "") == "true" and taken)
        if not self._in_doubt:
            self._unsent.clear()
        return not self._in_doubt

    def close(self) -> None:
        self._call("LMSFinish", "")

    def _call(self, method: str, *arguments: str) -> str:
        """Return the platform's answer as text. Some give booleans or numbers, and some throw."""
        try:
            answer = getattr(self._api, method)(*arguments)
        except Exception:
            return ""
        if isinstance(answer, bool):
            return str(answer).lower()
        return str(answer) if isinstance(answer, str | int | float) else ""
