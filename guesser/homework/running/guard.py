"""Keeps a running program in a folder of its own, which every run starts afresh.

Python tells an audit hook of each file, socket and process before it is opened or started. That
stops accidents and pranks, on every platform. It is no sandbox: docs/marking-reference.md says why.
"""

import os
import shutil
import site
import sys
import tempfile
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any, NoReturn

from guesser.homework.files import Source
from guesser.homework.running.dice import Patches
from guesser.homework.running.faults import Fault
from guesser.homework.sentences import Sentence, sentence

_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
_READS = {"open", "os.listdir", "os.scandir", "os.getxattr", "os.listxattr"}
_CHANGES = {  # with the number of paths that each begins with
    **dict.fromkeys(["os.remove", "os.mkdir", "os.rmdir", "os.truncate", "os.utime"], 1),
    **dict.fromkeys(["os.chmod", "os.chown", "os.chflags", "os.chdir", "sqlite3.connect"], 1),
    **{"os.setxattr": 1, "os.removexattr": 1, "os.rename": 2, "_winapi.CopyFile2": 2},
}
_FORBIDDEN = (
    *("os.system", "os.exec", "os.fork", "os.posix_spawn", "os.spawn", "os.startfile", "os.kill"),
    *("os.link", "os.symlink", "socket.", "subprocess.", "_posixsubprocess.", "_thread.start"),
    *("ctypes.", "winreg.", "_winapi.", "webbrowser.", "syslog.", "sqlite3.enable", "resource."),
)
_NO_THREADS = threading.Thread, "start", lambda _self: _forbid("threading")  # 3.11 has no event
_USER = {"USER": "user", "USERNAME": "user"}
_IGNORED = {"object.__getattr__", "sys._getframe", "builtins.input", "builtins.input/result"}
# Python's own files, and this package.
_LIBRARY: list[Path | str] = [
    Path(os.__file__).parent,
    Path(__file__).parents[2],
    *site.getsitepackages(),
]
_READABLE = tuple(os.path.realpath(each) + os.sep for each in _LIBRARY)


class Folder:
    """The scratch folder of this Python. It is filled again only if it may have changed."""

    def __init__(self) -> None:
        self._holder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self.top = os.path.realpath(self._holder.name)
        self.path = Path(self.top, "work")
        self._holds: Source | None = None
        self.is_guarded = False  # while a program runs

        def hook(event: str, arguments: tuple[Any, ...]) -> None:
            if event not in _IGNORED and self.is_guarded:
                self._audit(event, arguments)

        sys.addaudithook(hook)  # for good. Python calls a function far quicker than a method.

    def patches(self) -> Patches:
        """Return what each run is given its own of, so that it is put back after the last."""
        return [(os, "environ", {}), (tempfile, "tempdir", None), _NO_THREADS]

    def move_in(self, source: Source) -> None:
        """Make it the current and the home folder, with a program's own files in it."""
        if self._holds != source:
            self._fill(source)
        os.chdir(home := str(self.path))
        tempfile.tempdir = home
        vars(os)["environ"] = {"HOME": home, "USERPROFILE": home, **_USER}

    def _fill(self, source: Source) -> None:
        os.chdir(self.top)
        shutil.rmtree(self.path, ignore_errors=True)
        while self.path.exists():  # a program has made it hard to remove
            self.path = self.path.with_name(f"{self.path.name}_")
        self.path.mkdir()
        for path, text in {**source.others, source.path: source.code}.items():
            with suppress(OSError, ValueError):  # such as for a name that this system forbids
                file = Path(self.file_for(path, source)).resolve()
                if file.is_relative_to(self.path):
                    file.parent.mkdir(parents=True, exist_ok=True)
                    file.write_bytes(text.encode())
        self._holds = source

    def file_for(self, path: str, source: Source) -> str:
        """Return where one of a program's files is, or would be if it lay beside the main one."""
        inside = path.removeprefix(source.path[: source.path.rfind("/") + 1])
        return f"{self.path}{os.sep}{inside}"

    def _audit(self, event: str, arguments: tuple[Any, ...]) -> None:
        """Refuse whatever reaches outside the folder, and note whatever may change it."""
        changes = _CHANGES.get(event) or int(event == "open" and bool(arguments[2] & _WRITING))
        if changes or event in _READS:
            self._holds = None if changes else self._holds
            for path in arguments[: changes or 1]:
                self._check_path(path, bool(changes))
        elif event.startswith(_FORBIDDEN) and event != "socket.gethostname":
            _forbid(event)

    def _check_path(self, path: Any, changes: bool) -> None:
        if isinstance(path, int) or path == os.devnull:
            return
        name = os.fsdecode(path or ".")
        allowed = (f"{self.path}{os.sep}", *(() if changes else _READABLE))
        if name.startswith("file:") or not (os.path.realpath(name) + os.sep).startswith(allowed):
            raise _refusal(
                sentence(
                    "It uses {name}, which is outside its own folder. That is not allowed here.",
                    name=name[:100],
                )
            )


def _forbid(name: str) -> NoReturn:
    raise _refusal(
        sentence(
            "It uses a thread, another program or the network ({name}), which is not allowed here.",
            name=name,
        )
    )


def _refusal(why: Sentence) -> PermissionError:
    return PermissionError(Fault("PermissionError", why, proved=False))
