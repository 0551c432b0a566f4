"""A terminal for one run of a program, with a function in place of the person who types.

Nothing here waits. To go on with a run, replay it from its start, with the same dice and one more
line: a worker in a browser cannot wait for a key.
"""

import builtins
import io
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import chain, islice
from types import FrameType, ModuleType
from typing import Any, NamedTuple

from guesser.homework.limits import MAX_PRINTED, MAX_SHOWN, STEPS_PER_TURN
from guesser.homework.running.dice import Dice, Draw
from guesser.homework.running.faults import Fault, describe
from guesser.homework.running.imports import Importer
from guesser.homework.running.program import FILE_NAME, Program, running_lines
from guesser.homework.running.watch import PLAIN, Change, Comparison, Plain, Watch
from guesser.homework.running.world import CLEAR_SCREEN, set_depth, the_world

Place = tuple[int, ...]  # the line of an input() and, if that is in a reader, of its call

END_OF_INPUT = "\x04"  # Ctrl+D, as a typed line

_OURS = globals()
_CLEARING = re.compile(r"\x1b(c|\[[23]J|\[H\x1b\[J)")
_COLOURS = re.compile(r"\x1b\[[\d;?]*[A-Za-z]")


class Turn(NamedTuple):
    """What a program does between one typed line and the next."""

    text: str  # all that it printed, with the prompt
    parts: list[tuple[int, bytes]]  # the same, each piece with the line that printed it
    draws: list[Draw]
    compared: list[Comparison]
    assigned: list[Change]
    variables: dict[str, Plain]  # at its end
    place: Place  # where it then waits; empty if it has ended

    def line_of(self, words: str) -> int | None:
        """Return the line that printed these words, or the start of them."""
        pieces = [(line, as_shown(data).strip()) for line, data in self.parts]
        return next((n for n, s in pieces if s and (words in s or words.startswith(s))), None)


class Transcript(NamedTuple):
    """A whole run. It has one more turn than typed lines."""

    dice: Dice
    turns: list[Turn]
    typed: list[str]
    fault: Fault | None
    returned: str = ""  # what the call gave, if there was one

    @property
    def last(self) -> Turn:
        return self.turns[-1]

    def until(self, lines: int) -> "Transcript":
        """Return the run as it was after this many typed lines."""
        fault = self.fault if lines >= len(self.typed) else None
        return Transcript(self.dice, self.turns[: lines + 1], self.typed[:lines], fault)


Typist = Callable[[Turn], str | None]  # None stops the run


class _Line(io.BufferedIOBase):
    """What is under one of the three standard streams, which are Python's own."""

    def __init__(self, terminal: "Terminal", number: int) -> None:
        self.name = number
        self.write = terminal.show  # type: ignore[method-assign, assignment]
        self.read = self.read1 = terminal.read  # type: ignore[method-assign, assignment]

    def fileno(self) -> int:
        return self.name

    def readable(self) -> bool:
        return self.name == 0

    def writable(self) -> bool:
        return self.name != 0


