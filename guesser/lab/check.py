"""`guesser check`: the lab's report in a terminal. A child process keeps the time limit firm."""

import codecs
import subprocess
import sys
from pathlib import Path

from guesser.lab.report import MAX_CODE, SECONDS_UNTIL_KILLED, from_json, job
from guesser.logic.settings import Settings
from guesser.ui.messages import lab

# Isolated (-I), so that a student's own random.py in the current folder is not taken for Python's.
_CHILD = (
    "import runpy, sys; sys.path.append(sys.argv[1]); "
    "runpy.run_module('guesser.lab.grader', run_name='__main__')"
)


def read_code(path: Path) -> str:
    """Read a student's file, however their editor saved it, but not far past the limit."""
    with path.open("rb") as file:
        data = file.read(4 * MAX_CODE + 8)
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def check(code: str, settings: Settings) -> bool:
    """Grade the code, print the report, and tell whether it found every secret."""
    try:
        child = subprocess.run(
            [sys.executable, "-I", "-c", _CHILD, str(Path(__file__).parents[2])],
            input=job(code, settings.min, settings.max, settings.random_seed).encode(),
            capture_output=True,
            timeout=SECONDS_UNTIL_KILLED,
        )
    except subprocess.TimeoutExpired:
        print(lab.KILLED)
        return False
    report = from_json(child.stdout.decode(errors="replace").strip().rpartition("\n")[2])
    print(lab.as_text(report, settings.span) if report else lab.CRASHED)
    return report is not None and report.passed
