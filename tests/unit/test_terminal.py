import io
import itertools
import subprocess
import sys

import pytest

from guesser import guessing_game, reversed_guessing_game
from guesser.cli import main
from support.scenarios import SCENARIOS, check


@pytest.fixture
def play(monkeypatch, capsys):
    """Run `guesser play`, and return what it printed before each line and after the last."""

    def run(flags, lines, ending=EOFError):
        waiting, printed = list(lines), []

        def type_next(prompt=""):
            printed.append(capsys.readouterr().out + prompt)
            if not waiting:
                raise ending
            return waiting.pop(0)

        monkeypatch.setattr("builtins.input", type_next)
        assert main(["play", *flags.split()]) == 0
        assert not waiting
        return [*printed, capsys.readouterr().out]

    return run


@pytest.mark.parametrize("name", SCENARIOS)
def test_scenario(play, name):
    values, steps = SCENARIOS[name]
    opening = [""] if values["mode"] == "computer" else []
    flags = " ".join(f"--{name} {text}" for name, text in values.items())
    printed = play(flags, opening + [typed for typed, _, _ in steps])
    for reply, (_, wanted, unwanted) in zip(printed[len(opening) + 1 : -1], steps, strict=True):
        check(reply, wanted, unwanted)


def test_the_whole_conversation(play):
    said = play("", ["3", "2", "0", "1,000", "", "lower", "c", "maybe", "Y", "", "l", "=", "no"])
    check(said[0], ["Which game?"], [])
    check(said[1], ["1 or 2"], [])
    check(said[2], ["top of the range"], [])
    check(said[3], ["lowest number, 1, is above the highest, 0"], [])
    check(said[4], ["1 to 1,000", "at most 10 guesses", "Enter"], ["Is it"])
    check(said[6], ["could mean", "Is it 500?"], [])
    check(said[7], ["play again? (Y/N)"], [])
    check(said[-1], ["2 rounds, best 1, average 1.5", "1, 2"], [])


def test_a_seed_repeats_rounds_and_each_is_reviewed(play):
    said = "".join(play("--MODE Player --seed 7", ["41", "y", "give up", "y", "9", "50", "n"]))
    check(said, ["in 1 try", "was 19", "in 2 tries", "Middle was 50", "Lucky guess", "best 1"], [])


@pytest.mark.parametrize("ending", [EOFError, KeyboardInterrupt])
@pytest.mark.parametrize("length", range(11))
def test_leaving_at_any_prompt_prints_the_record(play, ending, length):
    lines = ["2", "2", "", "c", "y", "", "h", "2", "n", "y"][:length]
    assert ("1 round, best 1" if length > 3 else "no rounds won") in play("", lines, ending)[-1]


def test_a_cheat_is_named_once_and_not_recorded(play):
    said = "".join(play("--mode computer --min 0 --max 50", ["", *"HHHHLL", "", "n"]))
    assert said.count("cheat") == 1
    assert "no rounds won" in said


def test_going_on_from_the_first_false_answer(play):
    said = play("--mode computer --max 100", ["", *"LHHHHH", "x", "60", "y", "?"])
    check(said[8], ["not a whole number"], [])
    check(said[9], ['answers 4 ("56 is too high")', "Go on from answer 4?"], [])
    check(said[11], ["(51 + 61) // 2 = 56", "Is it 56?"], [])


@pytest.mark.parametrize(
    ("flags", "lines"),
    [
        ("--mode player --seed 7", lambda n: [*map(str, range(n, 0, -1)), "give up"]),
        ("--mode player --host sneaky", lambda n: [*map(str, range(n)), "give up"]),
        ("--mode computer --strategy linear", lambda n: ["", *"L" * n, *"U" * n]),
    ],
)
def test_the_work_grows_in_step_with_the_moves(play, flags, lines):
    """This counts calls of Python functions. The benchmark has the times."""

    def calls(moves):
        made = itertools.count()
        sys.setprofile(lambda _frame, event, _arg: event == "call" and next(made))
        try:
            play(f"{flags} --max 1000000", lines(moves))
        finally:
            sys.setprofile(None)
        return next(made)

    assert calls(400) < 4.2 * calls(100)


def test_a_range_can_be_completed_by_the_question(play):
    assert "200 to 300" in play("--mode computer --min 200", ["300"])[1]


def test_a_hidden_promise_is_made_when_asked_for(play):
    said = play("--mode computer --max 1000000 --promise off", ["", "l", "p"])
    check("".join(said[:3]), ["P shows my promise"], ["20"])
    check(said[3], ["at most 20 guesses", "Is it 750,000?"], [])


def test_compare_prints_the_table(play):
    check(play("--mode compare", [])[0], ["50.5", "7.48", "5.8", "37"], [])


@pytest.mark.parametrize(
    ("command", "named"),
    [
        ("play --min 10 --max 1", "--min and --max"),
        ("play --max -1,000", "--min and --max"),
        ("play --lies 1 --strategy linear", "linear strategy"),
        ("play --host sneaky --hints on", "--hints"),
        ("play --mode lab", "guesser check"),
        ("build --max 2.5", "--max"),
        ("build --format pdf", "--format"),
        ("serve --port 99999", "--port"),
        ("check nowhere.py", "nowhere.py"),
    ],
)
def test_a_bad_value_exits_with_2_and_is_named(capsys, command, named):
    with pytest.raises(SystemExit) as stopped:
        main(command.split())
    assert stopped.value.code == 2
    assert named in capsys.readouterr().err.splitlines()[-1]


def test_stray_bytes_do_not_crash_a_real_process():
    command = [sys.executable, "-m", "guesser", "play", "--mode", "player", "--seed", "7"]
    done = subprocess.run(command, input=b"\xff\x1b[2J\r\n\xef\xbb\xbf41\r\n", capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"in 1 try" in done.stdout
    assert b"\x1b" not in done.stdout


def test_the_functions_play_one_round_and_read_no_further(monkeypatch, capsys):
    stdin = io.StringIO("\n".join(["41", "42", *"LHLHLL=", *"HHHHLL", "give up", "left over\n"]))
    monkeypatch.setattr("sys.stdin", stdin)
    assert guessing_game(seed=7) == 2
    assert "close" not in capsys.readouterr().out
    assert reversed_guessing_game(1, 100) == 7
    assert reversed_guessing_game(min=0, max=50) is None
    assert guessing_game(host="sneaky") is None
    assert stdin.read() == "left over\n"


@pytest.mark.parametrize(
    ("game", "arguments"),
    [
        (guessing_game, {"min": 10, "max": 1}),
        (guessing_game, {"max": 2.5}),
        (guessing_game, {"max": True}),
        (guessing_game, {"max": 10**5000}),
        (guessing_game, {"host": "sneaky", "hints": True}),
        (reversed_guessing_game, {"strategy": "psychic"}),
        (reversed_guessing_game, {"lies": 4}),
        (reversed_guessing_game, {"seed": [1]}),
    ],
)
def test_bad_arguments_raise_value_error(game, arguments):
    with pytest.raises(ValueError, match=list(arguments)[-1]):
        game(**arguments)
