"""The whole site as one HTML file. static/js/runtime/unpack.js opens it up again in the browser."""

import base64
import re
import zlib
from html import escape

from guesser.share.markup import SiteBlock, fill

_GZIP = 31  # zlib's "wbits" for a gzip stream
_PART = 24_000  # bytes: a multiple of 3, so that the base64 of the parts can be joined
_PART_TAG = (
    '<script type="application/gzip" data-path="{path}" data-done="{done:.3f}">{text}</script>'
)

Packed = dict[str, bytes]  # each of the site's files, gzipped, by its path


def single_file(site: SiteBlock, packed: Packed) -> str:
    """Return one page that carries all of a site's files."""

    def text(path: str) -> str:
        return zlib.decompress(packed[path], _GZIP).decode()

    def urgency(path: str) -> int:
        """Put catalogues first, the likeliest in front: the first screen waits for one."""
        own = site["catalogues"].replace("*", site["defaults"].get("lang", "en"))
        return 0 if path == own else 1 if "/locales/" in path else 2

    def inline(tag: re.Match[str]) -> str:
        path = tag[1]
        if path.endswith(".js"):
            return f"<script>{text(path)}</script>"
        if path.endswith(".css"):
            return f"<style>{text(path)}</style>"
        return f'<link rel="icon" href="data:image/svg+xml;base64,{_base64(text(path).encode())}">'

    app = site["app"]
    parts, done, total = [], 0, sum(map(len, packed.values()))
    for path in sorted(packed, key=urgency):
        for at in range(0, len(packed[path]), _PART):
            part = packed[path][at : at + _PART]
            done += len(part)
            parts.append(_PART_TAG.format(path=path, done=done / total, text=_base64(part)))
    notices = escape(text(f"{app}licences.txt"))
    page = fill(
        text(f"{app}template.txt"),
        site,
        head=f'<script src="{app}static/js/runtime/unpack.js"></script>',
        footer=f"<details><summary>Licences</summary><pre>{notices}</pre></details>",
    )
    page = re.sub(
        r'<(?:script (?:defer )?src|link rel="\w+" href)="([^"]+)"[^>]*>(?:</script>)?',
        inline,
        page,
    )
    # The files come last, so that the first screen is painted while they are still being read.
    payload = "\n".join(['<script>dispatchEvent(new Event("guesser:markup"))</script>', *parts])
    before, end, after = page.rpartition("</body>")
    return before + payload + end + after


def _base64(data: bytes) -> str:
    return base64.b64encode(data).decode()
