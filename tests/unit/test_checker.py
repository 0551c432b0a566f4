"""The homework checker, on beginners' programs and on the model answers with changes planted."""

import gc
import json
import re
import subprocess
import sys

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from guesser.homework import checker, limits, report
from guesser.homework.assignment import Assignment
from guesser.homework.files import Source
from guesser.homework.jobs import Replay
from guesser.homework.jobs.replaying import replay
from guesser.homework.marking.submissions import submissions_at
from guesser.homework.result import from_data
from guesser.homework.running.terminal import Terminal
from guesser.homework.sheets import SHEETS
from guesser.homework.work import Work
from guesser.logic.rules import Span
from support.classes import STUCK
from support.homework import (
    FOLDER,
    HUNDRED,
    changed,
    check,
    hard,
    model,
    own,
    planted,
    report_on,
    shared,
)
from support.trimmings import TRIMMINGS, trimmed

pytestmark = pytest.mark.filterwarnings("ignore:.*randrange:DeprecationWarning")  # a student's
CASES = {case.name: case for case in [*shared(), *own(), *planted()]}


def report_of(name):
    if name in CASES:
        return report_on(*CASES[name][1:4])
    file, row = next(each for each in hard() if each[0].name == name)
    return report_on(file.read_text("utf-8"), row["task"], Span(int(row["low"]), int(row["high"])))


@pytest.mark.thorough
@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_the_verdict_and_its_proof(case):
    result = check(case.code, case.task, case.span)
    failed = {name: item for name, item in result.items.items() if item.passed is False}
    assert result.verdict == case.verdict, result
    assert "lost its way" not in str(result)
    assert case.failing in (None, list(failed))
    assert (result.score == 1) == (case.verdict == "works")
    if case.worst:
        assert result.notes[-1].values["worst"] == case.worst

    arrived = from_data(json.loads(json.dumps(result)))
    assert arrived == result
    assert "{" not in report.as_text(arrived, Assignment(case.task, case.span)).partition("|")[0]
    for shown in filter(None, (item.dialogue for item in failed.values())):
        screen = replay(Replay(Source(case.code), shown.dice, shown.call, shown.typed), case.span)
        assert [text[:500] for text in screen.said] == [text[:500] for text in shown.said]


@pytest.mark.thorough
@pytest.mark.parametrize("trimming", TRIMMINGS)
def test_a_working_program_is_not_blamed_for_its_trimmings(trimming):
    playable = [c for c in shared() if c.verdict == "works" and c.span.size < 200]
    cases = [case for case in playable if not check(case.code, case.task, case.span).warning]
    verdicts = {c.name: check(trimmed(c.code, trimming), c.task, c.span).verdict for c in cases}
    assert len(verdicts) > 10
    assert [name for name, verdict in verdicts.items() if verdict != "works"] == []


