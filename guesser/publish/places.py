"""Where the sources and the cache are, and how publishing reports trouble."""

import hashlib
import os
import shutil
import sys
import tempfile
from collections.abc import Callable, Mapping
from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]
# An installed copy carries the page's files inside the package; a checkout has them beside it.
PAGE = PACKAGE / "_site" if (PACKAGE / "_site").is_dir() else PACKAGE.parent

Files = dict[str, bytes]  # contents by path


class PublishError(Exception):
    """Something that the user can mend. The message says how."""


def digest(files: Mapping[str, bytes]) -> str:
    """Return a short name that changes whenever any of the files does."""
    sha = hashlib.sha256()
    for path in sorted(files):
        sha.update(path.encode() + hashlib.sha256(files[path]).digest())
    return sha.hexdigest()[:12]


def cache_folder() -> Path:
    """Return the user's cache folder for Guesser. It is safe to delete."""
    if chosen := os.environ.get("GUESSER_CACHE"):
        return Path(chosen).resolve()
    if sys.platform == "darwin":
        usual = Path.home() / "Library" / "Caches"
    else:
        usual = Path(os.environ.get("LOCALAPPDATA") or Path.home() / ".cache")
    return Path(os.environ.get("XDG_CACHE_HOME") or usual) / "guesser"


def cached(name: str, make: Callable[[Path], None]) -> Path:
    """Return a folder of the cache, filling it first if need be. It appears whole or not at all."""
    folder = cache_folder() / name
    if folder.is_dir():
        return folder
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        scratch = Path(tempfile.mkdtemp(dir=folder.parent))
    except OSError as error:
        raise PublishError(
            f"Cannot write to the cache, {folder.parent} ({error.strerror}). "
            "Set GUESSER_CACHE to a folder that you can write to."
        ) from None
    try:
        make(scratch)
        scratch.rename(folder)
    except OSError:
        if not folder.is_dir():  # else another run got there first
            raise
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
    return folder


def tool(name: str) -> str:
    """Return the path of npm or node."""
    if path := shutil.which(name):
        return path
    raise PublishError(
        f"Guesser needs {name} to prepare the page, and cannot find it. Install Node.js 20 or "
        "later, which includes npm, from https://nodejs.org or your package manager, and try "
        'again. Meanwhile "guesser play" works in the terminal without it.'
    )
