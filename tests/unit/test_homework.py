"""The homework checker, on beginners' programs and on the model answers with changes planted."""

import ast
import json
import re
from importlib import import_module

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from guesser.grading import checklist, limits
from guesser.grading.homework import check
from guesser.grading.jobs import Session
from guesser.grading.understanding import words
from guesser.grading.worker import replay
from guesser.logic.rules import Answer, Span
from guesser.logic.settings import TASKS, Settings
from guesser.ui.messages import findings, results, tasks
from support.classes import STUCK
from support.homework import FOLDER, ROOT, changed, model, own, planted, shared

HUNDRED = Span(1, 100)


@pytest.mark.parametrize("case", [*shared(), *own(), *planted()], ids=lambda case: case.name)
def test_the_verdict_and_its_proof(case):
    result = check(case.code, case.task, case.span)
    failed = {name: item for name, item in result.items.items() if item.passed is False}
    assert result.verdict == case.verdict, result
    assert "checker failed" not in str(result)
    assert case.failing in (None, list(failed))
    assert (result.score == 1) == (case.verdict == "works") or case.verdict == "unsure"
    if case.worst:
        assert result.notes[-1].values["worst"] == case.worst

    arrived = checklist.from_data(json.loads(json.dumps(result)))
    assert arrived == result
    assert "{" not in results.as_text(arrived, Settings("lab", task=case.task)).partition("|")[0]
    for shown in filter(None, (item.dialogue for item in failed.values())):
        screen = replay(Session(case.code, shown.dice, shown.call, shown.typed), case.span)
        assert [text[:500] for text in screen.said] == [text[:500] for text in shown.said]


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("player_01.py", "won on try 2, but the count says 1"),
        ("player_02.py", "Line 21: The secret can be 100"),
        ("computer_01.py", "It should ask 100 in the end"),
        ("computer_03.py", "It stopped when only"),
        ("computer_11.py", "Line 15: input() gives text"),
        ("player-redrawn", "Line 3: This line runs more than once"),
        ("computer-guess-made-once", "The guess never changes"),
        ("computer-half-the-width", "Line 3: Look at how the midpoint"),
        ("computer-or-always-true", 'The part or "C" is true on its own'),
        ("computer-case-never-matches", 'can never be "C"'),
        ("computer-true-division", "not a whole number"),
        ("computer-read-once", "Line 3: Stopped, because it ran too long"),
        ("player-read-once", "prints without end"),
    ],
)
def test_the_report_names_the_cause(name, said):
    case = next(case for case in [*shared(), *own()] if case.name == name)
    result = check(case.code, case.task, case.span)
    assert said in results.as_text(result, Settings("lab", task=case.task))


@settings(max_examples=15, phases=[Phase.generate])
@given(st.integers(-(10**20), 10**20), st.sampled_from([1, 2, 3, 7, 30, 10**6]), st.integers())
def test_a_right_program_works_on_any_range_with_any_seed(low, size, seed):
    span = Span(low, low + size - 1)
    hides = changed("hot-and-cold", "LOWEST = 0", f"LOWEST = {low}", "= 100", f"= {span.high}")
    seeks = model("three-functions").partition("if __name__")[0]
    seeks += f"reversed_guessing_game({low}, {span.high})"
    assert check(hides, "player", span, seed).verdict == "works"
    assert check(seeks, "computer", span, seed).verdict == "works"


@pytest.mark.parametrize("seed", [23, 31])  # whose first draws from 1 to 100 are 100 and 2
@pytest.mark.parametrize("name", ["yes-no-twice", "one-bound-only", "skips-one-and-plays-again"])
def test_a_random_first_guess_at_an_end_changes_no_verdict(name, seed):
    case = next(case for case in own() if case.name == f"computer-{name}")
    assert check(case.code, case.task, case.span, seed).verdict == case.verdict


def test_above_2000_the_ends_are_still_tried():
    span = Span(1, 10**9)
    never_the_top = changed("play-again", "= 1, top", "= 1, top - 1")
    result = check(never_the_top, "computer", span)
    assert result.items["finds"].finding.values["secret"] == 10**9
    assert result == check(never_the_top, "computer", span)
    hides = changed("hot-and-cold", "= 100", f"= {10**9}")
    assert check(hides, "player", span).items["secret"].finding.values["n"] == 0


