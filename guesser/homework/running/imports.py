"""What a program's `import` gives: its own files, the standard library, or else a stand-in."""

import builtins
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from difflib import get_close_matches
from posixpath import dirname, join
from types import ModuleType
from typing import Any, NoReturn

from guesser.homework.files import Source, unbound_names
from guesser.homework.running.faults import Fault, Halt
from guesser.homework.running.program import FILE_NAME, Program
from guesser.homework.sentences import Sentence, sentence

# Parts of the standard library for windows, keyboards, sound, the network, other processes and
# Python's own tools. They get stand-ins everywhere, so that the page and the terminal agree.
LEFT_OUT = frozenset(
    """tkinter turtle turtledemo idlelib curses webbrowser antigravity this readline msvcrt termios
    tty pty winsound winreg ctypes wave http urllib email xml xmlrpc wsgiref ftplib imaplib poplib
    smtplib mailbox socketserver ssl ipaddress mimetypes multiprocessing unittest doctest pdb bdb
    pydoc pydoc_data trace profile cProfile pstats pickletools modulefinder compileall zipapp venv
    ensurepip tarfile bz2 lzma compression plistlib optparse""".split()  # noqa: SIM905
)
_USUAL = ("random", "time", "sys", "os", "math", "string")
_import = builtins.__import__


def missing(name: str) -> Sentence:
    return sentence("The game needs the module {name}, which the lab does not have.", name=name)


class StandIn:
    """Anything from a missing module. It passes text through, and stops a game that needs more."""

    def __init__(self, *details: Any) -> None:
        self._name = str(details[0])  # as a base class, it gets the name of the new one

    def __getattr__(self, name: str) -> "StandIn":
        if name.startswith("__"):
            raise AttributeError(name)
        return StandIn(f"{self._name}.{name}")

    def __call__(self, first: Any = None, *others: Any, **named: Any) -> Any:
        """Print if the name says so. Else hand back a text, a list or a function, if given one."""
        last = self._name.rpartition(".")[2].lower()
        if last.endswith(("print", "echo")):
            words = [first, *others] if last == "print" else [first]
            return print(*(each for each in words if each is not None), end=named.get("end", "\n"))
        if any(word in last for word in ("input", "ask", "prompt", "choice", "get")):
            self._is_needed()
        return first if isinstance(first, str | list | range) or callable(first) else self

    def _is_needed(self, *_others: object) -> NoReturn:
        raise Halt(Fault("ModuleNotFoundError", missing(self._name.split(".")[0]), proved=False))

    def _other(self, other: Any = None, *_more: object) -> Any:
        return other if isinstance(other, str) else self

    def __str__(self) -> str:
        return ""

    def __format__(self, _form: str) -> str:
        return ""

    __add__ = __radd__ = __mul__ = __mod__ = __or__ = __getitem__ = __enter__ = _other
    __exit__ = lambda *_details: None  # noqa: E731
    __eq__ = __lt__ = __le__ = __gt__ = __ge__ = __bool__ = __index__ = __iter__ = _is_needed
    __hash__ = object.__hash__


class Importer:
    """Imports for one run, wherever the student may have started the program from."""

    def __init__(
        self,
        program: Program,
        file_for: Callable[[str, Source], str],
        hooks: Mapping[str, object],
        installed: bool,
    ) -> None:
        self.stood_in: set[str] = set()
        self._program = program
        self._file_for = file_for
        self._hooks = hooks
        self._installed = installed  # whether this computer's other packages may be imported
        self._main, self._files = program.source.path, program.modules
        self._folders = {each for path in self._files for each in _above(path)}
        self._loaded: dict[str, ModuleType] = {}
        self._as_found = {each: vars(each).copy() for each in (builtins, sys)}

    def __call__(
        self, name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
    ) -> Any:
        """Do as `__import__` does. Only the student's own imports are treated differently."""
        if sys._getframe(1).f_code.co_filename != FILE_NAME:
            return _import(name, globals, locals, fromlist, level)
        by = (globals or {}).get("__student_path__")
        if self._files and (own := self._own(name, by, fromlist or (), level)):
            return own
        top = name.partition(".")[0]
        if self._installed or (top in sys.stdlib_module_names and top not in LEFT_OUT):
            with suppress(ModuleNotFoundError):
                module = _import(name, globals, locals, fromlist, level)
                if type(module) is ModuleType:  # and not, say, the browser's `js`
                    self._as_found.setdefault(module, vars(module).copy())
                return module
        return self._stand_in(top or str(fromlist[0]), fromlist)

    def _stand_in(self, name: str, wanted: Sequence[str] | None) -> StandIn:
        if meant := get_close_matches(name.lower(), _USUAL, n=1, cutoff=0.8):
            raise ModuleNotFoundError(
                sentence(
                    "There is no module named {name}. Did you mean {meant}?",
                    name=name,
                    meant=meant[0],
                )
            )
        self.stood_in.add(name)
        module = StandIn(name)
        if "*" in (wanted or ()):
            vars(module)["__all__"] = sorted(unbound_names([self._program.tree]) - {"__file__"})
        return module

    def tidy_up(self) -> None:
        """Undo what the program has done to the modules that it imported."""
        for module, names in self._as_found.items():
            module.__dict__.update(names)
        if sys.modules.get("logging") in self._as_found:  # which would keep this run's streams
            for name in [each for each in sys.modules if each.startswith("logging")]:
                del sys.modules[name]

    def _own(self, name: str, by: str | None, wanted: Sequence[str], level: int) -> Any:
        """Return one of the student's own modules, or None if they have none of this name."""
        parts, above = name.split(".") if name else [], _above(by or self._main)
        starts = [*_above(self._main), *above, *sorted(self._folders)]
        for start in above[level - 1 : level] if level else starts:
            if self._is_module(join(start, *parts), name) and name not in _USUAL:
                return self._import(start, parts, wanted)
        return None

    def _is_module(self, path: str, name: str) -> bool:
        is_package = path in self._folders and name.partition(".")[0] not in sys.stdlib_module_names
        return is_package or f"{path}.py" in self._files

    def _import(self, start: str, parts: list[str], wanted: Sequence[str]) -> ModuleType:
        """Load each package on the way to a module, and any wanted module inside it."""
        path, chain = start, [] if parts else [self._load(start)]
        for part in parts:
            path = join(path, part)
            chain.append(self._load(path))
            if len(chain) > 1:
                vars(chain[-2]).setdefault(part, chain[-1])
        for part in wanted:
            if part not in vars(chain[-1]) and self._is_module(join(path, part), part):
                vars(chain[-1])[part] = self._load(join(path, part))
        return chain[-1] if wanted else chain[0]

    def _load(self, path: str) -> ModuleType:
        """Return the module or the package at a path, running its code the first time."""
        if path not in self._loaded:
            package = join(path, "__init__.py")
            file = (
                f"{path}.py"
                if f"{path}.py" in self._files and package not in self._files
                else package
            )
            module = self._loaded[path] = ModuleType(f"student.{path.replace('/', '.')}")
            sys.modules[module.__name__] = module  # a dataclass looks its module up there
            where = self._file_for(file, self._program.source)
            vars(module).update(self._hooks, __file__=where, __student_path__=file)
            code = self._files.get(file)
            if isinstance(code, Exception):
                raise code.with_traceback(None)
            if code:
                exec(code, vars(module))
        return self._loaded[path]


def _above(path: str) -> list[str]:
    """Return the folder of a file, then the folder of that, and so on up to "", the top."""
    folder = dirname(path).strip("/")
    return [folder, *_above(folder)] if folder else [""]
