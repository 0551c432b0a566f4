"""The layers, and the places that must be kept in step by hand."""

import ast
import json
import re
import sys
import tomllib
from pathlib import Path

from guesser.publish.bytecode import browser_sources
from guesser.publish.runtime import node_modules
from guesser.ui.options import OPTIONS

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "index.html").read_text("utf-8")


def imports(file):
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_the_layers():
    pure = {"collections", "dataclasses", "enum", "fractions", "functools", "math", "typing"}
    for file in (ROOT / "guesser").rglob("*.py"):
        path = file.relative_to(ROOT / "guesser").as_posix()
        for name in imports(file):
            top = name.partition(".")[0]
            if path.startswith("logic/"):
                assert top in pure or name.startswith(("guesser.logic.", "random.Random")), path
            elif path.startswith("ui/dom/"):
                assert not re.match(r"guesser\.(ui\.(console|conversation)|publish)", name), path
            else:
                assert not name.startswith("guesser.ui.dom"), path
                assert top in sys.stdlib_module_names | {"guesser"}, path
        if path.startswith("logic/"):
            assert not re.search(r"\b(print|input|open)\(|Random\(\)", file.read_text("utf-8"))


def test_pyscript_toml_lists_exactly_the_browsers_modules():
    config = tomllib.loads((ROOT / "pyscript.toml").read_text("utf-8"))
    assert config["files"] == {f"./{path}": f"./{path}" for path in browser_sources()}
    assert "packages" not in config


def test_the_cdn_serves_the_pinned_versions():
    pinned = json.loads((ROOT / "package.json").read_bytes())["dependencies"]
    text = PAGE + (ROOT / "pyscript.toml").read_text("utf-8")
    assert set(re.findall(r"/npm/(@?[^@]+)@([^/]+)/", text)) == set(pinned.items())
    site = json.loads(re.search(r'id="site">(.*?)</script>', PAGE, re.S)[1])
    for url, size in site["downloads"].items():
        assert (node_modules() / "pyodide" / url.rpartition("/")[2]).stat().st_size == size


def test_the_form_offers_the_schemas_settings():
    assert set(re.findall(r'id="set-\w+" name="(\w+)"', PAGE)) == set(OPTIONS) - {"mode", "embed"}
    for name, choices in re.findall(r'<select [^>]*name="(\w+)"(.*?)</select>', PAGE, re.S):
        read = [OPTIONS[name].read(value) for value in re.findall(r'value="(\w+)"', choices)]
        assert len(set(read)) == len(read) > 1


def test_links_between_the_docs_lead_somewhere():
    for doc in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]:
        for target in re.findall(r"\]\((?!http)([^)#?]+)", doc.read_text("utf-8")):
            assert (doc.parent / target).exists(), (doc.name, target)
