"""A student's other files, which their program may import. They are never written to disk."""

import sys
from collections.abc import Mapping, Sequence
from posixpath import dirname, join
from types import CodeType, ModuleType
from typing import Any, NamedTuple

from guesser.grading.finding import Finding

# All of a program's code has one file name. Each other file has its own run of line numbers.
LINES_APART = 100_000

_NEVER_THEIRS = ("random", "time", "sys", "os", "math")


class Library(NamedTuple):
    """The path of a program, and the code of the files round it, by their paths."""

    main: str = "main.py"
    files: Mapping[str, str] = {}

    def located(self, value: Any) -> Any:
        """Return a result in which each finding about another file has its name and true line."""
        if isinstance(value, Finding):
            index, line = divmod(value.line or 0, LINES_APART)
            if not index:
                return value
            return Finding(value.kind, {**value.values, "file": list(self.files)[index - 1]}, line)
        if isinstance(value, dict):
            return {key: self.located(each) for key, each in value.items()}
        return [self.located(each) for each in value] if isinstance(value, list | tuple) else value


ALONE = Library()


class Importer:
    """Imports those files for one run, wherever the student may have started the program from."""

    def __init__(self, main: str, files: Mapping[str, CodeType | Exception], builtins: Any) -> None:
        self._main = main
        self._files = files  # each compiled, or else with the reason why it could not be
        self._builtins = builtins
        self._folders = {folder for path in [main, *files] for folder in _folders_above(path)}
        self._loaded: dict[str, ModuleType] = {}

    def find(
        self, name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
    ) -> ModuleType | None:
        """Do as `__import__` does, but return None if the module is not the student's."""
        parts = name.split(".") if name else []
        above = _folders_above((globals or {}).get("__file__", self._main))
        if level:
            starts = above[level - 1 : level]
        else:
            starts = [*_folders_above(self._main), *above, *sorted(self._folders)]
        for start in starts:
            if self._is_module(join(start, *parts), name) and name not in _NEVER_THEIRS:
                return self._import(start, parts, fromlist or ())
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
            vars(module).update(__builtins__=self._builtins, __file__=file)
            code = self._files.get(file)
            if isinstance(code, Exception):
                raise code.with_traceback(None)
            if code:
                exec(code, vars(module))
        return self._loaded[path]


def _folders_above(path: str) -> list[str]:
    """Return the folder of a file, then the folder of that, and so on up to "", the top."""
    folder = dirname(path).strip("/")
    return [folder, *_folders_above(folder)] if folder else [""]
