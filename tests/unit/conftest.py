import io

import pytest


@pytest.fixture
def typing(monkeypatch):
    """Put these lines on standard input."""

    def type_lines(*lines):
        stdin = io.StringIO("".join(f"{line}\n" for line in lines))
        monkeypatch.setattr("sys.stdin", stdin)
        return stdin

    return type_lines
