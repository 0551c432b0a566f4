"""An activity as a link, and as a frame for a course page."""

from collections.abc import Mapping
from html import escape
from urllib.parse import urlencode

EMBED_HEIGHT = 560


def link(address: str, values: Mapping[str, str]) -> str:
    return f"{address}?{urlencode(values)}" if values else address


def snippet(source: str, title: str) -> str:
    """Write a frame. The referrer lets it tell one course page from another."""
    return (
        f'<iframe src="{escape(source)}" title="{escape(title)}" '
        f'width="100%" height="{EMBED_HEIGHT}" style="border: 0; color-scheme: normal" '
        'loading="lazy" referrerpolicy="no-referrer-when-downgrade"></iframe>'
    )