@pytest.mark.parametrize(("file", "row"), list(hard()), ids=lambda each: getattr(each, "name", ""))
def test_programs_that_are_easy_to_misjudge(file, row):
    assignment = Assignment(row["task"], Span(int(row["low"]), int(row["high"])))
    result = checker.check(Work(submissions_at(file)[0].source, assignment))
    assert result.verdict in row["verdict"].split(" or ")
    assert not row["fails"] or result.items[row["fails"]].passed is False
    assert result.count_of(False) <= 2


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("player_01.py", "won on try 2, but the count says 1"),
        ("player_02.py", "Line 21: The secret can be 100"),
        ("player-top-left-as-text", "Line 3: input() gives text. Use int()"),
        ("computer-random-guess-skips-a-number", "was too low, line 9 set low to"),
        ("computer-bound-goes-into-another-name", "Line 6: Did you mean high?"),
        ("computer-answer-goes-into-another-name", "Line 5: Did you mean reply?"),
        ("player-local-count-misspelt", "Did you mean trie?"),
        ("player-same-test-twice", "Line 7: This line makes the same comparison"),
        ("player-break-outside-its-if", "Line 9: This line ends the loop after one pass"),
        ("computer-break-outside-its-if", "Line 11: This line ends the loop after one pass"),
        ("player-count-far-from-its-word", "Is the right guess counted as well?"),
        ("player-shows-each-secret-and-draws-another", "Line 3: This line runs more than once"),
        ("computer-guess-ignores-its-bounds", "After 10 was too high, line 3 set guess to 10."),
        ("computer-one-key-misspelt-and-a-bound-kept", "Line 8: It asked 99 again and again."),
        ("player-only-low-guesses-are-counted", "8 as its limit on tries, but it takes try 9"),
        ("player-says-what-is-left-too-early", 'Line 9: It says "Too low. 1 left", but the round'),
        ("computer-one-sign-is-left-to-else-and-no-halving", "Line 3 makes the guess 101"),
        ("player-last-guess-is-not-tested", "The last guess is read, but the round ends"),
        ("player-has-no-loop", "The program has no loop."),
        ("player-cheers-a-high-guess", 'Line 5: The guess 50 is wrong, but it says "You win!"'),
        ("player-no-import", "Is the line import random missing"),
        ("player-starts-on-a-secret", "The secret is 1, and the round ends before"),
        ("player-announces-more-than-it-draws", "never 100. It is drawn from 1 to 10, but should"),
        ("computer-stops-short-and-then-picks-a-word", "Line 2: It stopped when only"),
        ("computer-read-once", "Line 3: This loop tests a, but goes round without reading"),
        ("computer-guess-is-indented-too-far", "Line 6: This line sets guess, but it has not run"),
        ("computer-index-is-a-float", "Line 3: / gives a float."),
        ("player-count-belongs-to-the-file", "Hint: tries is set in another part"),
        ("computer-crashes-behind-a-menu", "Line 2: NameError"),
        ("player-loop-test-is-backwards", "Line 3: After the wrong guess, this test ends"),
        ("computer-no-new-guess-for-the-last-number", "was too low, guess was still"),
        ("computer_01.py", "The secret is 100, but it never asks"),
        ("computer_03.py", "It stopped when only"),
        ("computer_11.py", "Line 15: input() gives text"),
        ("player-redrawn", "Line 3: This line runs more than once"),
        (
            "player-says-ten-gives-nine",
            "announces 10 as its limit on tries, but the round ends after try 9",
        ),
        ("player-one-try-short-and-any-answer-goes-on", "5 as its limit on tries, but the round"),
        ("computer-asks-for-a-top-and-crashes-on-a-key", "up to which number? 100"),
        ("computer-guesses-again-after-one-answer-only", "The guess never changes"),
        ("computer-one-dead-key-among-numbers", "Line 6: == only compares"),
        ("player-misspelt-where-it-is-also-set", "Line 7: Did you mean guesses?"),
        ("computer-counts-but-has-no-limit", "It stopped with 2 numbers still possible"),
        ("computer-guess-made-once", "The guess never changes"),
        ("computer-half-the-width", "Line 3 makes the guess"),
        ("computer-or-always-true", '"C" alone is always true'),
        ("always_true.py", "| Is it 50? H"),
        ("count_is_fixed.py", "tries has the right count"),
        ("guess_not_compared.py", "Line 11: This guess is never tested"),
        ("guess_not_shown.py", "Put an f before"),
        ("too_few_guesses.py", "Line 3: Its own limit"),
        ("computer-case-never-matches", 'can never be "C"'),
        ("computer-lower-never-called", "Line 4: Without brackets, .lower gives no text"),
        ("player-reads-twice-after-too-low", "Line 7: This guess goes into g, and is never"),
        ("computer-read-once", "Line 3: Stopped, because it ran too long"),
        ("computer-blind-and-alone", "limit on guesses stops it after guess 5"),
        ("bounds_reset.py", "After 50 was too high, line 7 set high to 100."),
        ("bound_never_set.py", "Line 11: == only compares"),
        ("halves_with_slash.py", "Line 8: It asked 50.5"),
        ("no_brackets.py", "Line 7: Python divides before it adds"),
        ("too_few_guesses.py", "limit on guesses stops it after guess 6"),
        ("keys_in_other_case.py", 'The screen offers "H", but the code only takes "h"'),
        ("guess_never_changes.py", "Line 19: This guess goes into gues"),
        ("second_read_is_text.py", "Line 19: input() gives text. Use int()"),
        ("misspelt_again.py", "Did you mean again?"),
        ("count_is_the_secret.py", "That number is the secret"),
        ("refuses_zero.py", "Line 7: 0 belongs to the range"),
        ("starts_at_one.py", "The draw starts at 1"),
        ("hints_never_reached.py", "Line 19: This text is never printed"),
    ],
)
def test_the_report_names_the_cause_once(name, said):
    assert report_of(name).count(said) == 1


@pytest.mark.parametrize(
    "name",
    [
        "player-number-joined-to-a-message",
        "player-hangs-ten-away",
        "player-only-its-reading-has-a-loop",
    ],
)
def test_a_likely_cause_that_is_not_the_cause_is_no_hint(name):
    assert "Hint:" not in report_of(name)


@pytest.mark.parametrize("name", ["second_read_is_text.py", "bounds_reset.py", "misspelt_again.py"])
def test_plain_python_prints_the_dialogue_of_a_failure(name):
    file, row = next(each for each in hard() if each[0].name == name)
    code = file.read_text("utf-8")
    shown = check(code, row["task"], Span(int(row["low"]), 100)).first_problem.dialogue
    if shown.secret is not None:
        code = re.sub(r"random\.randint\(.*?\)", str(shown.secret), code)
    typed = "".join(f"{line}\n" for line in shown.typed)
    plain = subprocess.run(
        [sys.executable, "-c", code], input=typed, capture_output=True, text=True
    )
    assert plain.stdout == "".join(shown.said)


@pytest.mark.thorough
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


def test_a_doubt_is_never_full_marks_and_an_answer_settles_it():
    code, span = CASES["player-basque"].code, Span(1, 10)
    result = check(code, "player", span)
    assert (result.verdict, result.score, result.at_most) == ("unsure", 0.75, 1)
    assert "leaves that to your teacher" in report.status(result).detail
    query = result.items["replies"].query
    assert (query.one, query.other) == ("Handiegia", "Txikiegia")
    assert check(code, "player", span, answers={query.name: "Txikiegia"}).score == 1
    wrong = check(code, "player", span, answers={query.name: "Handiegia"})
    assert wrong.items["replies"].passed is False


