"""What only the page has to say: notices about settings and storage."""

from guesser.ui.options import Problem

KEPT = "Kept on this device, for this site."
NOT_KEPT = "Kept for this visit only."
COPIED = "Copied."
NOT_COPIED = "The browser would not copy. The text is selected: copy it from there."
LEGEND = "Lies it takes:"
FALSE_ANSWER = "This answer was false."
TOO_LONG_FOR_PLATFORM = (
    "This is more than the course platform can keep. Carry on, but it may not be here next time."
)


def ignored(problem: Problem) -> str:
    return f"Ignored in the address: {problem.describe()}"


def unreadable(what: str, why: Exception) -> str:
    return f"The saved {what} {why}. It is left as it is, and this visit's is kept in memory only."


def went_wrong(error: Exception) -> str:
    return f"Sorry, that did not work ({type(error).__name__}: {error}). Try reloading the page."
