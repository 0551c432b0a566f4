from guesser.logic.rules import Span, judge
from guesser.ui import funnel


def halving(span, secret):
    bars = [funnel.first_bar(span)]
    while not bars[-1].move or bars[-1].move.guess != secret:
        move = judge(bars[-1].after[0].span.midpoint, secret)
        bars.append(funnel.next_bar(bars[-1], move, 0))
    return bars


def test_a_small_range_keeps_one_scale():
    assert not any(bar.zoomed for n in range(101) for bar in halving(Span(0, 100), n))


def test_a_huge_range_zooms_so_that_no_bar_vanishes():
    bars = halving(Span(1, 10**20), 10**20)
    assert len(bars) == 68
    for bar in bars[1:-1]:
        start, size = funnel.place(bar.before[0].span, bar.track)
        assert size >= 1 / funnel.ZOOM_AT
        assert start <= funnel.pin(bar.move.guess, bar.track) <= start + size


def test_hints_do_not_narrow_the_bar():
    bar = funnel.next_bar(funnel.first_bar(Span(0, 100)), judge(40, 50, hints=True), 0)
    assert bar.after == ((Span(41, 100), 0),)
