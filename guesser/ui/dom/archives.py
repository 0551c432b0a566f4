"""Importing what a build keeps in a second archive, so that start-up need not wait for it."""

from importlib import import_module
from pathlib import Path

from guesser.ui.dom.bridge import bridge, opening, site

FIRST, EXTRAS = Path("guesser.zip").resolve(), Path("extras.zip").resolve()


def extras_missing() -> bool:
    return opening.compiled and not EXTRAS.exists()


async def load_extras() -> None:
    """Make the modules of Share, and of the activities marked `extra`, importable."""
    if extras_missing():
        response = await bridge.read(site["app"] + EXTRAS.name)
        EXTRAS.write_bytes((await response.arrayBuffer()).to_bytes())
        import_module("sitecustomize").add_table(str(EXTRAS))  # see guesser/publish/runtime
