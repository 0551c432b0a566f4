"""From settings to the four forms of `guesser.share`, for the page and the command line alike."""

from guesser.logic.settings import Settings
from guesser.share import links
from guesser.share.markup import Site
from guesser.share.scorm import scorm_package
from guesser.share.single_file import Packed, single_file
from guesser.ui.activities import ACTIVITIES
from guesser.ui.language import _
from guesser.ui.options import Values, fewest_values

FILE_NAMES = {"html": "guesser.html", "scorm": "guesser-scorm.zip"}


def link_and_snippet(address: str, settings: Settings, defaults: Values) -> tuple[str, str]:
    """Return what opens, and what embeds, these settings on a site with these defaults."""
    link = links.link(address, fewest_values(settings, defaults))
    embedded = links.link(address, fewest_values(settings._replace(embed=True), defaults))
    return link, links.snippet(embedded, _title(settings))


def make_file(form: str, site: Site, packed: Packed, settings: Settings) -> bytes:
    """Return the offline HTML file, or the SCORM zip, which shows only the activity it scores."""
    if form == "scorm":
        site = site | {"kind": "scorm", "defaults": fewest_values(settings._replace(embed=True))}
        return scorm_package(single_file(site, packed), _title(settings))
    site = site | {"kind": "file", "defaults": fewest_values(settings)}
    return single_file(site, packed).encode()


def _title(settings: Settings) -> str:
    return _(ACTIVITIES[settings.mode].title, low=settings.min, high=settings.max)
