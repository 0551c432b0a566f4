"""From a file, as a student saved it, to the code in it."""

import codecs
import json
import re
from typing import Any

from guesser.grading.finding import CodeError, found
from guesser.grading.limits import MAX_FILE

# How documents, archives and pictures begin: .docx and .zip, .doc, .pdf, .rtf, .png, .jpg.
_NOT_PROGRAMS = (b"PK\3\4", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff")


def _as_cp1252(error: Any) -> tuple[str, int]:
    """Read bytes that are not Unicode. They come from older Windows editors, even in names."""
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("cp1252", _as_cp1252)


def code_in(name: str, data: bytes) -> str:
    """Return the code in a Python file or a notebook, or raise CodeError."""
    if data.startswith(_NOT_PROGRAMS) or name.lower().endswith((".docx", ".doc", ".pdf", ".odt")):
        raise CodeError(found("not a program", name=name))
    text = data.decode(json.detect_encoding(data), errors="cp1252")
    if not name.lower().endswith(".ipynb"):
        return text
    if len(data) > MAX_FILE:
        raise CodeError(found("too large", name=name, n=MAX_FILE // 10**6))
    try:
        cells = [cell for cell in json.loads(text)["cells"] if cell["cell_type"] == "code"]
        code = "\n\n".join("".join(cell["source"]) for cell in cells)
    except (ValueError, LookupError, TypeError, RecursionError):
        raise CodeError(found("bad notebook", name=name)) from None
    return re.sub(r"(?m)^(?=[%!]+[a-z])", "# ", code)  # commands to Jupyter are not Python
