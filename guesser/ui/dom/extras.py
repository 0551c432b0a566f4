"""A build keeps the lab and Share in an archive of their own, fetched only when wanted."""

import sys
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
    sys.path.append(str(ARCHIVE))
    # A package looks for its modules only where it was found itself, so tell it of this place.
    for name, module in sys.modules.items():
        if name.partition(".")[0] == "guesser" and hasattr(module, "__path__"):
            module.__path__.append(str(ARCHIVE.joinpath(*name.split("."))))
