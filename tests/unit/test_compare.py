from collections import Counter
from fractions import Fraction
from functools import cache

import pytest

from guesser.logic.rules import Span
from guesser.theory import compare as module
from guesser.theory.compare import compare, decision_tree, path_to
from guesser.ui.messages.compare import costs_table, secrets_table


@cache
def random_search(size):
    """The expected number of secrets found at each guess, straight from the definition."""
    found = Counter({1: Fraction(1)} if size else {})
    for below in range(size):
        for guesses, secrets in random_search(below).items():
            found[guesses + 1] += 2 * secrets / size
    return found


def test_the_means_on_1_to_100():
    assert costs_table(compare(100))[1:] == [
        ["Linear", "100", "50.5"],
        ["Random", "100", "7.48"],
        ["Binary", "7", "5.8"],
    ]


@pytest.mark.parametrize("size", [1, 2, 3, 7, 8, 31, 60])
def test_the_formulas_match_play(size):
    _, random, binary = compare(size)
    depths = Counter(len(path_to(Span(1, size), n)) for n in range(1, size + 1))
    levels = range(1, len(binary.secrets) + 1)
    assert binary.secrets == [depths[level] for level in levels]
    assert binary.mean == Fraction(sum(depths.elements()), size)
    expected = random_search(size)
    assert random.secrets == pytest.approx([expected[level] for level in levels])
    deeper = sum(secrets for guesses, secrets in expected.items() if guesses > len(levels))
    assert random.more == pytest.approx(float(deeper), rel=1e-6, abs=1e-15)
    assert (deeper > 0) == (size > 8)
    assert float(random.mean) == pytest.approx(sum(g * n for g, n in expected.items()) / size)


def test_estimates_are_close_to_the_exact_figures(monkeypatch):
    estimate = compare(8000)[1]
    monkeypatch.setattr(module, "EXACT_UP_TO", 8000)
    exact = compare(8000)[1]
    assert (estimate.exact, exact.exact) == (False, True)
    assert float(estimate.mean) == pytest.approx(float(exact.mean), abs=1e-4)
    assert estimate.secrets == pytest.approx(exact.secrets, rel=0.01)


def test_the_largest_range_is_exact_or_labelled():
    costs = compare(10**20)
    assert [row[2] for row in costs_table(costs)[1:]] == [
        "50,000,000,000,000,000,000.5",
        "about 90.26",
        "65.52",
    ]
    assert costs[2].secrets[65:68] == [2**65, 26_213_023_705_161_793_537, 0]
    assert all(row[2].startswith("about") for row in secrets_table(costs)[1:])
    assert 0 < costs[1].more < 10**20 / 1000
    assert sum(costs[1].secrets) == pytest.approx(10**20, rel=0.001)


def test_the_tree_holds_each_number_under_the_guess_before_it():
    span = Span(-5, 20)
    nodes = list(decision_tree(span))
    assert [node.guess for node in nodes] == list(range(-5, 21))
    for guess, depth, parent in nodes:
        path = [None, *path_to(span, guess)]
        assert (depth, parent) == (len(path) - 1, path[-2])
