"""Writing down the run that proves a failure."""

import ast
from collections.abc import Iterable, Sequence
from functools import lru_cache, partial
from typing import Any, TypeVar

from guesser.homework.checks.bounds import Trace
from guesser.homework.files import names_in
from guesser.homework.limits import MAX_PRINTED
from guesser.homework.reading.hidden_rounds import HiddenRound
from guesser.homework.reading.search_rounds import SearchRound
from guesser.homework.reading.subject import Subject
from guesser.homework.result import PASSED, Dialogue, Item
from guesser.homework.running.program import Program, nodes_of
from guesser.homework.running.terminal import Transcript, Turn
from guesser.homework.sentences import Sentence
from guesser.homework.variables import as_written
from guesser.logic.rules import Span

Played = HiddenRound | SearchRound
P = TypeVar("P", HiddenRound, SearchRound)

_MOST_VARIABLES = 30


def dialogue(subject: Subject, shown: Played | Transcript) -> Dialogue:
    """Write a run down, up to where it has made its point: three of a kind will do."""
    if not isinstance(shown, Transcript) and not shown.run.fault:
        again = [index for index, n in enumerate(shown.guesses) if n == shown.guesses[-1]]
        if len(again) >= 10:
            kept: Any = {"guesses": shown.guesses[: again[2] + 1], "at": shown.at[: again[2] + 1]}
            shown = shown._replace(run=shown.run.until(shown.at[again[2]]), **kept)
    return written_down(subject.program, subject.span, shown)


def written_down(program: Program, span: Span, shown: Played | Transcript) -> Dialogue:
    """Write a whole run down, with its guesses and its bounds if it is a round."""
    run = shown if isinstance(shown, Transcript) else shown.run
    said = [turn.text[:MAX_PRINTED] for turn in run.turns]
    variables = list(map(_variables_of, run.turns))
    if run.typed and not run.last.place:
        variables[-1] = _carried_on(variables[-2], run.last) | variables[-1]
    changed = list(map(partial(_changed, program.tree), [{}, *variables], variables, run.turns))
    whole = Dialogue(
        program.call, run.dice, said, run.typed, variables, span.low, span.high, changed=changed
    )
    if isinstance(shown, Transcript):
        return whole
    whole = whole._replace(secret=shown.secret, guesses=list(shown.guesses), asked=shown.at)
    if isinstance(shown, HiddenRound) or shown.alone:
        return whole._replace(asked=[reply - 1 for reply in shown.at])
    trace = Trace(program.tree, span, shown)
    bounds = [trace.low, trace.high] if trace.low and trace.high else []
    return whole._replace(bounds=bounds, wrong=trace.first_wrong_value())


def _variables_of(turn: Turn) -> dict[str, str]:
    variables = list(turn.variables.items())[-_MOST_VARIABLES:]
    return {name: text for name, value in variables if (text := as_written(value))}


def _carried_on(before: dict[str, str], last: Turn) -> dict[str, str]:
    """Return the last value of each variable, though its function may have ended."""
    latest = {name: as_written(value) for _line, name, value in last.assigned}
    return {name: latest.get(name) or text for name, text in before.items()}


def _changed(
    tree: ast.AST, before: dict[str, str], now: dict[str, str], turn: Turn
) -> dict[str, int]:
    """Return the line that last set each variable that a turn has changed, even if only briefly."""
    lines = {n: line for line, n, value in turn.assigned if as_written(value) == now.get(n)}
    moved = {name for _line, name, value in turn.assigned if as_written(value) != before.get(name)}
    return {
        name: lines.get(name) or _headings(tree).get(name, 0)
        for name in now
        if name in moved or now[name] != before.get(name)
    }


@lru_cache(maxsize=1)
def _headings(tree: ast.AST) -> dict[str, int]:
    """Return the line of each `for` or `def` that is the only one to set a variable."""
    lines: dict[str, int] = {}
    for node in nodes_of(tree):
        if isinstance(node, ast.For | ast.arg):
            for name in names_in(node.target) if isinstance(node, ast.For) else [node.arg]:
                lines[name] = 0 if name in lines else node.lineno
    return lines


def failed(
    subject: Subject,
    shown: Played | Transcript,
    finding: Sentence,
    hint: Sentence | None = None,
    right: float = 0,
) -> Item:
    """Fail an item. It earns up to half its points, by the share of secrets that it gets right."""
    return Item(False, finding, hint, dialogue(subject, shown), earned=right / 2)


def unsure(subject: Subject, shown: Played | Transcript, why: Sentence) -> Item:
    return Item(None, why, None, dialogue(subject, shown))


def share_right(every: Sequence[Played], wrong: Iterable[Played]) -> float:
    """Return the share of the secrets that were played in which nothing went wrong."""
    secrets = {each.secret for each in every}
    return len(secrets - {each.secret for each in wrong}) / max(len(secrets), 1)


def shortest(rounds: Iterable[P]) -> P | None:
    return min(rounds, key=lambda played: len(played.run.typed), default=None)


def first_problem(items: Iterable[Item | None], otherwise: Item = PASSED) -> Item:
    """Sum several items up as one: the first failure, else the first doubt."""
    doubts = []
    for item in filter(None, items):
        if item.passed is False:
            return item
        otherwise = otherwise._replace(query=item.query or otherwise.query)
        doubts += [item] if item.passed is None else []
    return min(doubts, key=lambda item: item.blocked, default=otherwise)
