"""Watches a program from the inside: counts its steps, and notes what it compares and assigns."""

import operator
from collections.abc import Callable
from time import process_time
from types import BuiltinMethodType
from typing import Any, NoReturn

from guesser.homework.limits import SECONDS_PER_TURN
from guesser.homework.running.faults import Fault, Halt, too_long
from guesser.homework.running.program import running_lines

Plain = bool | int | float | str | None
Site = tuple[int, int, str]  # of a comparison: its line, its column and its sign
Comparison = tuple[Site, Plain, Plain]
Change = tuple[int, str, Plain]  # the line, the variable, and its new value

PLAIN = frozenset([bool, int, float, str, type(None)])
_COLLECTIONS = frozenset([list, tuple, set, frozenset, dict])
_OPERATORS: dict[str, Callable[[Any, Any], Any]] = {
    **{"==": operator.eq, "!=": operator.ne, "<": operator.lt, "<=": operator.le},
    **{">": operator.gt, ">=": operator.ge, "-": operator.sub},
    **{"in": lambda item, items: item in items, "not in": lambda item, items: item not in items},
}
_KEPT = 2000  # notes, from each end of a long turn
_STEPS_BETWEEN_LOOKS = 200  # at the clock
_LONGEST_LOOK = 0.25  # seconds: if more have passed, the machine may have been asleep


class Watch:
    """The hooks that `rewriting` puts in a program. Their notes are taken away after each turn."""

    def __init__(self, limit: int) -> None:
        self.steps = 0
        self.halted: Halt | None = None
        self.called: set[str] = set()  # the names of the functions
        self._limit = limit
        self._entered: dict[int, int] = {}  # the step at which each `while` loop last began
        self.start_turn()

    @property
    def hooks(self) -> dict[str, Callable[..., Any]]:
        return {
            **{"__step__": self.step, "__enter__": self.enter, "__enter_loop__": self.enter_loop},
            **{"__compare__": self.compare, "__assign__": self.assign},
        }

    def start_turn(self) -> None:
        self.compared: list[Comparison] = []
        self.assigned: list[Change] = []
        self.halted = None
        self._began, self._next_look = self.steps, self.steps + _STEPS_BETWEEN_LOOKS
        self._seconds, self._clock = 0.0, 0.0

    def step(self, loop: int = 0) -> bool:
        """Count a step, which may be a pass of the `while` loop on this line."""
        self.steps += 1
        if self.steps > self._next_look:
            self._look(loop)
        return True

    def enter(self, function: str) -> None:
        self.called.add(function)
        self.step()

    def enter_loop(self, line: int) -> None:
        self._entered[line] = self.steps

    def compare(self, site: Site, left: Any, right: Any) -> Any:
        """Note a comparison of plain values, and make it."""
        self.steps += 1
        if type(left) in PLAIN:
            if type(right) in PLAIN:
                self.compared.append((site, left, right))
            elif type(right) in _COLLECTIONS and len(right) <= 30:
                self.steps += len(right) // 4
                self.compared += [(site, left, each) for each in right if type(each) in PLAIN]
        elif type(left) is BuiltinMethodType and type(left.__self__) is type(right) is str:
            self.compared.append((site, str(left.__self__), right))  # .lower without its brackets
        return _OPERATORS[site[2]](left, right)

    def assign(self, line: int, name: str, value: Any) -> None:
        """Note an assignment. A huge number or text is slow to work with, so it costs more."""
        self.steps += 1
        if type(value) is int and value.bit_length() > 1024:
            self.steps += (value.bit_length() >> 10) ** 2
        elif type(value) is str and len(value) > 1024:
            self.steps += len(value) >> 10
        elif type(value) in PLAIN:
            self.assigned.append((line, name, value))

    def _look(self, loop: int) -> None:
        """Stop a turn that has run too long. The blame goes to a `while` that was never left."""
        if self.halted:
            self.halt(*self.halted.args)
        spent, now = self.steps - self._began, process_time()
        self._seconds += min(now - (self._clock or now), _LONGEST_LOOK)
        self._clock = now
        used = max(spent / self._limit, self._seconds / SECONDS_PER_TURN)
        if used > 1 and loop and self.steps - self._entered[loop] > spent / 2:
            self.halt(too_long(loop, endless=True))
        if used > 1.2 and (spent > 2 * self._limit or self._seconds > 1.2 * SECONDS_PER_TURN):
            self.halt(too_long(running_lines()[0], endless=False))
        self._next_look = self.steps + (_STEPS_BETWEEN_LOOKS if used <= 1 else 0)
        for notes in (self.compared, self.assigned):
            if len(notes) > 4 * _KEPT:
                del notes[_KEPT:-_KEPT]

    def halt(self, why: Fault | None) -> NoReturn:
        """Stop the program. From now on each step stops it again, whatever it catches."""
        self.halted = self.halted or Halt(why)
        self._next_look = -1
        raise Halt(*self.halted.args)
