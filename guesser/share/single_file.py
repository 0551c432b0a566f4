"""The whole site as one HTML file. static/js/runtime/unpack.js opens it up again in the browser."""

import base64
import re
import zlib
from html import escape

from guesser.share.markup import Site, fill

_GZIP = 31  # zlib's "wbits" for a gzip stream

Packed = dict[str, bytes]  # each of the site's files, gzipped, by its path


def single_file(site: Site, packed: Packed) -> str:
    """Return one page that carries all of a site's files."""

    def text(path: str) -> str:
        return zlib.decompress(packed[path], _GZIP).decode()

    def inline(tag: re.Match[str]) -> str:
        path = tag[1]
        if path.endswith(".js"):
            return f"<script>{text(path)}</script>"
        if path.endswith(".css"):
            return f"<style>{text(path)}</style>"
        return f'<link rel="icon" href="data:image/svg+xml;base64,{_base64(text(path).encode())}">'

    app = site["app"]
    notices = escape(text(f"{app}licences.txt"))
    page = fill(
        text(f"{app}template.txt"),
        site,
        head=f'<script src="{app}static/js/runtime/unpack.js"></script>',
        footer=f"<details><summary>Licences</summary><pre>{notices}</pre></details>",
    )
    page = re.sub(
        r'<(?:script src|link rel="\w+" href)="([^"]+)"[^>]*>(?:</script>)?', inline, page
    )
    # The files come last, so that the first screen is painted while they are still being read.
    payload = "".join(
        f'<script type="application/gzip" data-path="{path}">{_base64(data)}</script>\n'
        for path, data in packed.items()
    )
    before, end, after = page.rpartition("</body>")
    return before + payload + end + after


def _base64(data: bytes) -> str:
    return base64.b64encode(data).decode()
