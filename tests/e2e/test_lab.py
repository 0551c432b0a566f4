"""The lab's first task, `find`, and its sandbox."""

import pytest
from playwright.sync_api import expect

from guesser.grading.running.world import MODULES
from guesser.logic.settings import Settings
from guesser.ui.messages.tasks import starter
from support.finds import BINARY, ENDLESS, KEEPS_THE_GUESS, UNSTOPPABLE
from support.scenarios import check


@pytest.fixture
def lab(play):
    """Run code in the lab, wait for these words in the status, and return all that it shows."""
    game = play("mode=lab")

    def run(code, words):
        game.run(code)
        game.says(words, timeout=60_000)
        return game.page.get_by_role("main").inner_text()

    return run


def test_reports(lab, open_game):
    page = open_game.page
    shown = lab(starter(Settings("lab", 1)), "as binary search does: 7.")
    check(shown, ["Found 100 of 100", "right, but slow", "50.5", "5.8", "9 too low"], [])
    check(lab(KEEPS_THE_GUESS, "99 of 100"), ["secret 100. It asked 99 again and again"], [])
    bars = page.get_by_role("group", name="failing secret").get_by_role("listitem")
    expect(bars.last).to_contain_text("99 too low")
    shown = lab("print('<b>hi</b>' * 999)\n" + BINARY.replace("//", "/"), "0 of 100")
    check(shown, ["Line 5: TypeError", "<b>hi</b>", "cut to 2,000 characters"], [])


def test_imports_and_mistakes_on_the_trimmed_python(lab):
    modules = f"import {', '.join(MODULES)}, subprocess, getpass\n"
    used = """\
random.choices([1]); random.sample(range(9), 2); functools.singledispatch(abs)
datetime.datetime.now().strftime("%H"); platform.system(); statistics.mean([1, 2.5])
argparse.ArgumentParser().parse_args(); logging.warning("x"); shutil.get_terminal_size()
dataclasses.make_dataclass("A", ["x"])(1); json.dumps(1); pathlib.Path("x").exists()
time.strftime("%H"); string.capwords("a"); textwrap.fill("a"); pprint.pprint(1); os.name
"""
    lab(modules + used + BINARY.replace(" ", "\xa0").replace("\n", "\r\n"), "100 of 100")
    lab("\nimport numpy", "Line 2: The lab has no module named numpy")
    lab("def find(a, b, c):\n\tinput('Number? ')", "0 of 100")
    lab("def find(", "Line 1: SyntaxError")
    check(lab("def find(a, b, c):\n\tfind(a, b, c)", "0 of 100"), ["RecursionError"], [])
    deep = "import sys\nsys.setrecursionlimit(10**6)\ndef find(a, b, c):\n\tfind(a, b, c)"
    check(lab(deep, "0 of 100"), ["RecursionError"], [])


def test_endless_loops_are_stopped_and_the_next_run_works(lab, open_game):
    page = open_game.page
    check(lab(ENDLESS, "still running"), ["endless loop"], [])
    page.get_by_label("Your code").fill(UNSTOPPABLE)
    page.get_by_role("button", name="Run").click()
    page.get_by_label("Your code").fill("the page still answers")
    expect(page.get_by_role("status")).to_contain_text("Running")
    expect(page.get_by_role("status")).to_contain_text("ran too long", timeout=60_000)
    lab("import math\nmath.floor = None\n" + BINARY, "100 of 100")
    lab("import math\nmath.floor(1.5)\n" + KEEPS_THE_GUESS, "99 of 100")


def test_the_code_reaches_neither_storage_nor_the_network(lab, host):
    host.files["probe.js"] = b""
    code = f"""\
import js
from pyodide.code import run_js
def attempt(name, action):
    try:
        action()
        print(name, "reached")
    except Exception:
        print(name, "refused")
def request():
    xhr = js.XMLHttpRequest.new()
    xhr.open("GET", "{host.url}probe.js", False)
    xhr.send()
js.fetch("{host.url}probe.js")
attempt("network", request)
attempt("page", lambda: js.document)
attempt("storage", lambda: js.localStorage)
attempt("database", lambda: js.indexedDB.open("x"))
attempt("caches", lambda: js.caches.keys())
"""
    shown = lab(code + BINARY, "100 of 100").partition("What your code printed")[2]
    assert shown.count("refused") == 5
    assert not any(path == "probe.js" for path, _ in host.sent)


def test_a_large_range(play):
    game = play(f"mode=lab&max={10**20}")
    game.run(BINARY)
    game.says("within 67 guesses, as binary search does: 200", timeout=60_000)
    expect(game.page.get_by_text("a random sample and the sneaky host")).to_be_visible()
