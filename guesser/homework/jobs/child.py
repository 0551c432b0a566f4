"""Checking on this computer. A child process keeps the limits on time and memory firm."""

import faulthandler
import gc
import os
import re
import signal
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import IO, NoReturn

from guesser.homework import limits
from guesser.homework.assignment import Assignment
from guesser.homework.files import Source
from guesser.homework.jobs import DIED, check_job
from guesser.homework.running.faults import too_long
from guesser.homework.running.program import LINES_APART
from guesser.homework.sentences import Sentence
from guesser.homework.work import OnProgress
from guesser.logic.rules import Span

_CHILD = (
    "import sys; sys.path.append(sys.argv[1]); "
    "from guesser.homework.jobs import child; child.serve(float(sys.argv[2]))"
)
_NEEDED_TO_START = ("SYSTEMROOT", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH")  # and no token or key
_CAN_FORK = hasattr(os, "fork")
_A_GAME = """import random
secret, tries = random.randint(1, 9), 1
while (guess := int(input("You have 9 tries. Guess: "))) != secret:
    print("Too low." if guess < secret else "My number is lower.")
    tries += 1
print("You found", secret, "in", tries, "tries.")
"""  # checking it compiles the patterns that read words


class Child:
    """Does jobs in turn, each in a process of its own: where it can, a copy of a ready Python."""

    def __init__(self) -> None:
        self._python: subprocess.Popen[bytes] | None = None
        self._scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)

    def run(self, job: str, on_progress: OnProgress = lambda done, total: None) -> str | Sentence:
        """Return the reply to a job, or why there is none."""
        self._python = python = self._python or _start(self._scratch.name)
        assert python.stdin and python.stdout
        outcome: str | Sentence = DIED
        try:
            with suppress(OSError, ValueError):  # it has died, or has been killed
                python.stdin.write(f"{job}\n".encode())
                python.stdin.flush()
                outcome = _listen(python.stdout, on_progress)
        finally:
            if not (_CAN_FORK and isinstance(outcome, str)):
                self._end()
        return outcome

    def kill(self) -> None:
        """End the job, with any process that it has started. Another thread may call this."""
        if python := self._python:
            python.terminate()

    def _end(self) -> None:
        self.kill()
        if self._python:
            with suppress(OSError), self._python:  # which waits for it, and closes its pipes
                self._python = None

    def close(self) -> None:
        self._end()
        self._scratch.cleanup()


def _start(scratch: str) -> "subprocess.Popen[bytes]":
    """Start a Python that sees neither the current folder's modules nor the user's."""
    variables = {name: os.environ[name] for name in _NEEDED_TO_START if name in os.environ}
    return subprocess.Popen(
        [
            sys.executable,
            "-s",
            "-P",
            "-c",
            _CHILD,
            str(Path(__file__).parents[3]),
            str(limits.SECONDS_UNTIL_KILLED),
        ],
        env=variables | {"TMPDIR": scratch, "PYTHONHASHSEED": "0", "PYTHONUTF8": "1"},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )


def _listen(pipe: IO[bytes], on_progress: OnProgress) -> str | Sentence:
    """Read what one job sends, until its process has ended."""
    reply, last_words = None, ""
    while (line := pipe.readline(10 * limits.MAX_FILE).decode(errors="replace")) not in (
        "",
        "ended\n",
    ):
        if tried := re.fullmatch(r"tried (\d+) (\d+)\s*", line):
            on_progress(int(tried[1]), int(tried[2]))
        elif line.startswith("reply "):
            reply = line.removeprefix("reply ")
        elif len(last_words) < 10_000:
            last_words += line.strip()
    if reply or "most recent call first" not in last_words:
        return reply or DIED
    lines = [int(each) for each in re.findall(r'"<your code>", line (\d{1,9}) ', last_words)]
    return too_long(next((n for n in lines if n < LINES_APART), None), endless=True).why


def serve(seconds: float) -> None:
    """Be the child: do each job in a copy of this process, until the parent has gone."""
    from guesser.homework.jobs import worker

    signal.signal(signal.SIGTERM, lambda *_details: sys.exit())
    for count, job in enumerate(sys.stdin):
        if count == 1:  # so it is a class. What is done once here need not be done by each copy
            for task in ("player", "computer"):
                assignment = Assignment(task, Span(1, 9))
                code = _A_GAME if task == "player" else assignment.starter
                worker.answer(check_job(Source(code), assignment), lambda *_n: None)
            gc.freeze()  # or each copy's collector would make it copy all this memory
        if not _CAN_FORK or not (copy := os.fork()):
            _do(job, seconds)
        try:
            with suppress(OSError):  # it has ended already
                os.setpgid(copy, copy)
            os.wait()
        finally:
            with suppress(OSError):  # nothing is left of it
                os.killpg(copy, signal.SIGKILL)
                os.wait()
        os.write(1, b"\nended\n")


def _do(job: str, seconds: float) -> NoReturn:
    """Do one job. The process ends itself if it gets stuck, even once its parent has gone."""
    from guesser.homework.jobs import worker

    def send(text: str) -> None:
        faulthandler.dump_traceback_later(limits.SECONDS_OF_WAITING, exit=True, file=parent)
        if _CAN_FORK:  # so there is a timer that counts only the time for which it works
            signal.setitimer(signal.ITIMER_PROF, seconds)
        try:
            parent.write(f"\n{text}\n".encode())
            parent.flush()
        except OSError:  # nobody is listening any more
            leave(1)

    leave = os._exit  # which a run patches
    try:
        parent = os.fdopen(os.dup(1), "wb")
        for stream in (0, 1):  # so that the program can neither read jobs nor write replies
            os.dup2(os.open(os.devnull, os.O_RDWR), stream)
        if _CAN_FORK:
            faulthandler.register(signal.SIGPROF, parent, chain=True)
        _limit_resources()
        send("")
        send("reply " + worker.answer(job, lambda done, total: send(f"tried {done} {total}")))
    finally:
        leave(0)  # without waiting for anything of the student's


def _limit_resources() -> None:
    with suppress(ImportError, ValueError, OSError):  # Windows has no limits, macOS not the last
        import resource

        resource.setrlimit(resource.RLIMIT_FSIZE, (limits.MAX_FILE, limits.MAX_FILE))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_AS, (limits.MAX_MEMORY, limits.MAX_MEMORY))
