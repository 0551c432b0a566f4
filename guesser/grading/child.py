"""Checking on this computer. A child process keeps the limits on time and memory firm."""

import faulthandler
import gc
import json
import os
import re
import signal
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import IO, NoReturn

from guesser.grading.finding import Finding, found
from guesser.grading.limits import MAX_FILE, MAX_MEMORY, SECONDS_UNTIL_KILLED
from guesser.grading.work import Progress

# Isolated (-I), so that a student's own random.py is not taken for Python's.
_CHILD = "import sys; sys.path.append(sys.argv[1]); import guesser.grading.child as c; c._serve()"
_CAN_FORK = hasattr(os, "fork")


class Child:
    """Does jobs in turn, each in a process of its own: where it can, a copy of a ready Python."""

    def __init__(self) -> None:
        self._python: subprocess.Popen[bytes] | None = None

    def run(self, job: str, progress: Progress = lambda done, total: None) -> str | Finding:
        """Return the reply to a job, or why there is none."""
        self._python = python = self._python or _start()
        assert python.stdin and python.stdout
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            outcome: str | Finding = found("python died")
            try:
                with suppress(OSError, ValueError):  # it has died, or has been killed
                    python.stdin.write(
                        f"{json.dumps([scratch, SECONDS_UNTIL_KILLED, job])}\n".encode()
                    )
                    python.stdin.flush()
                    outcome = _listen(python.stdout, progress)
            finally:
                if not (_CAN_FORK and isinstance(outcome, str)):
                    self.close()
        return outcome

    def kill(self) -> None:
        """End the job, with any process that it has started. Another thread may call this."""
        if python := self._python:
            python.terminate()

    def close(self) -> None:
        self.kill()
        if self._python:
            with suppress(OSError), self._python:  # which waits for it, and closes its pipes
                self._python = None


def _start() -> "subprocess.Popen[bytes]":
    return subprocess.Popen(
        [sys.executable, "-I", "-c", _CHILD, str(Path(__file__).parents[2])],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )


def _listen(pipe: IO[bytes], progress: Progress) -> str | Finding:
    """Read what one job sends, until its process has ended."""
    reply, last_words = None, ""
    while (line := pipe.readline(MAX_FILE).decode(errors="replace")) not in ("", "ended\n"):
        if tried := re.fullmatch(r"tried (\d+) (\d+)\s*", line):
            progress(int(tried[1]), int(tried[2]))
        elif line.startswith("reply "):
            reply = line.removeprefix("reply ")
        elif len(last_words) < 10_000:
            last_words += line.strip()
    if reply or "Timeout" not in last_words:
        return reply or found("python died")
    place = re.search(r'"<your code>", line (\d{1,5}) ', last_words)
    return found("killed", int(place[1]) if place else None)


def _serve() -> None:
    """Be the child: do each job in a copy of this process, until the parent has gone."""
    from guesser.grading import worker

    worker.warm_up()
    gc.freeze()  # or each copy's collector would make it copy all this memory
    signal.signal(signal.SIGTERM, lambda *_details: sys.exit())
    for line in sys.stdin:
        if not _CAN_FORK or not (copy := os.fork()):
            _do(*json.loads(line))
        try:
            with suppress(OSError):  # it has ended already
                os.setpgid(copy, copy)
            os.wait()
        finally:
            with suppress(OSError):  # nothing is left of it
                os.killpg(copy, signal.SIGKILL)
                os.wait()
        os.write(1, b"\nended\n")


def _do(scratch: str, seconds: float, job: str) -> NoReturn:
    """Do one job. The process ends itself if it gets stuck, even once its parent has gone."""
    from guesser.grading import worker

    def send(text: str) -> None:
        faulthandler.dump_traceback_later(seconds, exit=True, file=parent)
        try:
            parent.write(f"\n{text}\n".encode())
            parent.flush()
        except OSError:  # nobody is listening any more
            os._exit(1)

    try:
        parent = os.fdopen(os.dup(1), "wb")
        for stream in (0, 1):  # so that the program can neither read jobs nor write replies
            os.dup2(os.open(os.devnull, os.O_RDWR), stream)
        tempfile.tempdir = scratch  # which the parent clears away, however this ends
        _limit_resources()
        send("")
        send("reply " + worker.answer(job, lambda done, total: send(f"tried {done} {total}")))
    finally:
        os._exit(0)  # without waiting for any thread of the student's


def _limit_resources() -> None:
    with suppress(ImportError, ValueError, OSError):  # Windows has no limits, macOS not the last
        import resource

        resource.setrlimit(resource.RLIMIT_FSIZE, (MAX_FILE, MAX_FILE))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY, MAX_MEMORY))