def test_an_unsure_item_costs_no_marks():
    finnish = next(case for case in own() if case.name == "player-finnish")
    result = check(finnish.code, finnish.task, finnish.span)
    assert (result.verdict, result.count_of(True), result.score) == ("unsure", 4, 1)


@pytest.mark.parametrize("name", ["reversed_guessing_game2", "revised_reversed_guessing_game"])
def test_a_third_function_with_a_name_of_its_own_is_judged_and_the_name_pointed_out(name):
    code = changed("three-functions", "reversed_guessing_game(min=1, max=100)", f"{name}(min, max)")
    code += f"\ndef reversed_guessing_game():\n    {name}(1, 100)"
    result = check(code, "three-functions", HUNDRED)
    assert (result.verdict, result.count_of(True)) == ("unsure", 4)
    assert result.items["any_range"].finding.values["name"] == name
    faulty = check(code.replace(".upper()", ""), "three-functions", HUNDRED)
    assert faulty.items["small_letters"].passed is False


def test_work_past_the_limit_is_a_doubt_and_no_fault(monkeypatch):
    monkeypatch.setattr(limits, "TURNS_IN_ALL", 300)
    assert check(model("play-again"), "computer", HUNDRED).verdict == "unsure"


@pytest.mark.parametrize("task", list(TASKS)[1:])
def test_each_task_has_words_for_its_checks_and_a_starter_that_is_not_done(task):
    sheet = import_module(f"guesser.grading.tasks.{task.replace('-', '_')}")
    lab = Settings("lab", 1, task=task)
    assert [each.__name__ for each in sheet.CHECKS] == list(tasks.requirements(lab))
    result = check(tasks.starter(lab), task, HUNDRED)
    assert result.verdict == "faulty"
    assert result.score <= 0.8


def test_each_finding_has_a_sentence():
    for file in (ROOT / "guesser/grading").rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            match node:
                case ast.Call(ast.Name("found" | "Finding"), [ast.Constant(kind), *_]):
                    assert kind in findings.SENTENCES or kind == "many left"


@pytest.mark.parametrize("pair", (FOLDER / "replies.txt").read_text("utf-8").splitlines()[1:])
def test_true_replies_pass_in_any_words_and_swapped_ones_never_do(pair):
    code = """import random
n = random.randint(1, 10)
while (G := int(input("> "))) != n:
    print(f"%s" if G < n else f"%s")
print("Yes")"""
    low, high = re.sub(r"\bG\b", "{G}", pair).split("|")
    assert check(code % (low, high), "player", Span(1, 10)).verdict == "works"
    assert check(code % (high, low), "player", Span(1, 10)).verdict != "works"


@pytest.mark.parametrize(
    ("answer", "sure", "lines"),
    [
        (Answer.LOW, True, "Too low!|50 is to small|Go higher|Try a bigger number|Muy bajo|太小了"),
        (Answer.LOW, True, "My number is greater|Your guess is lower than mine|Zu klein"),
        (Answer.HIGH, True, "Too high, guess lower|Your guess should be smaller|Trop grand"),
        (Answer.LOW, False, "Higher!|The number is higher|Low|C'est plus"),
        (None, None, "Too high or too low?|Not too low|Too many guesses|Guess again"),
    ],
)
def test_what_words_say_of_a_guess(answer, sure, lines):
    for line in lines.split("|"):
        assert words.reading(line) == (answer and (answer, sure)), line


@pytest.mark.parametrize(
    "case", [c for c in shared() if c.verdict == "works"], ids=lambda c: c.name
)
def test_a_working_game_is_not_blamed_for_being_the_other_one(case):
    result = check(case.code, "computer" if case.task == "player" else "player", case.span)
    assert result.verdict != "faulty"
    assert result.fits or result.verdict == "works"


@pytest.mark.parametrize("top", [4, 10, 20, 50])
def test_a_question_about_the_top_is_not_taken_for_one_about_the_secret(top):
    assert check(STUCK, "play-again", Span(1, top)).items["finds"].passed is False
