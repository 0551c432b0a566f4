"""The funnel picture, worked out one bar at a time. Drawing it is the page's job."""

from typing import NamedTuple

from guesser.logic.rules import Answer, Move, Span
from guesser.theory.evidence import Stretch, Stretches, weigh

ZOOM_AT = 128  # once a bar would fill less than 1/128 of the track, the track zooms in on it


class Bar(NamedTuple):
    """What was possible before and after a move, and which numbers the track spans."""

    move: Move | None
    before: Stretches
    after: Stretches
    track: Span
    zoomed: bool = False


def first_bar(span: Span) -> Bar:
    return Bar(None, (), (Stretch(span),), span)


def next_bar(previous: Bar, move: Move, lies: int) -> Bar:
    """Return the bar for a move, in a game that allows this many lies."""
    before = previous.after
    extent = ends(before)
    zoomed = extent.size > 1 and extent.size * ZOOM_AT < previous.track.size
    after = weigh(before, move, lies)
    if move.answer is Answer.CORRECT:  # which is never a lie
        after = tuple(stretch for stretch in after if move.guess in stretch.span)
    return Bar(move, before, after, extent if zoomed else previous.track, zoomed)


def ends(stretches: Stretches) -> Span:
    return Span(stretches[0].span.low, stretches[-1].span.high)


def place(span: Span, track: Span) -> tuple[float, float]:
    """Return where a span starts and how long it is, as shares of the track."""
    return (span.low - track.low) / track.size, span.size / track.size


def pin(guess: int, track: Span) -> float:
    """Return where a guess falls, as a share of the track. One beyond it sits at its end."""
    return min(max((guess - track.low + 0.5) / track.size, 0), 1)
