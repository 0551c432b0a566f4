"""Which of the numbers in a winner's message is the count of tries, and is it right?"""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from guesser.homework.checks import slips
from guesser.homework.checks.proof import Played, failed, share_right, unsure
from guesser.homework.reading import words
from guesser.homework.reading.hidden_rounds import HiddenPlay
from guesser.homework.reading.search_rounds import SearchPlay
from guesser.homework.reading.text import lines, shape
from guesser.homework.result import BLOCKED, PASSED, Item
from guesser.homework.running.program import nodes_of
from guesser.homework.sentences import Sentence, sentence

NO_COUNT = Item(True, sentence("The checker found no count of tries."), out_of=0)


class _Figure(NamedTuple):
    """A number that is printed after the right guess."""

    played: Played
    value: int
    line: str
    is_count: bool | None  # as far as the words beside it say

    @property
    def excess(self) -> int:
        return self.value - len(self.played.guesses)


def _figures(played: Played) -> Iterator[tuple[tuple[str, int], _Figure]]:
    """Yield each figure of a win, after a name for its place. A new round's opening has none."""
    opening = {line for turn in played.run.turns[: played.at[0]] for line in lines(turn.text)}
    for line in (each for each in lines(played.run.last.text) if each not in opening):
        for index, match in enumerate(re.finditer(r"(?<![\d.])\d{1,30}(?!\.?\d)", line)):
            is_count = words.names_a_count(line[: match.start()], line[match.end() :])
            yield (shape(line), index), _Figure(played, int(match[0]), line, is_count)


def count(play: HiddenPlay | SearchPlay) -> Item:
    """If it gives a count of tries, that is right. A teacher may require that it gives one."""
    return required(play) if "count" in play.subject.work.assignment.added else _count(play)


def required(play: HiddenPlay | SearchPlay) -> Item:
    item = _count(play)
    return _no_count(play) if item is NO_COUNT else item


def _no_count(play: HiddenPlay | SearchPlay) -> Item:
    won: list[Played] = [*play.won]
    shown = min(won, key=lambda played: abs(len(played.guesses) - 3))
    why = sentence("After a win it should say how many guesses it took, but it does not.")
    return failed(play.subject, shown, why)


def _count(play: HiddenPlay | SearchPlay) -> Item:
    won: list[Played] = [*play.won]
    if not won:
        return BLOCKED
    usual = _after_wrong_guesses(play) if isinstance(play, HiddenPlay) else ()
    places = _by_place(won)
    counts = [each for each in places.values() if _is_right(each)]
    right = {id(figure.played) for each in counts for figure in each}
    suspects = (each for (line, _), each in places.items() if line not in usual)
    wrong = _wrong_figures(filter(_may_count, suspects), right)
    return _miscount(play, wrong) if wrong else PASSED if counts else NO_COUNT


def _after_wrong_guesses(play: HiddenPlay) -> set[str]:
    """Return the lines that are no winner's message. The tries may be summed up after any round."""
    return {
        line
        for line, replies in play.remarks.items()
        if not words.speaks_of_tries(line) or any(r.index + 1 != play.limit for r in replies)
    }


def _wrong_figures(
    counts: Iterable[list[_Figure]], right: set[int]
) -> list[tuple[_Figure, list[_Figure]]]:
    """Return each wrong figure with its like, except in the rounds that also give a right one."""
    return [(f, each) for each in counts for f in each if f.excess and id(f.played) not in right]


def _by_place(won: list[Played]) -> dict[tuple[str, int], list[_Figure]]:
    """Gather the figures that stand in the same place, those of the shortest rounds first."""
    places: dict[tuple[str, int], list[_Figure]] = {}
    for played in sorted(won, key=lambda each: len(each.guesses)):
        for place, figure in _figures(played):
            places.setdefault(place, []).append(figure)
    return places


def _miscount(play: HiddenPlay | SearchPlay, wrong: list[tuple[_Figure, list[_Figure]]]) -> Item:
    """Fail for the first wrong figure, if the words beside it say that it is the count."""
    figure, alike = min(wrong, key=lambda pair: (not pair[0].is_count, len(pair[0].played.guesses)))
    played, values = figure.played, {"said": figure.value, "tries": len(figure.played.guesses)}
    line = played.run.last.line_of(figure.line)
    if not figure.is_count and not words.speaks_of_tries(figure.line):
        why = sentence(
            "The player won on try {tries}, and it prints {said}. The checker cannot tell whether "
            "that is meant as the count.",
            line,
            **values,
        )
        return unsure(play.subject, played, why)
    finding = sentence("The player won on try {tries}, but the count says {said}.", line, **values)
    if isinstance(play, SearchPlay):
        finding = sentence(
            "It found the secret with guess {tries}, but the count says {said}.", line, **values
        )
    hint = slips.result_dropped(nodes_of(play.subject.program.tree)) or _why(alike)
    right = share_right(play.rounds, (each.played for each, _alike in wrong))
    return failed(play.subject, played, finding, hint, right)


def _is_right(figures: list[_Figure]) -> bool:
    """Tell whether a figure is always the number of tries, and not just by chance."""
    return not any(each.excess for each in figures) and bool(
        figures[0].is_count or _in_step(figures)
    )


def _in_step(figures: list[_Figure]) -> bool:
    """Tell whether a figure goes up by one with each try."""
    return len({each.excess for each in figures}) == 1 and len({each.value for each in figures}) > 1


def _is_the_secret(figures: list[_Figure]) -> bool:
    return all(each.value == abs(each.played.secret) for each in figures)


def _may_count(figures: list[_Figure]) -> bool:
    """Tell whether a figure is meant as the count, not as the secret, a limit or a score."""
    first, last = figures[0], figures[-1]
    if not first.is_count:
        return first.is_count is None and _in_step(figures) and abs(first.excess) == 1
    used = words.says_used(first.line, first.value)
    if _is_the_secret(figures):
        return used
    if len({each.value for each in figures}) == 1:
        is_stuck = first.value < 2 and words.is_a_tally(first.line, first.value)
        return is_stuck or (used and first.value <= 2)
    return last.value >= first.value or used  # else it counts the tries that are left


def _why(figures: list[_Figure]) -> Sentence:
    if _is_the_secret(figures):
        return sentence("That number is the secret. Which variable holds the count?")
    if _in_step(figures) and figures[0].excess == -1:
        return sentence("The count is always one too low. Is the right guess counted as well?")
    if _in_step(figures):
        return sentence(
            "The count is always off by the same amount. What is it before the first guess?"
        )
    if len({each.value for each in figures}) == 1 and len({each.excess for each in figures}) > 1:
        right = [
            {n for n, v in f.played.run.last.variables.items() if v == f.value - f.excess}
            for f in figures
        ]
        for name in sorted(set.intersection(*right))[:1]:
            return sentence("The variable {name} has the right count. Print that.", name=name)
        return sentence("The count never changes. Where should it go up?")
    return sentence("Does the count go up exactly once for every guess?")
