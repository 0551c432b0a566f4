"""The two forms that are files."""

from guesser.logic.settings import Settings
from guesser.share.markup import Site
from guesser.share.scorm import scorm_package
from guesser.share.single_file import Packed, single_file

FILE_NAMES = {"html": "guesser.html", "scorm": "guesser-scorm.zip"}


def make_file(form: str, site: Site, packed: Packed, settings: Settings) -> bytes:
    """Return the contents of the offline HTML file or of the SCORM zip."""
    if form == "scorm":
        return scorm_package(site, packed, settings)
    return single_file(site, packed, settings).encode()
