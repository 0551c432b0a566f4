from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from guesser.logic.rules import Answer, Span, judge
from guesser.theory.evidence import false_answers
from guesser.theory.liar_round import LiarRound
from guesser.theory.lie_search import plan

# From exhaustive game-tree search: the largest range that 4, 5, ... 14 guesses suffice for.
OPTIMUM = {
    1: [3, 5, 11, 18, 33, 59, 107, 195, 359, 659, 1225],
    2: [1, 1, 3, 5, 9, 15, 23, 40, 67, 113, 193],
    3: [1, 1, 1, 1, 3, 5, 7, 12, 19, 31, 49],
}
WRONG = [Answer.LOW, Answer.HIGH]


def longest(round_, seen):
    """The most guesses that any adversary can force, who may say "correct" at any time."""
    if round_.left == 0:
        return 0
    assert len(round_.moves) < round_.promise
    assert len(false_answers(round_.moves, round_.question)) <= round_.lies
    shape = (len(round_.moves), *((span.size, lies) for span, lies in round_.candidates))
    if shape not in seen:  # rounds of the same shape go on alike
        seen[shape] = 1 + max(longest(round_.answer(answer), seen) for answer in WRONG)
    return seen[shape]


@pytest.mark.parametrize("lies", OPTIMUM)
def test_the_promise_is_the_optimum_throughout_the_table(lies):
    assert plan(1, lies).promise == lies + 1
    for size in range(2, OPTIMUM[lies][-1] + 1):
        best = next(q for q, largest in enumerate(OPTIMUM[lies], start=4) if size <= largest)
        assert plan(size, lies).promise == best, size


@pytest.mark.parametrize("lies", OPTIMUM)
def test_no_adversary_breaks_the_promise(lies):
    for size in sorted({*range(1, 13), *OPTIMUM[lies], 48}):
        start = LiarRound(Span(-3, size - 4), lies=lies)
        assert longest(start, {}) == start.promise


@pytest.mark.parametrize(("size", "lies"), [(100, 1), (100, 2), (100, 3), (1300, 1), (500, 2)])
def test_no_adversary_breaks_the_promise_on_other_ranges(size, lies):
    start = LiarRound(Span(1, size), lies=lies)
    assert longest(start, {}) <= start.promise


def test_a_million_numbers_with_one_lie():
    assert plan(10**6, 1).promise == 25


@settings(max_examples=60)
@given(
    st.sampled_from([10**3, 10**6, 10**20]) | st.integers(1, 10**20),
    st.integers(1, 3),
    st.integers(),
)
def test_the_promise_holds_on_large_ranges(size, lies, seed):
    rng, round_ = Random(seed), LiarRound(Span(1, size), lies=lies)
    while playable := [after for a in WRONG if (after := round_.answer(a)).left]:
        round_ = rng.choice(playable)  # the adversary stalls for as long as it can
    assert len(round_.moves) + 1 <= round_.promise


@pytest.mark.parametrize("lie_at", range(10))
def test_every_secret_is_found_and_the_lie_pointed_out(lie_at):
    for secret in range(1, 101):
        round_ = LiarRound(Span(1, 100), lies=1)
        while not round_.over:
            answer = judge(round_.question, secret).answer
            if len(round_.moves) == lie_at:
                answer = Answer.HIGH if answer is Answer.LOW else Answer.LOW
            round_ = round_.answer(answer)
        assert round_.won
        assert round_.moves[-1].guess == secret
        assert false_answers(round_.moves, secret) == [lie_at] * (lie_at < len(round_.moves))


@given(st.integers(1, 3), st.lists(st.sampled_from(WRONG), min_size=12, max_size=12))
def test_stretches_count_the_lies_that_each_number_would_take(lies, answers):
    round_ = LiarRound(Span(1, 15), lies=lies)
    for answer in answers:
        round_ = round_.answer(answer)
        counts = {n: len(false_answers(round_.moves, n)) for n in range(1, 16)}
        stretches = {n: k for span, k in round_.candidates for n in range(span.low, span.high + 1)}
        assert stretches == {n: count for n, count in counts.items() if count <= lies}
        assert round_.left == len(stretches)
