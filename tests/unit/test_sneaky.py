import pytest
from hypothesis import given
from hypothesis import strategies as st

from guesser.logic.rules import Span, judge
from guesser.theory.sneaky import SneakyRound


def can_win(round_, tries, known):
    """Try every guess. The host goes by the numbers left and its leaning, whatever led there."""
    state = (round_.possible, round_.secret, round_.won, tries)
    if state not in known:
        after = (round_.guess(n) for n in range(round_.span.low, round_.span.high + 1))
        known[state] = round_.won or (
            tries > 0 and any(can_win(r, tries - 1, known) for r in after)
        )
    return known[state]


@pytest.mark.parametrize("size", range(1, 18))
def test_no_sequence_of_guesses_beats_the_bound(size):
    for leaning in {1, (size + 1) // 2, size}:
        assert not can_win(SneakyRound(Span(1, size), leaning), size.bit_length() - 1, {})
        assert can_win(SneakyRound(Span(1, size), leaning), size.bit_length(), {})


@given(st.integers(1, 10**20))
def test_halving_takes_exactly_the_bound(size):
    round_ = SneakyRound(Span(1, size), 1)
    while not round_.over:
        round_ = round_.guess(round_.possible.midpoint)
    assert len(round_.moves) == size.bit_length()


@given(st.integers(1, 30), st.lists(st.integers(1, 30), min_size=1))
def test_the_host_leaves_the_most_and_never_contradicts_itself(leaning, guesses):
    round_ = SneakyRound(Span(1, 30), leaning)
    for guess in guesses:
        left = range(round_.possible.low, round_.possible.high + 1)
        most = max(sum(n < guess for n in left), sum(n > guess for n in left))
        round_ = round_.guess(guess)
        assert all(judge(move.guess, round_.secret) == move for move in round_.moves)
        assert most == (0 if round_.won else round_.possible.size)
        if round_.won:
            break
