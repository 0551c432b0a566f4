import pytest

from guesser.cli import main
from guesser.grading.grader import grade
from guesser.logic.rules import Span
from guesser.ui.messages import lab
from support.finds import BINARY, ENDLESS, KEEPS_THE_GUESS, UNSTOPPABLE
from support.scenarios import check

HUNDRED = Span(1, 100)


def report_on(code, span=HUNDRED):
    return lab.as_text(grade(code, span), span)


def test_binary_search_scores_1_and_the_starter_scores_what_it_finds_in_7():
    check(report_on(BINARY), ["Found 100 of 100", "7      5.8", "Score: 1"], ["failed"])
    check(report_on(lab.STARTER), ["Found 100 of 100", "100     50.5", "Score: 0.07"], [])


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
        ("import nowhere", ["Line 1: The lab has no module named nowhere", "bisect"]),
        ("x = 1\nx = input()", ["Line 2: The lab does not use input()", "ask(n)"]),
        ("if 1:\n        x = 1\n\ty = 2", ["Line 3", "mixes tabs and spaces"]),
        ("x = “L”", ["Line 1", "U+201C"]),
        ("#" * 20_001, ["too long: 20,000"]),
        (ENDLESS, ["secret 1. It was still running", "endless loop", "after 1 of 100"]),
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


@pytest.mark.parametrize(
    ("contents", "status", "words"),
    [
        (BINARY.encode("utf-16"), 0, "Found 50 of 50"),
        (("# é\n" + BINARY).encode("cp1252"), 0, "Found 50 of 50"),
        (BINARY.encode("utf-8-sig"), 0, "Found 50 of 50"),
        (("\ufeff" + BINARY).encode("utf-16-be"), 0, "Found 50 of 50"),
        (BINARY.replace("guess", "número").encode(), 0, "Found 50 of 50"),
        (
            BINARY.replace("guess", "número").replace(" ", "\xa0").encode("cp1252"),
            0,
            "Found 50 of 50",
        ),
        (("print('€ é')\n" + BINARY).encode("cp1252"), 0, "| € é"),
        (KEEPS_THE_GUESS.encode(), 1, "secret 50. It asked 49 again and again"),
        (UNSTOPPABLE.encode(), 1, "endless loop"),
        (b"import os\nos._exit(0)", 1, "no report"),
        (b"\0\1\2", 1, "did not run"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_guesser_check(tmp_path, capsys, monkeypatch, contents, status, words):
    if words == "endless loop":
        monkeypatch.setattr("guesser.grading.child.SECONDS_UNTIL_KILLED", 1)
    (tmp_path / "mine.py").write_bytes(contents)
    assert main(["check", str(tmp_path / "mine.py"), "--max", "50"]) == status
    assert words in capsys.readouterr().out


def test_the_help_warns_of_rights(capsys):
    with pytest.raises(SystemExit):
        main(["check", "--help"])
    assert "your own rights" in " ".join(capsys.readouterr().out.split())
