"""Share: the activity in play as a link, a QR code, a snippet and two kinds of file."""

import asyncio

from pyscript import document, js_import, window
from pyscript.ffi import to_js

from guesser.logic.settings import Settings
from guesser.share import links
from guesser.share.files import FILE_NAMES, make_file
from guesser.ui.dom.browser import Markup, by_id, element, fill, scripts, site
from guesser.ui.messages import share as text

_QR_CAPACITY = 2953  # bytes, in the largest QR code
_SECONDS_TO_SAVE = 60


async def draw_share(settings: Settings) -> None:
    """Offer each form that this copy can make, and explain the others."""
    built = site["kind"] != "checkout"
    by_id("share-files").hidden = not built
    by_id("share-files-note").textContent = text.FILES if built else text.NO_FILES

    location = window.location
    if location.protocol not in ("http:", "https:"):
        by_id("share-address-note").textContent = text.NO_ADDRESS
        return
    if location.hostname in ("127.0.0.1", "localhost", "[::1]"):
        by_id("share-address-note").textContent = text.LOCAL_ADDRESS
    address = location.origin + location.pathname
    link = links.link(address, settings, site["defaults"])
    by_id("share-link").value = link
    by_id("share-snippet").value = links.snippet(address, settings, site["defaults"])
    by_id("share-link-copied").textContent = by_id("share-snippet-copied").textContent = ""
    by_id("share-address").hidden = False
    fill(by_id("qr"), await _qr_code(link))


async def _qr_code(link: str) -> Markup:
    """Draw a link as a QR code."""
    if len(link) > _QR_CAPACITY:
        return element("p", "small", text.QR_TOO_LONG)
    (library,) = await js_import(scripts.url(site["qr"]))
    rows = library.encode(link, border=4).data.to_py()
    squares = [f"M{x} {y}h1v1h-1z" for y, row in enumerate(rows) for x, on in enumerate(row) if on]
    size = len(rows)
    code = element("path", d="".join(squares))
    return element(
        "svg", "", code, viewBox=f"0 0 {size} {size}", role="img", aria_label=text.QR_CODE
    )


async def download(form: str, settings: Settings) -> None:
    """Pack the site's own files into one, and hand that to the browser to save."""
    note = by_id("share-files-note")
    note.textContent = text.PACKING
    try:
        packed = {path: await _gzipped(path) for path in site["files"]}
    except Exception as error:  # the network's failures come in several kinds
        note.textContent = text.not_packed(error)
        return
    contents = make_file(form, site, packed, settings)
    anchor = document.createElement("a")
    anchor.href = window.URL.createObjectURL(window.Blob.new(to_js([contents])))
    anchor.download = FILE_NAMES[form]
    anchor.click()
    note.textContent = text.saved(FILE_NAMES[form], len(contents))
    await asyncio.sleep(_SECONDS_TO_SAVE)
    window.URL.revokeObjectURL(anchor.href)


async def _gzipped(path: str) -> bytes:
    """Fetch a file and let the browser compress it, which does not hold up the page."""
    stream = (await scripts.read(path)).body.pipeThrough(window.CompressionStream.new("gzip"))
    return bytes((await window.Response.new(stream).arrayBuffer()).to_bytes())
