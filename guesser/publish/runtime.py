"""The pinned PyScript and Pyodide: fetched once through npm, which checks them against the lock."""

import json
import re
import subprocess
from pathlib import Path

from guesser.publish.places import PAGE, Files, PublishError, cached, digest, tool


def node_modules() -> Path:
    """Return the folder that holds the runtime's packages, fetching them on first use."""
    pins = {name: (PAGE / name).read_bytes() for name in ("package.json", "package-lock.json")}
    return cached(f"npm-{digest(pins)}", lambda folder: _install(folder, pins)) / "node_modules"


def _install(folder: Path, pins: Files) -> None:
    """Run `npm ci`, with a dot for each download."""
    for name, contents in pins.items():
        (folder / name).write_bytes(contents)
    command = [tool("npm"), "ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund"]
    print("Fetching PyScript and Pyodide through npm, this once ", end="", flush=True)
    complaints = []
    with subprocess.Popen(
        [*command, "--loglevel=http"],
        cwd=folder,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    ) as npm:
        for line in npm.stdout or ():
            if line.startswith("npm http"):
                print(".", end="", flush=True)
            else:
                complaints.append(line)
    print()
    if npm.returncode:
        raise PublishError(
            "npm could not fetch the runtime. Check your network connection and npm's proxy "
            f"settings, then try again. npm said:\n{''.join(complaints[:15])}"
        )


def runtime_files(modules: Path) -> Files:
    """Return the runtime's files that the browser needs, all but the standard library."""
    files = {f"pyscript/{name}": data for name, data in _pyscript_files(modules).items()}
    for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"):
        files[f"pyodide/{name}"] = (modules / "pyodide" / name).read_bytes()
    # Pyodide reads its list of packages at every start, and Guesser uses none of them.
    lock = json.loads((modules / "pyodide" / "pyodide-lock.json").read_bytes())
    files["pyodide/pyodide-lock.json"] = json.dumps(lock | {"packages": {}}).encode()
    files["uqr/index.mjs"] = (modules / "uqr" / "dist" / "index.mjs").read_bytes()
    return files


def _pyscript_files(modules: Path) -> Files:
    """Follow the imports of core.js. Of those made on demand, only the error plugin is used."""
    folder = modules / "@pyscript" / "core" / "dist"
    files: Files = {}
    wanted = ["core.js"]
    while wanted:
        name = wanted.pop()
        if name not in files:
            files[name] = (folder / name).read_bytes()
            source = files[name].decode()
            wanted += re.findall(r'(?:from|import)"\./([\w.-]+)"', source)
            wanted += re.findall(r'import\("\./(error-[\w.-]+)"\)', source)
    return files
