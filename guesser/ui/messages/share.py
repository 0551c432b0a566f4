"""What Share says about the forms that this copy can and cannot make."""

NO_ADDRESS = (
    "This copy is a file on your computer, so it has no address to link to or to embed. "
    "Hand out a file, or put this one on a web server and open Share there."
)
LOCAL_ADDRESS = (
    "This address works on this computer only. Publish the site to share it with a class."
)
NO_FILES = (
    "This copy loads Python from a CDN, so it has no prepared Python to put in an offline HTML "
    "file or a SCORM zip. Use Share on a site made by guesser build, or run "
    "guesser build --format html or guesser build --format scorm."
)
FILES = "Both play with no network. The zip is for Moodle, Canvas or Blackboard."
PACKING = "Packing..."
QR_CODE = "QR code of the link"
QR_TOO_LONG = "This link is too long for a QR code. Try a shorter seed."


def saved(name: str, size: int) -> str:
    return f"Made {name} ({size / 1e6:.1f} MB). Look in your downloads."


def not_packed(error: Exception) -> str:
    return f"The file could not be made: {error}. Check your connection, then reload."
