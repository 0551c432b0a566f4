import pytest

from guesser.logic.computer_round import ComputerRound
from guesser.logic.rules import Span
from guesser.theory.diagnosis import Cause, diagnose
from guesser.ui.messages.diagnosis import explain
from guesser.ui.parsing import parse_answer


@pytest.mark.parametrize(
    ("answers", "number", "cause", "false", "unclear", "words"),
    [
        ("LLLLLLL", 150, Cause.OUT_OF_RANGE, (), False, "outside the range"),
        ("LHHHHH", None, Cause.NOT_WHOLE, (), False, "not a whole number"),
        ("LLLLLLL", 30, Cause.SWAPPED, (0, 1, 2, 3, 4, 5, 6), False, "swapped"),
        ("LHHHHH", 51, Cause.DENIED, (5,), False, "I did guess 51"),
        ("LHHHHH", 50, Cause.DENIED, (0,), True, "You said that it was wrong"),
        ("LHHHHH", 30, Cause.FALSE_ANSWERS, (0,), True, 'answer 1 ("50 is too low") was false'),
        ("LHHHHH", 54, Cause.FALSE_ANSWERS, (4, 5), False, "2 answers did not fit"),
    ],
)
def test_what_happened(answers, number, cause, false, unclear, words):
    round_ = ComputerRound(Span(1, 100))
    for answer in answers:
        round_ = round_.answer(parse_answer(answer))
    assert round_.left == 0
    diagnosis = diagnose(round_, number)
    assert diagnosis == (cause, false, unclear)
    said = str(explain(round_, number, diagnosis))
    assert words in said
    assert ("cannot tell" in said) == unclear
    assert "cheat" not in said