class Terminal:
    """Sets a program up, and writes down each of its turns."""

    def __init__(self, program: Program, dice: Dice, typist: Typist, limit: int = STEPS_PER_TURN):
        self.turns: list[Turn] = []
        self.typed: list[str] = []
        self.watch = Watch(limit)
        self._world = the_world()
        self._world.start(dice, self._spend)
        self.clock, self._luck = self._world.clock, self._world.luck
        self.stood_in: set[str] = set()  # the modules that were missing
        self._program = program
        self._dice = dice
        self._typist = typist
        self._parts: list[tuple[int, bytes]] = []
        self._module = ModuleType("__main__")
        self._names = vars(self._module)
        self._given = 0  # how many of those names are ours

    @property
    def hooks(self) -> dict[str, Callable[..., Any]]:
        return self.watch.hooks

    def forget_turns(self) -> None:
        self.turns.clear()

    def _spend(self, steps: int) -> None:
        self.watch.steps += steps

    def show(self, data: bytes) -> int:
        """Take what the program prints."""
        self.watch.steps += 6 + len(data) // 64
        if len(parts := self._parts) < MAX_SHOWN and not self.watch.halted:
            if parts and data in (b"\n", b" "):  # as print() writes after each of its values
                line = parts[-1][0]
            else:
                caller = sys._getframe(1)
                line = caller.f_lineno if caller.f_globals is self._names else running_lines()[0]
            parts.append((line, bytes(data[: 4 * MAX_SHOWN])))
        return len(data)

    def read(self, _size: int = -1) -> bytes:
        """End a turn, and return the line that the typist has for it."""
        self.watch.step()
        caller = sys._getframe(1)
        turn = self.end_turn(running_lines(self._program.readers, caller), caller)
        line = self._typist(turn)
        self.turns.append(turn)
        if line is None:
            self.watch.halt(None)
        self.typed.append(line)
        return b"" if line == END_OF_INPUT else f"{line}\n".encode(errors="replace")

    def end_turn(self, place: Place = (), frame: FrameType | None = None) -> Turn:
        """Return what has happened since the last turn, and allow the next its own steps."""
        watch, parts, draws = self.watch, self._parts, self._luck.draws
        text = as_shown(b"".join([data for _line, data in parts]))
        turn = Turn(
            text, parts, draws, watch.compared, watch.assigned, self.variables_in(frame), place
        )
        self._parts, self._luck.draws = [], []
        watch.steps += 50
        watch.start_turn()
        return turn

    def variables_in(self, frame: FrameType | None) -> dict[str, Plain]:
        """Return the plain variables of the file, and of the innermost running functions."""
        shared = self._names
        spaces: list[Iterable[tuple[str, Any]]] = []
        while frame and len(spaces) < 3 and (names := frame.f_globals) is not _OURS:
            if "__step__" in names and (own := frame.f_locals) is not shared:
                spaces.append(own.items())
            frame = frame.f_back
        every = chain(islice(shared.items(), self._given, None), *reversed(spaces))
        return {name: value for name, value in every if type(value) in PLAIN and name[:2] != "__"}

    @contextmanager
    def attached(self, name: str = "__main__", installed: bool = False) -> Iterator[dict[str, Any]]:
        """Be Python's terminal for a while, and give the namespace of a module of this name."""
        folder, source, names = self._world.folder, self._program.source, self._names
        own: dict[str, Any] = {"argv": [source.path.rpartition("/")[2]], "path": sys.path.copy()}
        for number, stream in enumerate(("stdin", "stdout", "stderr")):
            line: Any = _Line(self, number)
            own[stream] = io.TextIOWrapper(line, "utf-8", newline="\n", write_through=True)
            own[f"__{stream}__"] = own[stream]
        with self._world.entered():
            folder.move_in(source)
            importer = Importer(self._program, folder.file_for, hooks := self.hooks, installed)
            self.stood_in, outer = importer.stood_in, sys.modules.get(name, self._module)
            names.update(hooks, __name__=name, __file__=folder.file_for(source.path, source))
            self._given, depth = len(names), sys.getrecursionlimit()
            vars(sys).update(own)  # until the importer tidies up
            vars(builtins)["__import__"] = importer
            sys.modules[name] = self._module  # pickle and dataclasses look it up there
            set_depth(1100)  # so that it gets as many nested calls as it would alone
            folder.is_guarded = True
            try:
                yield names
            finally:
                names.clear()  # which closes its files
                folder.is_guarded = False
                importer.tidy_up()
                set_depth(depth)
                sys.modules[name] = outer

    def attempt(self, action: Callable[[], object]) -> Fault | None:
        """Run some of the student's code. Unless it stops at a read, that ends a turn."""
        fault, frame, turns = None, None, len(self.turns) - len(self.typed)
        try:
            action()
        except SystemExit as leaving:
            if not isinstance(leaving.code, int | None):
                self._parts.append((describe(leaving).why.line or 0, f"{leaving.code}\n".encode()))
        except BaseException as error:
            if len(self.turns) - len(self.typed) == turns:
                fault, frame = describe(error), _innermost(error)
        with suppress(Exception):  # it may have put a stream of its own round ours
            sys.stdout.flush()
        if self.watch.halted:  # which counts even if the program caught it
            fault = self.watch.halted.args[0]
        last = self.end_turn((), frame)
        if len(self.turns) - len(self.typed) == turns:
            self.turns.append(last)
        return fault

    def run(self) -> Transcript:
        """Run the program until it ends, fails, or reads when the typist has no line."""
        program, returned = self._program, ""

        def start() -> None:
            nonlocal returned
            exec(program.code, names)
            if program.call and (value := eval(program.call.text, names)) is not None:
                returned = repr(value)[:MAX_PRINTED]

        with self.attached() as names:
            fault = self.attempt(start)
        del self._typist  # who may know this terminal: a cycle would wait for the collector
        return Transcript(self._dice, self.turns, self.typed, fault, returned)


def _innermost(error: BaseException) -> FrameType | None:
    step, frame = error.__traceback__, None
    while step:
        frame = step.tb_frame if step.tb_frame.f_code.co_filename == FILE_NAME else frame
        step = step.tb_next
    return frame


def as_shown(data: bytes) -> str:
    text = data.decode(errors="replace")
    return _COLOURS.sub("", _CLEARING.sub(CLEAR_SCREEN, text)) if "\x1b" in text else text


def typing(lines: Iterable[str]) -> Typist:
    """Return a typist who types these lines, whatever is asked."""
    remaining = iter(lines)
    return lambda _turn: next(remaining, None)
