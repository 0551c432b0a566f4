"""A program under study: it can be run again and again, until the check's work is used up."""

import ast
import random
import re
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Generic, NamedTuple, TypeVar

from guesser.homework import limits
from guesser.homework.reading.text import Number, lines, mentions, numbers
from guesser.homework.running.dice import Dice
from guesser.homework.running.program import Program, nodes_of
from guesser.homework.running.terminal import Terminal, Transcript, Turn, Typist, typing
from guesser.homework.work import OutOfWorkError, Work
from guesser.logic.rules import Span

NONSENSE, ODD_NUMBER = "zzz", 7351  # markers: whatever they are compared with is a key

_SHORT_TURN = 10_000  # steps: ample for most programs, and an endless loop costs little
_STEPS_TO_START = 400  # what it costs to set a run up

T = TypeVar("T")
Lines = tuple[str, ...]


class Fit(NamedTuple, Generic[T]):
    """A game that was found after an opening, and how well it suits the sheet, from 0 to 1."""

    score: float
    protocol: T
    certain: bool = True  # that the question is the game's own, and not one more to get past


class Subject:
    """A file or one call in it, the range that it should play on, and its runs so far."""

    def __init__(self, work: Work, program: Program, span: Span, dice: Dice) -> None:
        self.work = work
        self.program = program
        self.span = span
        self.dice = dice
        self.keys_taken: dict[tuple[tuple[str, ...], Dice], list[str]] = {}  # after these lines
        self._limit = _SHORT_TURN
        self._replays: dict[tuple[tuple[str, ...], Dice], Transcript] = {}

    def run(self, typist: Callable[[], Typist], dice: Dice) -> Transcript:
        """Run with a new typist. A loop gets all its steps once, in case it does end."""
        work = self.work
        is_known_to_hang = work.endless and self._limit == _SHORT_TURN
        run = self._run(typist(), dice, _SHORT_TURN // 4 if is_known_to_hang else self._limit)
        line = _cut_short_at(run)
        is_new = (
            line and line not in work.endless and not {NONSENSE, str(ODD_NUMBER)} & {*run.typed}
        )
        if is_new and self._limit == _SHORT_TURN:
            steps, run = work.steps, self._run(typist(), dice, limits.STEPS_PER_TURN)
            if _cut_short_at(run):
                work.endless.add(line)
                work.steps = steps + _SHORT_TURN * len(work.endless) ** 3
            else:
                self._limit = limits.STEPS_PER_TURN
        return run

    def _run(self, typist: Typist, dice: Dice, limit: int) -> Transcript:
        work, counted = self.work, -_STEPS_TO_START

        def while_work_lasts(turn: Turn) -> str | None:
            nonlocal counted
            work.spend(terminal.watch.steps - counted)
            counted = terminal.watch.steps
            return typist(turn) if work.steps < limits.STEPS_IN_ALL else None

        terminal = Terminal(self.program, dice, while_work_lasts, limit)
        run = terminal.run()
        work.stood_in |= terminal.stood_in
        work.called |= terminal.watch.called
        work.spend(min(terminal.watch.steps - counted, 2 * limit))
        if work.steps >= limits.STEPS_IN_ALL:
            raise OutOfWorkError
        return run

    def after(self, lines: Sequence[str], dice: Dice | None = None) -> Transcript:
        """Return the run in which these lines are typed."""
        key = (tuple(lines), dice or self.dice)
        if key not in self._replays:
            self._replays[key] = self.run(lambda: typing(lines), key[1])
        return self._replays[key]

    def then(self, run: Transcript, *lines: str) -> Transcript:
        """Return a run with some more lines typed."""
        return self.after([*run.typed, *lines], run.dice)

    @cached_property
    def written_keys(self) -> list[str]:
        """The short strings that are neither printed nor sentences, and the numbers of tables."""
        printed: set[ast.AST] = set()
        found: list[str] = []
        for node in nodes_of(self.program.tree):
            match node:
                case ast.Call(func=ast.Name(id="print" | "input")) | ast.JoinedStr():
                    printed.update(ast.iter_child_nodes(node))
                case ast.BinOp() if node in printed:
                    printed.update(ast.iter_child_nodes(node))
                case ast.Constant(value=str(text)) if node not in printed and len(text) < 25:
                    found.append(text)
                case ast.MatchValue(ast.Constant(value)):
                    found.append(str(value))
                case ast.Dict(table):
                    found += [str(key.value) for key in table if isinstance(key, ast.Constant)]
        keys = [key for key in dict.fromkeys(found) if key.isprintable() and key.strip()]
        return [key for key in keys if not re.search(r"\w[.!?:]+ *$|^__main__$", key)]

    @cached_property
    def literal_tests(self) -> set[tuple[int, int]]:
        """The line and column of each comparison with a number that is written out."""
        tests = [node for node in nodes_of(self.program.tree) if isinstance(node, ast.Compare)]
        sides = ((test, side) for test in tests for side in (test.left, *test.comparators))
        return {(n.lineno, n.col_offset) for n, side in sides if isinstance(side, ast.Constant)}

    def reads_on(self, line: int) -> int:
        """Return how many questions a line asks, as `play(input(), input())` asks two."""
        names = (node for node in nodes_of(self.program.tree) if isinstance(node, ast.Name))
        return sum(name.lineno == line and name.id == "input" for name in names) or 1

    def may_be_a_key(self, line: str) -> bool:
        """Tell a key from a number that the program has worked out, and compares with."""
        source = self.program.source
        return not line.isdecimal() or any(
            mentions(code, line) for code in [source.code, *source.others.values()]
        )

    @cached_property
    def _written_numbers(self) -> list[str]:
        """The pieces of the source's strings that hold a number, the longest first."""
        values = [n.value for n in nodes_of(self.program.tree) if isinstance(n, ast.Constant)]
        texts = [value for value in values if isinstance(value, str)]
        pieces = {part for text in texts for part in re.split(r"{[^}]*}|%\S|\n", text)}
        held = [each for each in pieces if re.search(r"\d", each) and re.search(r"\D.*\D", each)]
        return sorted(held, key=lambda piece: (-len(piece), piece))

    @cached_property
    def _fixed_lines(self) -> set[str]:
        return set(map(str.strip, self._written_numbers))

    def shown(self, text: str) -> list[Number]:
        """Return the numbers in a text. Only on a large range is 1,000 one number."""
        return numbers(text, grouped=max(-self.span.low, self.span.high) >= 1000)

    def worked_out(self, text: str) -> list[Number]:
        """Return the numbers in a text that the program worked out, not those in its strings."""
        for piece in self._written_numbers:
            text = text.replace(piece, " ")
        return self.shown(text)

    def on_show(self, text: str) -> list[Number]:
        """Return the numbers that may be a variable's. Those of a fixed line hardly are."""
        made = (line for line in lines(text) if line not in self._fixed_lines)
        return self.shown("\n".join(made)) or self.shown(text)

    def at(self, percent: int) -> int:
        """Return the number that lies so far along the range."""
        return self.span.low + self.span.size * percent // 100


def _cut_short_at(run: Transcript) -> int:
    """Return the line at which a run was stopped for taking too long, or 0 if it was not."""
    return (run.fault.why.line or -1) if run.fault and run.fault.kind in ("endless", "slow") else 0


def secrets(span: Span, seed: int | str, most: int = limits.EVERY_SECRET_UP_TO) -> list[int]:
    """Return every number of a range or, if there are too many, its ends and a sample."""
    if span.size <= most:
        return list(range(span.low, span.high + 1))
    rng = random.Random(seed)
    chosen = {span.low, span.high}
    while len(chosen) < min(most, limits.SAMPLE_SIZE):
        chosen.add(rng.randint(span.low, span.high))
    return sorted(chosen)
