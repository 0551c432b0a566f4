"""The browser's Python, trimmed and compiled ahead. Stock Pyodide compiles it at every start."""

import json
import subprocess
from pathlib import Path

from guesser.publish.places import PACKAGE, Files, PublishError, cached, digest, tool

_HERE = Path(__file__).parent
_SCRIPTS = ("precompile.mjs", "precompile.py")
_TERMINAL_ONLY = (
    "publish/",
    "_site/",
    "cli.py",
    "__main__.py",
    "lab/check.py",
    "ui/console.py",
    "ui/conversation.py",
)


def browser_sources() -> Files:
    """Return the package's modules that the page may import."""
    files = {file.relative_to(PACKAGE).as_posix(): file for file in PACKAGE.rglob("*.py")}
    return {
        f"guesser/{path}": files[path].read_bytes()
        for path in sorted(files)
        if not path.startswith(_TERMINAL_ONLY)
    }


def archives(modules: Path) -> Files:
    """Return python_stdlib.zip, guesser.zip and extras.zip, made anew when a source changes."""
    sources = browser_sources() | {"sitecustomize.py": (_HERE / "sitecustomize.py").read_bytes()}
    scripts = {name: (_HERE / name).read_bytes() for name in _SCRIPTS}
    name = f"bytecode-{digest(sources | scripts | {modules.parent.name: b''})}"
    folder = cached(name, lambda out: _compile(modules, sources, out))
    return {file.name: file.read_bytes() for file in sorted(folder.glob("*.zip"))}


def _compile(modules: Path, sources: Files, out: Path) -> None:
    """Have the pinned Pyodide do the work: bytecode must come from the Python that will run it."""
    command = [tool("node"), str(_HERE / "precompile.mjs"), str(modules), str(out)]
    print("Compiling Python for the browser ...", flush=True)
    texts = json.dumps({path: source.decode() for path, source in sources.items()})
    node = subprocess.run(command, input=texts.encode(), capture_output=True)
    if node.returncode:
        raise PublishError(
            "Node.js could not run Pyodide. Version 20 or later is needed. "
            f"It said:\n{node.stderr.decode(errors='replace')[-2000:]}"
        )
