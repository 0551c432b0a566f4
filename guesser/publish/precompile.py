"""Runs inside Pyodide: finds out which modules the page needs, and writes them as bytecode.

No list of modules is kept. Guesser's are found by following its import statements. The
standard library's are whatever is loaded after importing what those name and rehearsing the
error paths, on which Python imports more. This script uses only what Pyodide has loaded anyway.
"""

import ast
import importlib
import io
import marshal
import sys
import zipfile
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from types import CodeType

START = ["pyscript", "guesser.ui.dom.app"]
EXTRAS = ["guesser.ui.dom.lab_view", "guesser.ui.dom.share_view", "guesser.lab.grader"]
STDLIB = next(path for path in sys.path if path.endswith(".zip"))


def source_of(name: str) -> Path | None:
    """Return the file of one of Guesser's or PyScript's modules."""
    path = Path(*name.split("."))
    return next(
        (file for file in (path / "__init__.py", Path(f"{path}.py")) if file.is_file()), None
    )


def follow_imports(names: list[str], skip: list[str]) -> set[str]:
    """Return the files that these modules lead to, importing the standard ones on the way."""
    files: set[str] = set()
    wanted = list(names)
    while wanted:
        name = wanted.pop()
        file = source_of(name)
        if name.partition(".")[0] in sys.stdlib_module_names:
            importlib.import_module(name)
        elif file and str(file) not in files and name not in skip:
            files.add(str(file))
            wanted.append(name.rpartition(".")[0] or name)  # its package
            for node in ast.walk(ast.parse(file.read_bytes())):
                if isinstance(node, ast.Import):
                    wanted += [alias.name for alias in node.names]
                elif isinstance(node, ast.ImportFrom) and node.module:
                    inside = [f"{node.module}.{alias.name}" for alias in node.names]
                    wanted += [node.module, *filter(source_of, inside)]
    return files


def loaded_standard_files() -> set[str]:
    """Return the files loaded from the stock archive, which leaves out those built into Python."""
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    files = [spec.origin or "" for spec in specs if spec]
    return {file.removeprefix(f"{STDLIB}/") for file in files if file.startswith(STDLIB)}


def rehearse_start() -> None:
    """Do what makes Python import more while a game is played, or goes wrong."""
    import random
    import traceback
    import warnings

    importlib.import_module("guesser")
    random.Random("a text seed")
    warnings.formatwarning("a warning", UserWarning, "file", 1)
    for mistake in ("prnt(1)", "import mth", "[].apend", "def f(:", "1 / 0"):
        try:
            exec(mistake)
        except Exception as error:
            traceback.print_exception(error, file=io.StringIO())


def rehearse_extras() -> None:
    """Do what makes Python import more in the lab and in Share."""
    for name in importlib.import_module("guesser.lab.student").MODULES:
        importlib.import_module(name)
    "text".encode("utf-16-le")


def compiled(sources: dict[str, bytes]) -> dict[str, CodeType]:
    """Compile sources. Guesser keeps its docstrings: a dataclass is slow to make one up."""
    return {
        path: compile(
            source, path, "exec", dont_inherit=True, optimize=1 if "guesser/" in path else 2
        )
        for path, source in sorted(sources.items())
    }


def write(archive: str, sources: dict[str, bytes]) -> None:
    """Write sources as a zip of bytecode, deflated here because hosts do not compress a zip."""
    with zipfile.ZipFile(archive, "w") as out:
        for path, code in compiled(sources).items():
            contents = MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
            out.writestr(zipfile.ZipInfo(f"{path}c"), contents, zipfile.ZIP_DEFLATED, 9)


def as_table(sources: dict[str, bytes]) -> bytes:
    """Return the source of a module that holds all of these, for sitecustomize.py to import."""
    table = {
        path.removesuffix(".py").removesuffix("/__init__").replace("/", "."): code
        for path, code in compiled(sources).items()
    }
    return f"MARSHALLED = {marshal.dumps(table)!r}".encode()


def main() -> None:
    """Write the standard library and Guesser for start-up, and what the extras add to both."""
    stock = zipfile.ZipFile(STDLIB)  # which also loads the codec for the names in a zip
    own = follow_imports(START, skip=EXTRAS)
    rehearse_start()
    standard = loaded_standard_files()
    own_extras = follow_imports(EXTRAS, skip=[]) - own
    rehearse_extras()
    standard_extras = loaded_standard_files() - standard
    # A standard package looks for its modules only where it was found itself.
    standard |= {f for f in standard_extras if f"{f.partition('/')[0]}/__init__.py" in standard}

    def read(paths: set[str]) -> dict[str, bytes]:
        return {p: Path(p).read_bytes() if Path(p).exists() else stock.read(p) for p in paths}

    first = {path for path in standard if path.startswith("encodings/")} | {"sitecustomize.py"}
    table = {"_standard_table.py": as_table(read(standard - first))}
    write("python_stdlib.zip", read(first) | table)
    write("guesser.zip", read(own))
    write("extras.zip", read(own_extras | (standard_extras - standard)))


if __name__ == "__main__":
    main()
