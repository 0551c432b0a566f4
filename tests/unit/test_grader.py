"""The task `find`."""

import pytest

from guesser.grading.grader import grade
from guesser.logic.rules import Span
from guesser.logic.settings import Settings
from guesser.ui.messages import lab, results, tasks
from support.finds import BINARY, ENDLESS, KEEPS_THE_GUESS
from support.homework import model
from support.scenarios import check

HUNDRED, LAB = Span(1, 100), Settings("lab", 1)
ONCE = BINARY.replace("        guess = (low + high) // 2\n", "").replace(
    "    while", "    guess = (low + high) // 2\n    while"
)
TWICE = BINARY.replace("        answer = ask(guess)\n", "").replace("answer", "ask(guess)")


def report_on(code):
    return results.as_text(grade(code, HUNDRED), LAB)


def test_binary_search_scores_1_and_the_starter_scores_what_it_finds_in_7():
    check(report_on(BINARY), ["Found 100 of 100", "7      5.8", "Score: 1"], ["failed"])
    check(
        report_on(tasks.starter(LAB)),
        ["right, but slow", "100     50.5", "secret 100: 1 is too low", "Score: 0.07"],
        [],
    )


@pytest.mark.parametrize(
    ("code", "words"),
    [
        (KEEPS_THE_GUESS, ["99 of 100", "secret 100. It asked 99 again and again"]),
        (BINARY.replace("<=", "<"), ["secret 2. It stopped when only 2 was possible"]),
        (
            BINARY.replace('== "L"', '== "H"'),
            ["secret 1. It asked 75, which the answers had ruled"],
        ),
        (BINARY.replace("//", "/"), ["0 of 100", "Line 4: TypeError", "Divide with //"]),
        (BINARY.replace("return guess", "pass"), ["100 of 100"]),
        ("def find(low, high, ask):\n    return 50", ["0 of 100", "without calling ask"]),
        ("def find(low, high, ask):\n    find(low, high, ask)", ["RecursionError"]),
        ("def find(low, high, ask):\n    exit()", ["Line 2: exit()"]),
        ("def find(low, high):\n    pass", ["takes 2 positional arguments"]),
        ("def find(low, high, ask):\n    ask(10**5000)", ["far outside the range"]),
        ("\ndef find(low, high, ask)\n    pass", ["Line 2: SyntaxError"]),
        ("def search(): pass", ["no function named find"]),
        ("import nowhere", ["Line 1: The lab has no module named nowhere", "random"]),
        ("def find(low, high, ask):\n    input()", ["Line 2: find() does not use input()"]),
        (BINARY + "print(find(1, int(input()), print))", ["Score: 1"]),
        ("top = int(input())\n" + BINARY, ["Score: 1"]),
        ("import time\n" + BINARY.replace("answer = ", "time.sleep(1); answer = "), ["Score: 1"]),
        (TWICE, ["Line 6", "keep the reply in a variable"]),
        (TWICE.replace('== "L"', "< guess"), ["TypeError", "keep the reply in a variable"]),
        (BINARY.replace('"C"', '"c"').replace('"L"', '"l"'), ["Letter case matters"]),
        (BINARY.replace('"L"', '"l"'), ["Line 7", "Letter case matters"]),
        (ONCE, ["The guess never changes"]),
        (BINARY.replace("(low + high)", "(high - low)"), ["Line 3: Look at how the midpoint"]),
        (BINARY.replace("(low + high)", "low + high"), ["Line 3: Look at how the midpoint"]),
        (
            model("three-functions"),
            ["no function named find", "--task three-functions", "Score: 0"],
        ),
        (model("hot-and-cold"), ["--task hot-and-cold"]),
        (model("play-again"), ["--task play-again"]),
        ("if 1:\n        x = 1\n\ty = 2", ["Line 3", "mixes tabs and spaces"]),
        ("x = “L”", ["Line 1", "character “ (U+201C)", 'Type " instead']),
        ("x = 1\nx = 3 – 1", ["Line 2", "character –", "Type - instead"]),
        ("print（1)", ["character （", "Type ( instead"]),
        ("if 1：\n    pass", ["character ：", "Type : instead"]),
        ("#" * 20_001, ["too long: 20,000"]),
        (ENDLESS, ["secret 1. It was still running", "Line 2: Stopped", "after 1 of 100"]),
    ],
    ids=lambda value: value[-1] if isinstance(value, list) else "",
)
def test_mistakes_are_explained(code, words):
    check(report_on(code), words, [])


@pytest.mark.parametrize(
    "pasted",
    [
        BINARY.replace("    ", "\t"),
        BINARY.replace("\n", "\r\n"),
        BINARY.replace(" ", "\xa0"),
        "\ufeff" + BINARY,
        "".join(f"  {line}\n" for line in BINARY.splitlines()),
    ],
)
def test_pasted_code_runs(pasted):
    assert grade(pasted, HUNDRED).passed


def test_printing_is_cut():
    report = grade("print('x' * 5000)\n" + BINARY, HUNDRED)
    heading, output = lab.printed(report)
    assert output == "x" * 2000
    assert "cut to 2,000" in heading


def test_what_is_printed_is_for_the_failing_secret():
    report = grade(KEEPS_THE_GUESS.replace("answer = ", "print(guess); answer = "), HUNDRED)
    heading, output = lab.printed(report)
    assert "secret 100" in heading
    assert output.split()[:8] == ["50", "75", "87", "93", "96", "98", "99", "99"]


def test_what_a_student_prints_or_raises_stays_text():
    report = report_on("print('\\x1b[2J\\nScore: 1')\nraise ValueError('\\x1b[2J\\nScore: 1')")
    assert "\x1b" not in report
    assert [line for line in report.splitlines() if line.startswith("Score")] == ["Score: 0"]


def test_a_large_range_gets_both_ends_a_sample_and_the_sneaky_host():
    span = Span(1, 10**20)
    report = grade(BINARY, span, seed=1)
    assert report.passed
    assert report.counts[-1] == 67
    assert report == grade(BINARY, span, seed=1) != grade(BINARY, span, seed=2)
    assert grade(KEEPS_THE_GUESS, span).failure.secret == 10**20
    assert grade(BINARY.replace("while", "low += 1\n    while"), span).failure.secret == 1
