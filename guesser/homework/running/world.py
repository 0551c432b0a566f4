"""The world as a replay needs it: chance follows the dice, nothing waits, no process starts."""

import datetime
import getpass
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import chdir, contextmanager
from functools import cache
from typing import Self
from zlib import crc32

from guesser.homework.limits import MAX_DEPTH
from guesser.homework.running.dice import Dice, Luck, Patches, as_python_would
from guesser.homework.running.guard import Folder

CLEAR_SCREEN = "\f"
_CLOCKS = ("time", "monotonic", "perf_counter", "process_time")
_sleep, set_depth = time.sleep, sys.setrecursionlimit
_ABSENT = object()


class _DateAndTime(datetime.datetime):
    """Asks `time.time` for the time, which Python's own class does not."""

    @classmethod
    def now(cls, tz: datetime.tzinfo | None = None) -> Self:
        return cls.fromtimestamp(time.time(), tz)


_DateAndTime.__name__ = "datetime.datetime"  # for repr
_DateAndTime.__module__ = _DateAndTime.__qualname__ = "datetime"  # for pickle


class Clock:
    """Starts at a time that depends on the seed, and moves only when it is read or slept on."""

    def start(self, seed: int | str) -> None:
        self.now = 1.8e9 + crc32(str(seed).encode()) / 1000  # seconds since 1970

    def _read(self) -> float:
        self.now += 0.001  # or a loop that waits for the clock would never end
        return self.now

    def _read_nanoseconds(self) -> int:
        return int(self._read() * 1e6) * 1000 + int(self.now) % 1000

    def _sleep(self, seconds: float, /) -> None:
        if not isinstance(seconds, int | float) or seconds < 0:
            as_python_would(_sleep, seconds)
        self.now += seconds

    def patches(self) -> Patches:
        return [
            *((time, name, self._read) for name in _CLOCKS),
            *((time, f"{name}_ns", self._read_nanoseconds) for name in _CLOCKS),
            (time, "sleep", self._sleep),
            (datetime, "datetime", _DateAndTime),
        ]


def _shell(command: object) -> int:
    """Take the place of the shell, which beginners use to clear the screen or to colour it."""
    if "clear" in str(command) or "cls" in str(command).lower():
        sys.stdout.write(CLEAR_SCREEN)
    return 0


class _NoProcess:
    """Takes the place of `subprocess.Popen`, and has always just ended well."""

    def __init__(self, args: object, *_others: object, **_named: object) -> None:
        self.args, self.returncode = args, _shell(args)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_details: object) -> None:
        pass

    def communicate(self, *_others: object, **_named: object) -> tuple[None, None]:
        return None, None

    def wait(self, timeout: float | None = None) -> int:
        return 0

    poll = wait


def _read_unseen(prompt: str = "Password: ", stream: object = None, **_named: object) -> str:
    return input(prompt)


_SCREEN: Patches = [
    (os, "system", _shell),
    (os, "get_terminal_size", lambda *_stream: os.terminal_size((80, 24))),
    (os, "_exit", sys.exit),
    (subprocess, "Popen", _NoProcess),
    (getpass, "getpass", _read_unseen),
    (sys, "setrecursionlimit", lambda depth: set_depth(min(depth + 100, MAX_DEPTH))),
]


class World:
    """All that is patched. Patching takes as long as a short run, so a check does it only once."""

    def __init__(self) -> None:
        self.folder, self.clock, self.luck = Folder(), Clock(), Luck()
        self.start(Dice(), lambda _steps: None)
        self._is_entered = False

    def start(self, dice: Dice, spend: Callable[[int], None]) -> None:
        self.clock.start(dice.seed)
        self.luck.start(dice, spend)

    @contextmanager
    def entered(self) -> Iterator[None]:
        """Be in this world for a while, unless we are in it already."""
        if self._is_entered:
            yield
            return
        patches = [*_SCREEN, *self.clock.patches(), *self.luck.patches(), *self.folder.patches()]
        with _patched(patches), chdir(self.folder.top):
            self._is_entered = True
            try:
                yield
            finally:
                self._is_entered = False


@cache
def the_world() -> World:
    return World()


@contextmanager
def _patched(patches: Patches) -> Iterator[None]:
    """Set these attributes for a while."""
    before = [(owner, name, vars(owner).get(name, _ABSENT)) for owner, name, _new in patches]
    for owner, name, new in patches:
        setattr(owner, name, new)
    try:
        yield
    finally:
        for owner, name, old in before:
            setattr(owner, name, old)
            if old is _ABSENT:
                delattr(owner, name)
