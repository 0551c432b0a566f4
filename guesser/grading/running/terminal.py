"""A terminal for one run of a program, with a function in place of the person who types.

Nothing here waits. To go on with a run, replay it from its start, with the same dice and one more
line: a worker in a browser cannot wait for a key.
"""

import io
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from types import ModuleType
from typing import Any, NamedTuple, NoReturn

from guesser.grading.finding import Finding, found
from guesser.grading.limits import MAX_PRINTED, STEPS_PER_TURN
from guesser.grading.running.dice import Dice, Draw, running_lines
from guesser.grading.running.errors import describe
from guesser.grading.running.library import Importer
from guesser.grading.running.program import FILE_NAME, STEP, WHILE_STEP, Program
from guesser.grading.running.world import CLEAR_SCREEN, World

Place = tuple[int, ...]  # the line of an input() and, if that is in a helper, of its call

_CLEARING = re.compile(r"\x1b(c|\[[23]J|\[H\x1b\[J)")
_COLOURS = re.compile(r"\x1b\[[\d;?]*[A-Za-z]")


class Turn(NamedTuple):
    """What a program does between one typed line and the next."""

    text: str  # all that it printed, with the prompt
    parts: tuple[tuple[int, str], ...]  # the same, each piece with the line that printed it
    draws: tuple[Draw, ...]
    place: Place  # where it then waits; empty if it has ended

    def line_of(self, words: str) -> int | None:
        """Return the line that printed these words, or the start of them."""
        pieces = [(line, text.strip()) for line, text in self.parts if text.strip()]
        return next((n for n, text in pieces if words in text or words.startswith(text)), None)


class Transcript(NamedTuple):
    """A whole run. It has one more turn than typed lines."""

    dice: Dice
    turns: list[Turn]
    typed: list[str]
    error: Finding | None
    steps: int
    returned: str = ""  # what the call gave, if there was one

    @property
    def last(self) -> Turn:
        return self.turns[-1]


Typist = Callable[[Turn], str | None]  # None stops the run


class Halt(BaseException):
    """Unwinds a program that is to go no further. Its argument is a Finding, or None."""


class Terminal(io.TextIOBase):
    """Standard input and output in one, which also counts the program's steps."""

    encoding = "utf-8"
    buffer = property(lambda self: io.BytesIO())  # for programs that wrap it to set its encoding

    def __init__(self, dice: Dice, typist: Typist, limit: int = STEPS_PER_TURN) -> None:
        self.world = World(dice, self.input)
        vars(self.world.builtins).update({STEP: self._step, WHILE_STEP: self._while_step})
        self.turns: list[Turn] = []
        self.typed: list[str] = []
        self.steps = 0
        self._typist = typist
        self._limit = self._stop_at = limit
        self._halt: Halt | None = None
        self._parts: list[tuple[int, str]] = []
        self._helpers: frozenset[str] = frozenset()

    def _while_step(self) -> None:
        self.steps += 1
        if self.steps > self._stop_at:
            self._too_many_steps("endless")

    def _step(self) -> bool:
        """Count a step. A `while` loop gets the blame if one is near, since a `for` does end."""
        self.steps += 1
        if self.steps > self._stop_at and (self._halt or self.steps > self._stop_at + self._limit):
            self._too_many_steps("slow")
        return True

    def _too_many_steps(self, kind: str) -> NoReturn:
        flooded = sum(len(text) for _line, text in self._parts) > self._limit // 20
        self.halt(found("flood" if flooded else kind, running_lines()[0]))

    def halt(self, why: Finding | None) -> NoReturn:
        """Stop the program. From now on each step stops it again, whatever it catches."""
        self._halt = self._halt or Halt(why)
        self._stop_at = -1
        raise Halt(*self._halt.args)

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        if sys.stdout is not self and isinstance(sys.stdout, Terminal):
            return sys.stdout.write(text)  # `logging` has kept the terminal of an earlier run
        self.steps += 10 + len(text) // 4
        if not self._halt:
            caller = sys._getframe(1)
            own = caller.f_code.co_filename == FILE_NAME
            line = caller.f_lineno if own else running_lines()[0]
            self._parts.append((line, text[: self._limit]))
        self._step()
        return len(text)

    def input(self, prompt: object = "", /) -> str:
        """End a turn, and return the line that the typist has for it."""
        self.write(str(prompt))
        turn = self.end_turn(running_lines(self._helpers))
        line = self._typist(turn)
        self.turns.append(turn)
        if line is None:
            self.halt(None)
        self.typed.append(line)
        return line

    def readline(self, _size: int = -1, /) -> str:  # type: ignore[override]
        return self.input() + "\n"

    def reconfigure(self, **_settings: object) -> None:
        """Do nothing: any text can be printed here."""

    def end_turn(self, place: Place = ()) -> Turn:
        """Return what has happened since the last turn, and allow the next its own steps."""
        parts = self._parts[:MAX_PRINTED] if self._halt else self._parts
        text = "".join([text for _line, text in parts])
        if "\x1b" in text:
            text = _COLOURS.sub("", _CLEARING.sub(CLEAR_SCREEN, text))
        turn = Turn(text, tuple(parts), tuple(self.world.draws), place)
        self._parts = []
        self.world.draws.clear()
        self._halt, self._stop_at = None, self.steps + self._limit
        return turn

    @contextmanager
    def attached(self, name: str, program: Program) -> Iterator[dict[str, Any]]:
        """Be Python's terminal for a while, and give the namespace of a new module of this name."""
        module = ModuleType(name)
        vars(module).update(__builtins__=vars(self.world.builtins), __file__=program.path)
        if program.others:
            self.world.own_files = Importer(program.path, program.others, module.__builtins__)
        before = sys.stdin, sys.stdout, sys.stderr, sys.getrecursionlimit(), sys.modules.get(name)
        sys.stdin = sys.stdout = sys.stderr = self
        sys.modules[name] = module  # a dataclass looks its module up there
        try:
            yield vars(module)
        finally:
            sys.stdin, sys.stdout, sys.stderr, depth, outer = before
            sys.setrecursionlimit(depth)
            sys.modules[name] = outer or ModuleType(name)

    @property
    def wanted_a_line(self) -> bool:
        """Whether the program has just been stopped at a read."""
        return self._halt is not None and self._halt.args[0] is None

    def why_stopped(self, error: BaseException | None) -> Finding | None:
        """Return what went wrong, if anything did. A halt counts even if the program caught it."""
        if self._halt:
            why: Finding | None = self._halt.args[0]
            return why
        return describe(error) if error else None

    def run(self, program: Program) -> Transcript:
        """Run a program until it ends, fails, or reads when the typist has no line."""
        error, returned, self._helpers = None, "", program.helpers
        self.world.as_in_the_page = True
        with self.attached("__main__", program) as namespace:
            try:
                exec(program.code, namespace)
                if program.call and (value := eval(program.call.text, namespace)) is not None:
                    returned = repr(value)[:MAX_PRINTED]
            except SystemExit as leaving:
                if isinstance(leaving.code, str):
                    self._parts.append((describe(leaving).line or 0, f"{leaving.code}\n"))
            except BaseException as raised:
                error = raised
        why = self.why_stopped(error)
        if len(self.turns) == len(self.typed):
            self.turns.append(self.end_turn())
        return Transcript(self.world.dice, self.turns, self.typed, why, self.steps, returned)


def typing(lines: Iterable[str]) -> Typist:
    """Return a typist who types these lines, whatever is asked."""
    remaining = iter(lines)
    return lambda _turn: next(remaining, None)
