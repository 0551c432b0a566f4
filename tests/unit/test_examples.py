"""The model answers, played against the package on every secret."""

import ast
import builtins
import random
import re
import runpy
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

from guesser import guessing_game, reversed_guessing_game
from guesser.publish.sources import browser_sources, page_files
from support.scenarios import check

EXAMPLES = Path(__file__).parents[2] / "examples"
FIXED = re.compile(
    r"Too low!|Too high!|Oooh you're close!|Not even close!|You won the game in \d+ tr\w+"
    r"|Is it -?\d+\?|I guessed it in \d+ guess\w*|cheat"
)


def load(name):
    return runpy.run_path(str(EXAMPLES / name))


@pytest.fixture
def talk(monkeypatch, capsys):
    """Play a game with a function that replies to what was said. Return the fixed wording."""

    def play(game, reply):
        said = []

        def read(prompt=""):
            said.append(capsys.readouterr().out + prompt)
            return reply(said[-1])

        monkeypatch.setattr(builtins, "input", read)
        result = game()
        return [FIXED.findall(text) for text in [*said, capsys.readouterr().out]], result

    return play


def typing(lines):
    waiting = iter(lines)
    return lambda _said: str(next(waiting))


def truthful(secret):
    def reply(said):
        guess = int(re.search(r"Is it (-?\d+)", said)[1])
        return "C" if guess == secret else "l" if guess < secret else "H"

    return reply


def test_hot_and_cold_says_what_the_package_says(talk, monkeypatch):
    example = load("hot_and_cold.py")["main"]
    package = partial(guessing_game, 0, 100, hints=True)
    for secret in range(101):
        drawn = []
        monkeypatch.setattr(random, "randint", lambda *ends, n=secret, d=drawn: d.append(ends) or n)
        monkeypatch.setattr(random.Random, "randint", lambda *_, n=secret: n)
        wrong = [guess for guess in range(101) if guess != secret]
        for lines in ([secret], ["abc", "", -1, 101, *wrong, secret]):
            assert talk(example, typing(lines))[0] == talk(package, typing(lines))[0]
        assert set(drawn) == {(0, 100)}


def test_guessing_game_says_what_the_package_says(talk, monkeypatch):
    example = load("three_functions.py")["guessing_game"]
    for secret in range(1, 101):
        monkeypatch.setattr(random, "randint", lambda *ends, n=secret: ends == (1, 100) and n)
        monkeypatch.setattr(random.Random, "randint", lambda *_, n=secret: n)
        lines = ["x", *(guess for guess in range(1, 101) if guess != secret), secret]
        assert talk(example, typing(lines)) == talk(guessing_game, typing(lines))


@pytest.mark.parametrize("ends", [(), (1, 128), (-25, 25), (5, 5)])
def test_reversed_guessing_game_asks_what_the_package_asks(talk, ends):
    example = partial(load("three_functions.py")["reversed_guessing_game"], *ends)
    package = partial(reversed_guessing_game, *ends)
    low, high = ends or (1, 100)
    # Halves lie between two numbers, so answers about them end in the cheat notice.
    for secret in [n / 2 for n in range(2 * low - 1, 2 * high + 2)]:
        said, guesses = talk(example, truthful(secret))
        assert (said, guesses) == talk(package, truthful(secret))
        assert (guesses is None) == (said[-1] == ["cheat"]) == (secret % 1 != 0)


@pytest.mark.parametrize("top", [1, 100, 128])
def test_play_again_asks_what_the_package_asks(talk, top):
    example = partial(load("play_again.py")["play_round"], top)
    for secret in range(top + 2):
        package = talk(partial(reversed_guessing_game, 1, top), truthful(secret))
        assert talk(example, truthful(secret)) == package


def test_play_again_as_a_program():
    lines = ["abc", "0", "²", "3", "x", "=", "maybe", "y", "h", "h", "Yes", "l", "c", "N"]
    command = [sys.executable, "-X", "utf8", EXAMPLES / "play_again.py"]
    said = subprocess.check_output(command, input="\n".join(lines), encoding="utf-8")
    assert said.count("Please type") == 5
    check(said, ["in 1 guess!", "cheat", "in 2 guesses!"], [])
    assert said.endswith("Rounds won: 2. Guesses per round: [1, 2]\n")


@pytest.mark.parametrize(
    ("name", "most"), [("play_again.py", 60), ("hot_and_cold.py", 50), ("three_functions.py", 90)]
)
def test_each_is_short_plain_safe_to_import_and_kept_from_the_browser(name, most, capsys):
    source = (EXAMPLES / name).read_text("utf-8")
    assert len(source.splitlines()) <= most
    imports = [n for n in ast.walk(ast.parse(source)) if isinstance(n, ast.Import | ast.ImportFrom)]
    assert {ast.unparse(node) for node in imports} <= {"import random"}
    load(name)
    assert capsys.readouterr().out == ""
    assert not any(
        b"low = guess + 1" in data for data in (browser_sources() | page_files()).values()
    )
