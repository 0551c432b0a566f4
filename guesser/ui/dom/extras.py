"""A build keeps the lab and Share in an archive of their own, fetched only when wanted."""

from importlib import import_module
from pathlib import Path

from guesser.ui.dom.browser import scripts, site

ARCHIVE = Path("extras.zip").resolve()


def extras_missing() -> bool:
    return site["kind"] != "checkout" and not ARCHIVE.exists()


async def load_extras() -> None:
    """Make the lab's and Share's modules importable."""
    if not extras_missing():
        return
    response = await scripts.read(site["app"] + ARCHIVE.name)
    ARCHIVE.write_bytes((await response.arrayBuffer()).to_bytes())
    import_module("sitecustomize").add_table(str(ARCHIVE))  # see guesser/publish
