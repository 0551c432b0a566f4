"""Which of the numbers in a winner's message is the count of tries, and is it right?"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from guesser.grading.checklist import BLOCKED, Item
from guesser.grading.finding import found
from guesser.grading.tasks.common import PASSED, failed
from guesser.grading.understanding import words
from guesser.grading.understanding.hider import Game, Hider
from guesser.grading.understanding.text import lines, shape

NO_COUNT = Item(True, found("no count"))


class _Figure(NamedTuple):
    """A number that the program worked out, and printed after the right guess."""

    game: Game
    value: int
    line: str
    is_count: bool | None  # as far as the words beside it say

    @property
    def excess(self) -> int:
        return self.value - len(self.game.guesses)


def _figures(talk: Hider, game: Game) -> Iterator[tuple[tuple[str, int], _Figure]]:
    """Yield each figure of a won round, after a name for its place in the message."""
    for line in lines(game.replies[-1].text):
        worked_out = talk.subject.worked_out(line)
        for index, match in enumerate(re.finditer(r"(?<![\d.])\d{1,30}(?!\.?\d)", line)):
            if int(match[0]) in worked_out:
                is_count = words.names_a_count(line[: match.start()], line[match.end() :])
                yield (shape(line), index), _Figure(game, int(match[0]), line, is_count)


def count_of_tries(talk: Hider, games: list[Game], about_wrong: frozenset[str]) -> Item:
    """Check the count. `about_wrong` has the lines that also follow wrong guesses."""
    won = [g for g in games if g.guesses[-1] == g.secret and not g.transcript.error]
    won.sort(key=lambda game: len(game.guesses))
    if not won:
        return Item(None, BLOCKED)
    places: dict[tuple[str, int], list[_Figure]] = {}
    for game in won:
        for place, figure in _figures(talk, game):
            places.setdefault(place, []).append(figure)

    right = {
        id(f.game) for each in places.values() if not any(f.excess for f in each) for f in each
    }
    suspects = [
        (figure, each)
        for (line, _index), each in places.items()
        if line not in about_wrong and _may_count(each)
        for figure in each
        if figure.excess and id(figure.game) not in right
    ]
    if not suspects:
        steady = any(_in_step(each) for each in places.values())
        return PASSED if right or steady else NO_COUNT

    figure, each = min(suspects, key=lambda s: (not s[0].is_count, len(s[0].game.guesses)))
    game = figure.game
    line = game.replies[-1].line_of(figure.line)
    finding = found("wrong count", line, said=figure.value, tries=len(game.guesses))
    if not figure.is_count:
        return failed(talk, game, finding._replace(kind="perhaps a count"))._replace(passed=None)
    constant = len({other.value for other in each}) == 1 and len({f.excess for f in each}) > 1
    hint = "count stands" if constant else "count start" if _in_step(each) else "count each"
    return failed(talk, game, finding, found(hint))


def _in_step(figures: list[_Figure]) -> bool:
    """Tell whether a figure goes up by one with each try."""
    return len({each.excess for each in figures}) == 1 and len({each.value for each in figures}) > 1


def _may_count(figures: list[_Figure]) -> bool:
    """Tell whether a figure is meant as the count, not as the secret, a limit or a score."""
    first, last = figures[0], figures[-1]
    if first.is_count is False or all(f.value in f.game.guesses for f in figures):
        return False
    if len({each.value for each in figures}) == 1:
        return bool(first.is_count) and first.value <= 2 and words.names_tries(first.line)
    if first.is_count:
        return last.value >= first.value or words.says_used(
            first.line
        )  # else it counts the tries that are left
    return _in_step(figures) and abs(first.excess) == 1
