"""Starting Chromium, so that it talks to loopback only."""

import os
import shutil
from pathlib import Path

QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
]


def find_chromium(playwright):
    """Return the path of a Chromium: the one asked for, Playwright's own, or the system's."""
    names = ["chromium", "chromium-browser", "google-chrome"]
    paths = [os.environ.get("CHROMIUM"), playwright.chromium.executable_path]
    return next((p for p in [*paths, *map(shutil.which, names)] if p and Path(p).exists()), None)


def chromium_options(playwright):
    path = find_chromium(playwright)
    if not path:
        raise RuntimeError("No Chromium was found. `python3 tests/run.py` installs one.")
    return {"executable_path": path, "args": QUIET}