def test_keys_that_only_unknown_words_explain_are_asked_about():
    code = """
low, high = 1, 100
while (key := input(f"{(low + high) // 2}? t: txikiegia, g: handiegia, z: zuzen ")) != "z":
    if key == "t": low = (low + high) // 2 + 1
    if key == "g": high = (low + high) // 2 - 1
"""
    query = check(code, "computer").items["finds"].query
    assert check(code, "computer").verdict == "unsure"
    verdicts = [check(code, "computer", answers={query.name: key}).verdict for key in "tg"]
    assert verdicts == ["works", "faulty"]


def test_a_failed_item_earns_up_to_half_by_the_secrets_that_it_gets_right():
    assert check(STUCK, "computer").items["finds"].points == pytest.approx(0.335)
    assert check(*CASES["computer-guess-made-once"][1:4]).items["finds"].points == pytest.approx(
        0.005
    )


def test_a_count_that_is_not_given_is_worth_nothing_either_way():
    silent = changed(
        "hot-and-cold", "in {tries} ", "in some ", "{'try' if tries == 1 else 'tries'}", "goes"
    )
    assert check(silent, "player", Span(0, 100)).items["count"][4:6] == (0, 0)
    assert check(silent.replace("(LOWEST,", "(1,"), "player", Span(0, 100)).score < 7 / 8


def test_unsuccessful_tries_are_not_the_count():
    code = changed(
        "hot-and-cold",
        "tries = 1",
        "tries = 0",
        "You won the game in {tries} ",
        "Correct after {tries} unsuccessful ",
    )
    assert check(code, "player", Span(0, 100)).verdict == "works"


def test_a_function_that_has_ended_keeps_its_last_values_in_the_table():
    inside = "".join(f"    {line}\n" for line in CASES["player-has-no-loop"].code.splitlines())
    shown = check(f"def play():\n{inside}play()", "player").items["wins"].dialogue
    assert shown.variables[-1] == {"goal": str(shown.secret)}


@pytest.mark.parametrize("task", ["play-again", "hot-and-cold"])
def test_a_check_leaves_no_runs_for_the_collector_which_would_hold_up_a_typed_line(task):
    def runs_in_memory():
        return sum(type(each) is Terminal for each in gc.get_objects())

    gc.collect()
    gc.disable()
    try:
        before = runs_in_memory()
        check(model(task), task, Span(0, 100))
        assert runs_in_memory() <= before + 1  # the world remembers the last
    finally:
        gc.enable()


def test_a_sheet_with_its_own_range_never_speaks_of_settings():
    code = changed("hot-and-cold", "randint(LOWEST, HIGHEST)", "randint(0, 10)")
    assert "Settings" not in report_on(code, "player", Span(0, 100))  # which its screen announces
    code = changed("hot-and-cold", "HIGHEST = 100", "HIGHEST = 10")
    assert "Settings" in report_on(code, "player", Span(0, 100))
    assert "Settings" not in report_on(code, "hot-and-cold")


def test_a_syntax_error_blames_only_the_function_that_it_is_in():
    code = CASES["three-functions-two-definitions"].code.replace("min > max:", "min > max")
    outcomes = [item.passed for item in check(code, "three-functions").items.values()]
    assert outcomes == [None, None, False, None, None]


@pytest.mark.parametrize(
    ("ending", "said"),
    [
        ("gessing_game()", "Run stops with an error. Line"),
        ('if __name__ == "main":\n    guessing_game()', "Run starts nothing"),
    ],
)
def test_right_functions_that_run_does_not_start_are_not_called_a_working_program(ending, said):
    result = check(model("three-functions").partition("if __name__")[0] + ending, "three-functions")
    assert result.score == 1
    assert said in report.status(result).detail


def test_a_linear_search_of_a_million_is_told_of_the_range():
    code = CASES["computer-counting-up"].code.replace("101", "1_000_001")
    said = report_on(code, "computer", Span(1, 10**6))
    assert "Unsure" in said
    assert "The range 1 to 1,000,000 is too large" in said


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
    monkeypatch.setattr(limits, "STEPS_IN_ALL", 30_000)
    assert check(model("play-again"), "computer", HUNDRED).verdict == "unsure"


@pytest.mark.parametrize("task", list(SHEETS)[1:])
def test_an_untouched_starter_earns_nothing(task):
    result = check(Assignment(task, HUNDRED).starter + "# My own work", task)
    assert (result.verdict, result.score) == ("faulty", 0)


def test_nor_does_a_teachers_own_starter():
    assignment = Assignment("computer", HUNDRED, own_starter=STUCK)
    assert checker.check(Work(Source(STUCK), assignment)).score == 0
    assert checker.check(Work(Source(model("play-again")), assignment)).score == 1


@pytest.mark.thorough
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


@pytest.mark.thorough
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
