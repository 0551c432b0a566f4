"""Grading on this computer, for `guesser check`. A child process keeps the time limit firm."""

import codecs
import json
import subprocess
import sys
from pathlib import Path
from typing import Any

from guesser.grading.report import MAX_CODE, SECONDS_UNTIL_KILLED

# Isolated (-I), so that a student's own random.py in the current folder is not taken for Python's.
_CHILD = (
    "import runpy, sys; sys.path.append(sys.argv[1]); "
    "runpy.run_module('guesser.grading.grader', run_name='__main__')"
)


def _as_cp1252(error: Any) -> tuple[str, int]:
    """Read bytes that are not Unicode. They come from older Windows editors, even in names."""
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("cp1252", _as_cp1252)


def read_code(path: Path) -> str:
    """Read a student's file, however their editor saved it, but not far past the limit."""
    with path.open("rb") as file:
        data = file.read(4 * MAX_CODE + 8)
    return data.decode(json.detect_encoding(data), errors="cp1252")


def run(job: str) -> str | None:
    """Return the report on a job, as JSON, or None if the child had to be stopped."""
    command = [sys.executable, "-I", "-c", _CHILD, str(Path(__file__).parents[2])]
    try:
        child = subprocess.run(
            command, input=job.encode(), capture_output=True, timeout=SECONDS_UNTIL_KILLED
        )
    except subprocess.TimeoutExpired:
        return None
    return child.stdout.decode(errors="replace").strip().rpartition("\n")[2]
