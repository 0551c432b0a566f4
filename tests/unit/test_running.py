"""A program, its dice and the typed lines give a transcript, and nothing else matters."""

import math
import random
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from guesser.grading.jobs import Session
from guesser.grading.running.dice import Dice
from guesser.grading.running.program import Call
from guesser.grading.worker import replay
from guesser.logic.rules import Span

DATACLASS = """\
from __future__ import annotations
from dataclasses import dataclass
import sys
sys.stdout.reconfigure(encoding="utf-8")
@dataclass
class Point:
    "A point."
    x: int
print(Point(1), Point.__doc__)
"""


def run(code, *typed, dice=None, **others):
    return replay(Session(code, dice or Dice(), typed=typed, **others), Span(1, 100))


@pytest.mark.parametrize(
    ("code", "said"),
    [
        (DATACLASS, "Point(x=1) A point.\n"),
        ("import sys\nprint(sys.stdin.readline().strip(), file=sys.stderr)", "typed\n"),
        ("from getpass import getpass\nprint(getpass('? '))", "? typed\n"),
        ("import os, subprocess\nos.system('cls')\nsubprocess.run(['clear'])", "\f\f"),
        ("print('\\033[2J\\033[31mred\\033[0m')", "\fred\n"),
        ("print(1)\nquit()\nprint(2)", "1\n"),
        ("import time\nt = time.time()\nwhile time.time() < t + 2: pass\nprint('on')", "on\n"),
        ("with open('a', 'w') as f: f.write('7')\nprint(open('a').read())", "7\n"),
        ("def f():\n    'Doc.'\nprint(f.__doc__, [n for n in range(3) if n])", "Doc. [1, 2]\n"),
    ],
)
def test_it_runs_as_in_plain_python(code, said):
    screen = run(code, "typed")
    assert ("".join(screen.said), screen.error) == (said, None)


@pytest.mark.parametrize(
    ("code", "kind", "line"),
    [
        ("while True: pass", "endless", 1),
        ("while 1:\n try:\n  while 1: pass\n except: pass", "endless", 3),
        ("def f():\n try:\n  while 1: pass\n finally: f()\nf()", "endless", 3),
        ("import contextlib\nwith contextlib.suppress(BaseException):\n while 1: 0", "endless", 3),
        ("while True: print('again')", "flood", 1),
        ("print('x' * 10**8)", "flood", 1),
        ("for n in range(10**12): pass", "slow", 1),
        ("def f():\n    f()\nf()", "too deep", 2),
        ("import randon", "misspelt module", 1),
        ("import pygame.mixer", "no module", 1),
        ("import pytest", "no module", 1),
        ("from tkinter import *", "no module", 1),
        ("open('scores.txt')", "no file", 1),
    ],
)
def test_limits_and_errors_are_findings(code, kind, line):
    screen = run(code)
    assert (screen.error.kind, screen.error.line) == (kind, line)
    assert len(screen.said[0]) <= 20_000


def test_a_bare_except_does_not_swallow_the_wait_for_a_line():
    screen = run("while True:\n try: int(input('? '))\n except: print('no')", "x")
    assert (screen.said, screen.waiting, screen.error) == (["? ", "no\n? "], True, None)


def test_a_run_changes_nothing_for_the_next():
    depth = sys.getrecursionlimit()
    spoils = "import math, random, builtins, sys\nmath.floor = random.randint = builtins.len = 0"
    assert run(spoils + "\nsys.setrecursionlimit(2000)\nopen('a', 'w')").error is None
    assert run("import math, random\nprint(math.floor(1.5), len('a'))").said == ["1 1\n"]
    assert (math.floor(1.5), sys.getrecursionlimit()) == (1, depth)
    assert run("open('a')").error.kind == "no file"


@given(st.integers() | st.text("abc"))
def test_dice_give_what_python_would_unless_they_are_loaded(seed):
    code = "from random import *\nprint(randint(0, 100), choice('abc'), random(), randint(1, 6))"
    rng = random.Random(seed)
    usual = [rng.randint(0, 100), rng.choice("abc"), rng.random(), rng.randint(1, 6)]
    assert run(code, dice=Dice(seed)).said[0].split() == list(map(str, usual))
    assert run(code, dice=Dice(seed, 0, 100)).said[0].split() == list(map(str, [100, *usual[1:]]))


def test_the_clock_follows_when_lines_were_typed():
    code = "import time\nt = time.time()\ninput()\nprint(round(time.time() - t))"
    assert run(code, "", times=(1000.0, 1012.0)).said[-1] == "12\n"
    code = "from datetime import datetime as d\nt = d.now()\ninput()\nprint((d.now() - t).seconds)"
    assert run(code, "", times=(1e9, 1e9 + 12.5)).said[-1] == "12\n"


def test_each_definition_can_be_called():
    code = "def f(): return 1\ndef f(a, b): return b\ndef g(a, b, c): pass"
    assert run(code).calls == [Call("f()", 1), Call("f(1, 100)", 2)]
    assert [run(code, call=call).returned for call in run(code).calls] == ["1", "100"]
