"""Writing a build to disk without harming anything else that is there."""

import hashlib
import io
import json
import zipfile
from contextlib import suppress
from pathlib import Path

from guesser.publish import Files, PublishError
from guesser.ui.language import _

LEDGER = ".guesser-build.json"  # which files the last build wrote, with their SHA-256


def write_folder(files: Files, folder: Path) -> None:
    """Write the site. Only files that an earlier build wrote are ever replaced or removed."""
    ours = _unchanged_since_last_build(folder)
    for path, data in files.items():
        file = folder / path
        same = file.is_file() and file.read_bytes() == data
        if file.exists() and path not in ours and not same:
            raise _in_the_way(file)
    for path, data in files.items():  # in this order, index.html follows all that it needs
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data)
    hashes = {path: hashlib.sha256(data).hexdigest() for path, data in files.items()}
    (folder / LEDGER).write_text(json.dumps({"version": 1, "files": hashes}, indent=1), "utf-8")

    for path in ours - set(files):
        (folder / path).unlink()
        for parent in Path(path).parents[:-1]:
            with suppress(OSError):  # it holds something else
                (folder / parent).rmdir()


def _unchanged_since_last_build(folder: Path) -> set[str]:
    """Return the paths in the folder's ledger whose files are as they were written."""
    try:
        hashes = dict(json.loads((folder / LEDGER).read_bytes())["files"])
    except (OSError, ValueError, TypeError, KeyError):
        return set()
    return {
        path
        for path, sha256 in hashes.items()
        if (file := (folder / path).resolve()).is_relative_to(folder.resolve())
        and file.is_file()
        and hashlib.sha256(file.read_bytes()).hexdigest() == sha256
    }


def write_file(contents: bytes, file: Path) -> None:
    """Write the single file or the SCORM zip. Only an earlier one of either is replaced."""
    if file.exists() and not _is_a_build(file.read_bytes()):
        raise _in_the_way(file)
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(contents)


def _in_the_way(file: Path) -> PublishError:
    cause = _("{path} is in the way: Guesser did not write it, or it has been edited.", path=file)
    return PublishError(cause + " " + _("Move it, or choose another --out."))


def _is_a_build(contents: bytes) -> bool:
    """Recognise a single file by its JSON block, and a package by its manifest."""
    if not contents.startswith(b"PK"):
        return not contents or b'id="site">{"kind": "file"' in contents
    with suppress(zipfile.BadZipFile, KeyError), zipfile.ZipFile(io.BytesIO(contents)) as package:
        return b'<manifest identifier="guesser"' in package.read("imsmanifest.xml")
    return False
