"""An activity as a link, and as a frame for a course page."""

from html import escape
from urllib.parse import urlencode

from guesser.logic.settings import Settings
from guesser.ui.messages.phrases import from_to
from guesser.ui.options import Values, fewest_values

EMBED_HEIGHT = 560

_TITLES = {
    "player": "find my number",
    "computer": "the computer finds your number",
    "compare": "three ways to find a number",
    "lab": "write a guesser",
}


def title(settings: Settings) -> str:
    return f"Guesser: {_TITLES[settings.mode]}, {from_to(settings.span)}"


def link(address: str, settings: Settings, defaults: Values) -> str:
    """Return the link that opens these settings on a site with these defaults."""
    query = urlencode(fewest_values(settings, defaults))
    return f"{address}?{query}" if query else address


def snippet(address: str, settings: Settings, defaults: Values) -> str:
    """Return the HTML that embeds these settings."""
    source = link(address, settings._replace(embed=True), defaults)
    return (
        f'<iframe src="{escape(source)}" title="{escape(title(settings))}" '
        f'width="100%" height="{EMBED_HEIGHT}" style="border: 0" loading="lazy"></iframe>'
    )
