import pytest
from hypothesis import given
from hypothesis import strategies as st

from guesser.logic.player_round import PlayerRound
from guesser.logic.rules import Span, judge
from guesser.theory.review import Choice, review
from guesser.theory.sneaky import SneakyRound
from guesser.ui import funnel
from guesser.ui.messages.player import status
from guesser.ui.messages.review import mark, player_review
from support.scenarios import check


def played(round_, *guesses):
    for guess in guesses:
        round_ = round_.guess(guess)
    return round_


def numbers(span):
    return list(range(span.low, span.high + 1))


@given(st.integers(1, 100), st.lists(st.integers(1, 100), max_size=5), st.booleans())
def test_the_figures_match_a_count_by_hand_and_the_funnel(secret, guesses, hints):
    round_ = played(PlayerRound(Span(1, 100), secret, hints), *guesses)
    left = hinted = numbers(round_.span)
    bar = funnel.first_bar(round_.span)
    for move, figures in zip(round_.moves, review(round_), strict=True):
        assert numbers(figures.before) == left
        assert (figures.choice is Choice.RULED_OUT) == (move.guess not in left)
        worst = max(sum(n < move.guess for n in left), sum(n > move.guess for n in left))
        halved = move.guess in left and 10 * worst <= 11 * (len(left) // 2)
        assert (figures.choice is Choice.HALVED) == halved
        left = [n for n in left if judge(move.guess, n).answer is move.answer]
        hinted = [n for n in hinted if judge(move.guess, n, hints) == move]
        assert (numbers(figures.after), numbers(figures.hinted)) == (left, hinted)
        bar = funnel.next_bar(bar, move, 0)
        assert numbers(funnel.ends(bar.after)) == left


@pytest.mark.parametrize("hints", [False, True])
@pytest.mark.parametrize("round_up", [0, 1])
@pytest.mark.parametrize("span", [Span(0, 100), Span(1, 100), Span(-25, 26), Span(1, 2)])
def test_halving_is_praised_on_every_secret(span, round_up, hints):
    for secret in numbers(span):
        round_, low, high = PlayerRound(span, secret, hints), span.low, span.high
        while not round_.over:
            round_ = round_.guess(guess := (low + high + round_up) // 2)
            low, high = (guess + 1, high) if guess < secret else (low, guess - 1)
        *wrong, last = [mark(guess)[0] for guess in review(round_)]
        assert (wrong, last) == (["halved"] * len(wrong), "found")
        verdict = player_review(round_)[len(round_.moves)]
        check(verdict, ["You halved" if wrong else "halving starts"], [])


def test_using_the_hints_is_praised_on_every_secret():
    for secret in range(101):
        round_, fits = PlayerRound(Span(0, 100), secret, hints=True), list(range(101))
        while not round_.over:
            round_ = round_.guess(guess := fits[len(fits) // 2])
            fits = [n for n in fits if judge(guess, n, True) == round_.moves[-1]]
        assert {mark(guess)[0] for guess in review(round_)} <= {"halved", "hinted", "found"}


def test_what_the_hints_added_is_an_aside():
    lines = player_review(played(PlayerRound(Span(0, 100), 41, True), 50, 24, 37, 43, 40, 41))
    check(lines[6], ["You halved the numbers every time"], ["hint"])
    assert lines[-1] == "Tip: after try 1, the hints left only 31 to 47."


@pytest.mark.parametrize("hints", [False, True])
def test_luck_averages_to_nothing_over_all_secrets(hints):
    rounds = [played(PlayerRound(Span(1, 100), n, hints), 17) for n in range(1, 101)]
    assert sum(review(round_)[0].luck for round_ in rounds) == pytest.approx(0, abs=1e-9)


@pytest.mark.parametrize(
    ("secret", "guesses", "marks", "words"),
    [
        (67, [50, 75, 62, 68, 65, 66, 67], "halved " * 6 + "found", "cost you about 1 try"),
        (3, [3], "lucky", "You found it at once! Luck saved you about 6 tries"),
        (2, [4, 2], "far found", "7 tries are always enough. Luck saved you about 5 tries"),
        (9, [50, 9], "halved lucky", "halving well, and then a lucky guess"),
        (20, [40, 20], "near found", "close to the middle"),
        (5, [50, 60, 50], "halved ruled-out ruled-out", "Guess the middle"),
    ],
)
def test_marks_and_the_sentence_on_the_round(secret, guesses, marks, words):
    round_ = played(PlayerRound(Span(1, 100), secret), *guesses).give_up()
    assert [mark(guess)[0] for guess in review(round_)] == marks.split()
    assert words in " ".join(player_review(round_))


def test_the_sneaky_host_explains_itself_only_once_it_has_answered():
    untouched = SneakyRound(Span(1, 100), 1).give_up()
    assert player_review(untouched) == []
    assert str(status(untouched)) == "It could have been 1. 100 numbers are still possible."
    proof = player_review(SneakyRound(Span(1, 100), 1).guess(50).give_up())[-1]
    check(proof, ["100 -> 50 -> 25 -> 12 -> 6 -> 3 -> 1", "fewer than 7 tries on 1 to 100"], [])
