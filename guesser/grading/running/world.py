"""What a running program finds around it: its own copy of each module, and a clock and files that
repeat. So a run depends on nothing outside it, and changes nothing for the next.
"""

import builtins
import datetime
import io
import random
import sys
from collections.abc import Callable
from functools import cached_property
from operator import attrgetter
from types import ModuleType, SimpleNamespace
from typing import Any, NoReturn

from guesser.grading.limits import MAX_DEPTH
from guesser.grading.running.dice import Dice, Draw, LoadedRandom, repeats
from guesser.grading.running.library import Importer

# Sure to be there in the page too. `subprocess`, `getpass` and `colorama` are stood in for.
MODULES = (
    *("random", "time", "sys", "os", "math", "string", "re", "datetime", "statistics", "secrets"),
    *("collections", "itertools", "functools", "bisect", "operator", "decimal", "fractions"),
    *("typing", "dataclasses", "enum", "abc", "textwrap", "json", "copy", "platform", "logging"),
    *("pathlib", "shutil", "argparse", "csv", "pprint", "heapq", "numbers", "__future__"),
)
CLEAR_SCREEN = "\f"
_CHANCES = [name for name in random.__all__ if name.islower()]
_STOOD_IN_FOR = ("subprocess", "getpass", "colorama")
# An installed package may bring luck of its own, and a window would open once for each run.
_WINDOWS = {"tkinter", "turtle", "curses", "webbrowser", "antigravity"}
_ALLOWED = (sys.stdlib_module_names - _WINDOWS).union(_STOOD_IN_FOR)
_CLOCKS = ("time", "monotonic", "perf_counter", "process_time")


def _exit(status: object = None) -> NoReturn:
    raise SystemExit(status)


class _File(io.StringIO):
    """A file in memory, which keeps its text when it is closed."""

    def close(self) -> None:
        self.seek(0)


class _NoColour:
    def __getattr__(self, _name: str) -> str:
        return ""


class World:
    """The built-ins and the modules of one run."""

    def __init__(self, dice: Dice, read: Callable[..., str]) -> None:
        self.now = 1.8e9  # seconds since 1970
        self.draws: list[Draw] = []
        self.dice = dice
        self.own_files: Importer | None = None
        self.as_in_the_page = False  # then it has only the modules of _ALLOWED
        self._read = read
        self._modules: dict[str, ModuleType] = {}
        self._files: dict[str, _File] = {}
        self.builtins = self._modules["builtins"] = ModuleType("builtins")
        own = {"input": read, "open": self._open, "exit": _exit, "quit": _exit}
        vars(self.builtins).update(vars(builtins), __import__=self._import, **own)

    def _import(self, name: str, *others: Any, **named: Any) -> ModuleType:
        """Import as Python does, but return a copy of the module, with its stand-ins."""
        if self.own_files and (module := self.own_files.find(name, *others, **named)):
            return module
        if name not in self._modules:
            stood_in_for = name in _STOOD_IN_FOR
            top = name.partition(".")[0]
            if self.as_in_the_page and top and top not in _ALLOWED:
                raise ModuleNotFoundError(top, name=top)
            real = ModuleType(name) if stood_in_for else __import__(name, *others, **named)
            if "." in name or hasattr(real, "__path__"):  # a package fills up as it is used
                return real
            self._modules[name] = ModuleType(name)
            vars(self._modules[name]).update(vars(real), **self._stand_ins(name))
        return self._modules[name]

    def _stand_ins(self, module: str) -> dict[str, Any]:
        """Return what is different in the student's copy of a module."""
        match module:
            case "random":
                functions = dict(zip(_CHANCES, attrgetter(*_CHANCES)(self._luck), strict=True))
                return functions | {"Random": self._generator, "SystemRandom": self._generator}
            case "secrets":
                own = {"randbelow": self._luck.randrange, "choice": self._luck.choice}
                return own | {"randbits": self._luck.getrandbits, "SystemRandom": self._generator}
            case "time":
                whole = {f"{name}_ns": lambda: int(self._clock() * 1e9) for name in _CLOCKS}
                return dict.fromkeys(_CLOCKS, self._clock) | whole | {"sleep": self._sleep}
            case "datetime":
                ours = dict.fromkeys(["now", "today"], staticmethod(self._date_and_time))
                return {"datetime": type("datetime", (datetime.datetime,), ours)}
            case "os":
                return {"system": self._command, "_exit": _exit, "get_terminal_size": self._size}
            case "subprocess":
                return dict.fromkeys(["run", "call", "check_call", "Popen"], self._command)
            case "colorama":
                blank = dict.fromkeys(["Fore", "Back", "Style"], _NoColour())
                return blank | dict.fromkeys(
                    ["init", "just_fix_windows_console"], lambda **_k: None
                )
            case "getpass":
                return {"getpass": lambda prompt="": self._read(prompt), "getuser": lambda: "user"}
            case "sys":
                deeper = {"setrecursionlimit": lambda n: sys.setrecursionlimit(min(n, MAX_DEPTH))}
                return deeper | {"argv": ["main.py"]}
        return {}

    @cached_property
    def _luck(self) -> LoadedRandom:
        return LoadedRandom(self.dice, self.draws)

    def _generator(self, seed: Any = None) -> random.Random:
        return random.Random(seed) if repeats(seed) else self._luck

    def _clock(self) -> float:
        self.now += 0.001  # or a loop that waits for the clock would never end
        return self.now

    def _date_and_time(self, tz: datetime.tzinfo | None = None) -> datetime.datetime:
        return datetime.datetime.fromtimestamp(self._clock(), tz)

    def _sleep(self, seconds: float) -> None:
        self.now += seconds

    def _size(self, *_others: object) -> object:
        return SimpleNamespace(columns=80, lines=24)

    def _command(self, command: object, *_others: object, **_named: object) -> int:
        """Stand in for the shell, which beginners use only to clear the screen."""
        if "clear" in str(command) or "cls" in str(command):
            sys.stdout.write(CLEAR_SCREEN)
        return 0

    def _open(self, path: object, mode: str = "r", *_others: object, **_named: object) -> _File:
        """Open a file, such as for a high score. Each run starts with none."""
        name = str(path)
        if "w" in mode or (name not in self._files and "r" not in mode):
            self._files[name] = _File()
        if name not in self._files:
            raise FileNotFoundError(2, "No such file or directory", name)
        self._files[name].seek(0, io.SEEK_END if "a" in mode else io.SEEK_SET)
        return self._files[name]
