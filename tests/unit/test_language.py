"""Every sentence goes through gettext, whole and with named values."""

import ast
import io
import re
import string

import pytest

from guesser.cli import main
from guesser.text import language
from support.generated import ROOT, catalogue
from support.pseudo import Brackets, untranslated
from support.scenarios import SCENARIOS

SENTENCES = [message.id for message in catalogue() if message.id]

# Text in the sources that looks like words, but is for programs or programmers.
NOT_FOR_USERS = re.compile(
    "Working files|Submitted files|Total Pts|Submission Field|Did you mean\\.|"
    r"Guesser needs Python 3|not what this format|is not in|stored in another tab|not attempted"
    r"|import sys|No such file|argument must be str|import argparse|guess := "
    r"|utf-8|This copy of Guesser includes|a text seed|<\w|const SITE"
)


def forms(sentence):
    return [sentence] if isinstance(sentence, str) else sentence


def test_values_have_names_and_counts_have_plural_forms():
    for sentence in SENTENCES:
        places = [
            {p for _, p, *_ in string.Formatter().parse(f) if p is not None}
            for f in forms(sentence)
        ]
        assert all(name.isidentifier() for name in places[0]), sentence
        assert places[0] == places[-1], sentence
        assert "count" not in places[0] or len(places) == 2, sentence


def test_no_sentence_in_the_package_bypasses_the_catalogue():
    known = {form for sentence in SENTENCES for form in forms(sentence)}
    for file in (ROOT / "guesser").rglob("*.py"):
        if file.name in (
            "words.py",
            "vocabulary.py",
            "imports.py",
            "wording.py",
        ):  # what students' programs say or import
            continue
        nodes = list(ast.walk(ast.parse(file.read_bytes())))
        docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
        for node in set(nodes) - docstrings:
            text = node.value if isinstance(node, ast.Constant) else None
            if isinstance(text, str) and re.search(r"[A-Z][a-z]* [a-z]+|[a-z]+ [a-z]+[.?!]", text):
                assert text in known or NOT_FOR_USERS.search(text), (file.name, text)


@pytest.mark.parametrize("name", [*SCENARIOS, "compare"])
def test_all_that_the_terminal_says_is_translated(monkeypatch, capsys, name):
    values, steps = SCENARIOS.get(name, ({"mode": "compare"}, []))
    lines = ["", "?", *(typed for typed, _, _ in steps), "1", "give up", "n", "n"]
    monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(lines)))
    monkeypatch.setattr(language, "catalogue", Brackets())
    assert main(["play", *(f"--{flag}={text}" for flag, text in values.items())]) == 0
    said = capsys.readouterr().out
    assert "«" in said
    assert untranslated(said) == []


def test_no_sentence_in_the_scripts_bypasses_the_catalogue():
    for file in (ROOT / "static/js").rglob("*.js"):
        code = re.sub(r"(?sm)/\*.*?\*/|(^|\s)// [^\n]*", "", file.read_text("utf-8"))
        bare = re.findall(r"""(?<!_\()["'`][A-Z][a-z]* [a-z]+ [^"'`]*[.?!]""", code)
        assert bare == [], file.name
