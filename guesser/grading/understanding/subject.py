"""A program under study: it can be run again and again, until the check's work is used up."""

import ast
import copy
import re
from collections.abc import Callable, Sequence
from functools import cached_property

from guesser.grading import limits
from guesser.grading.running.dice import Dice
from guesser.grading.running.program import Program
from guesser.grading.running.terminal import Terminal, Transcript, Turn, Typist, typing
from guesser.grading.understanding.text import Number, numbers, shape
from guesser.grading.work import OutOfWorkError, Work

_SHORT_TURN = 10_000  # steps: ample for most programs, and an endless loop costs little


class Subject:
    """A program, its runs so far, and what its source gives away."""

    def __init__(self, program: Program, seed: int | str, work: Work) -> None:
        self.program = program
        self.dice = Dice(seed)
        self.work = work
        self._limit = _SHORT_TURN
        self._hangs = False
        self._replays: dict[tuple[tuple[str, ...], Dice], Transcript] = {}

    def calling(self, text: str) -> "Subject":
        """Return the same function, called with other arguments."""
        other = copy.copy(self)
        other.program = self.program._replace(
            call=self.program.call and self.program.call._replace(text=text)
        )
        other._replays = {}
        return other

    def run(self, typist: Callable[[], Typist], dice: Dice) -> Transcript:
        """Run with a new typist. The first long turn gets all its steps, in case it does end."""
        transcript = self._run(typist(), dice, self._limit)
        if self._limit == _SHORT_TURN and not self._hangs and _cut_short(transcript):
            transcript = self._run(typist(), dice, limits.STEPS_PER_TURN)
            self._hangs = _cut_short(transcript)
            self._limit = _SHORT_TURN if self._hangs else limits.STEPS_PER_TURN
        return transcript

    def _run(self, typist: Typist, dice: Dice, limit: int) -> Transcript:
        counted = 0

        def while_work_lasts(turn: Turn) -> str | None:
            nonlocal counted
            steps, counted = terminal.steps - counted, terminal.steps
            return typist(turn) if self.work.spend(steps) else None

        terminal = Terminal(dice, while_work_lasts, limit)
        transcript = terminal.run(self.program)
        if not self.work.spend(transcript.steps - counted):
            raise OutOfWorkError
        return transcript

    def after(self, lines: Sequence[str], dice: Dice | None = None) -> Transcript:
        """Return the run in which these lines are typed."""
        key = (tuple(lines), dice or self.dice)
        if key not in self._replays:
            self._replays[key] = self.run(lambda: typing(lines), key[1])
        return self._replays[key]

    def repeats(self, lines: Sequence[str]) -> bool:
        """Tell whether these lines always get one reply. If not, it has luck that is not ours."""
        runs = [self.run(lambda: typing(lines), self.dice) for _again in range(4)]
        return all(shape(run.last.text) == shape(self.after(lines).last.text) for run in runs)

    @cached_property
    def source(self) -> str:
        """The code, without its comments."""
        return ast.unparse(self.program.tree)

    @cached_property
    def texts(self) -> list[str]:
        """Every string in the source."""
        constants = [n.value for n in ast.walk(self.program.tree) if isinstance(n, ast.Constant)]
        return [value for value in constants if isinstance(value, str)]

    @cached_property
    def keys(self) -> list[str]:
        """The short strings and small numbers that a typed line might be compared with."""
        printed: set[ast.AST] = set()
        found = []
        for node in ast.walk(self.program.tree):  # which meets a node before its children
            match node:
                case ast.Call(func=ast.Name(id="print" | "input")) | ast.JoinedStr():
                    printed.update(ast.iter_child_nodes(node))
                case ast.BinOp() if node in printed:
                    printed.update(ast.iter_child_nodes(node))
                case ast.Constant(value=str(text)) if node not in printed and len(text) < 25:
                    found += [text, *text.split()]
                case ast.Call(func=ast.Attribute(ast.Constant(str(text)), "split")):
                    found += re.findall(r"\w+", text)
                case ast.Compare() | ast.MatchValue() | ast.Dict():
                    found += re.findall(r"(?<![\w.'])-?\d\d?\b", ast.unparse(node))
        return [key for key in dict.fromkeys(found) if key.isprintable() and key != "__main__"]

    @cached_property
    def _written_numbers(self) -> list[str]:
        """The pieces of the source's strings that hold a number, the longest first."""
        pieces = [part for text in self.texts for part in re.split(r"{[^}]*}|%\S|\n", text)]
        held = {
            piece for piece in pieces if re.search(r"\d", piece) and re.search(r"\D.*\D", piece)
        }
        return sorted(held, key=lambda piece: (-len(piece), piece))

    def worked_out(self, text: str, grouped: bool = False) -> list[Number]:
        """Return the numbers in a text that the program worked out, not those in its strings."""
        for piece in self._written_numbers:
            text = text.replace(piece, " ")
        return numbers(text, grouped)

    def imports(self, *modules: str) -> bool:
        nodes = ast.walk(self.program.tree)
        names = [getattr(n, "module", None) or getattr(n, "name", "") for n in nodes]
        return any(module in names for module in modules)


def _cut_short(transcript: Transcript) -> bool:
    return transcript.error is not None and transcript.error.kind in ("endless", "flood", "slow")
