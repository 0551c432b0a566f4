"""The notices that must travel with the runtime."""

import json
import sys
import sysconfig
from pathlib import Path

_PREFACE = """\
This copy of Guesser includes the following software.

Pyodide {pyodide}, copyright the Pyodide contributors and Mozilla, is subject to the terms of the
Mozilla Public License, version 2.0: https://mozilla.org/MPL/2.0/
Its source, with the notices of Emscripten and of the libraries that it is built from, is at
https://github.com/pyodide/pyodide/tree/{pyodide}

Python, copyright (c) 2001 Python Software Foundation, all rights reserved, is under the PSF
License Agreement: https://docs.python.org/3/license.html
Changes here: only the modules in use are included, compiled without docstrings and annotations.

PyScript, CodeMirror, the packages bundled in them, and uqr are under the licences that follow.
"""


def notices(modules: Path) -> str:
    """Return a preface, then each licence text once, under the names of all who use it."""
    lock = json.loads((modules.parent / "package-lock.json").read_bytes())["packages"]
    users: dict[str, list[str]] = {}
    for path, package in lock.items():
        name = path.rpartition("node_modules/")[2]
        if (
            not path
            or package.get("dev")
            or "esbuild" in name
            or name in ("pyodide", "ws", "@types/emscripten")
        ):
            continue  # not sent to the browser, or in the preface
        found = sorted((modules.parent / path).glob("LICEN[CS]E*"))
        text = found[0].read_text("utf-8") if found else f"Licence: {package['license']}"
        users.setdefault(text.strip(), []).append(f"{name} {package['version']}")

    # Pyodide's package has no copy of Python's licence, but the Python that runs this has.
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        if (licence := Path(folder, "LICENSE.txt")).is_file():
            users[licence.read_text("utf-8", "replace").strip()] = ["Python"]
            break

    sections = [f"{'=' * 72}\n{', '.join(names)}\n\n{text}\n" for text, names in users.items()]
    return "\n".join([_PREFACE.format(pyodide=lock["node_modules/pyodide"]["version"]), *sections])
