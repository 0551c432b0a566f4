from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from guesser.logic.player_round import PlayerRound
from guesser.logic.rules import Span, judge
from guesser.theory.review import review_guess
from guesser.theory.sneaky import SneakyRound
from guesser.ui.messages.review import player_review


def review(round_):
    return [review_guess(round_, index) for index in range(len(round_.moves))]


def played(round_, *guesses):
    for guess in guesses:
        round_ = round_.guess(guess)
    return round_


@given(st.integers(1, 100), st.lists(st.integers(1, 100), max_size=5), st.booleans())
def test_the_figures_match_a_count_by_hand(secret, guesses, hints):
    round_ = played(PlayerRound(Span(1, 100), secret, hints), *guesses)
    left = list(range(1, 101))
    for move, figures in zip(round_.moves, review(round_), strict=True):
        middle = left[(len(left) - 1) // 2]
        replies = Counter(judge(move.guess, n, hints) for n in left if n != move.guess)
        at_middle = Counter(judge(middle, n, hints) for n in left if n != middle)
        assert figures[:7] == (
            len(left),
            replies[move],
            max(replies.values(), default=0),
            middle,
            at_middle[judge(middle, secret, hints)],
            max(at_middle.values(), default=0),
            move.guess not in left,
        )
        left = [n for n in left if judge(move.guess, n, hints) == move]


@pytest.mark.parametrize("hints", [False, True])
def test_luck_averages_to_nothing_over_all_secrets(hints):
    rounds = [played(PlayerRound(Span(1, 100), n, hints), 17) for n in range(1, 101)]
    assert sum(review(round_)[0].luck for round_ in rounds) == pytest.approx(0, abs=1e-9)


@pytest.mark.parametrize(
    ("secret", "guesses", "skill", "luck"),
    [
        (67, [50, 75, 62, 68, 65, 66, 67], "7 of your 7", "saved: about -1"),
        (3, [3], "0 of your 1 guess ", "saved: about 6"),
        (2, [4, 2], "1 of your 2", "saved: about 5"),
    ],
)
def test_one_sentence_separates_skill_from_luck(secret, guesses, skill, luck):
    sentence = player_review(played(PlayerRound(Span(1, 100), secret), *guesses))[-1]
    assert skill in sentence
    assert luck in sentence


def test_a_guess_that_a_hint_ruled_out_is_marked():
    lines = player_review(played(PlayerRound(Span(1, 100), 50, hints=True), 10, 20, 50))
    assert ["ruled out" in line for line in lines[:3]] == [False, True, False]


def test_the_sneaky_host_owns_up():
    confession = player_review(SneakyRound(Span(1, 100), 1).give_up())[-1]
    assert "never chose a number" in confession
    assert "fewer than 7 tries on 1 to 100" in confession
