"""From the files of one student to the programs that are worth trying, the likeliest first."""

import html
import re
from collections.abc import Iterator
from typing import NamedTuple

from guesser.grading.files import code_in
from guesser.grading.finding import CodeError, Finding, found
from guesser.grading.limits import MAX_CODE, MAX_FILE
from guesser.grading.running.library import Library
from guesser.marking import limits
from guesser.marking.entries import Entry, in_zip

_PROGRAM = r"(?i)\.(pyw?|py\.txt|ipynb)$"
_PERHAPS = r"(?i)\.txt$|(^|/)[^./]+$|text\.html$"  # which counts if there is no program
_LOOKS_LIKE_CODE = r"(?m)^[^#\n]*= *(\w+ *\( *)*input *\(|^def \w+\(.*\):"
_OTHER_ARCHIVE = r"(?i)\.(rar|7z|tar|t?gz)$"


class Program(NamedTuple):
    """One file to run, and those that it may import."""

    file: str  # as it was handed in
    code: str
    library: Library


def is_read(path: str) -> bool:
    """Tell whether marking ever needs more of a file than its name."""
    return bool(re.search(_PROGRAM, path) or re.search(_PERHAPS, path) or Entry(path).is_zip)


def programs_in(entries: list[Entry]) -> tuple[list[Program], list[Finding]]:
    """Return a student's programs, and what was wrong with the files that gave none."""
    problems: list[Finding] = []
    try:
        files = sorted(_unpacked(entries, problems), key=lambda file: _in_order(file.path))
        named = [file for file in files if re.search(_PROGRAM, file.path)]
        codes = _codes(named, problems)
        if not any(map(str.strip, codes.values())):
            others = _codes([file for file in files if re.search(_PERHAPS, file.path)], [])
            codes |= {path: c for path, c in others.items() if re.search(_LOOKS_LIKE_CODE, c)}
    except CodeError as error:
        return [], [error.args[0]]

    # Of two uploads with one name, the later is the one that is imported.
    modules = {_module_path(path): code for path, code in codes.items()}
    programs = [
        Program(path, code, _library(_module_path(path), code, modules))
        for path, code in reversed(codes.items())
        if code.strip()
    ]
    imported = {path for program in programs for path in program.library.files}
    programs.sort(key=lambda each: (_is_unlikely(each), each.library.main in imported))
    if not programs:
        problems += [found("empty", name=path) for path in codes]
        problems += [_why_no_program(file) for file in files if file not in named]
    return programs, problems[:3] or ([] if programs else [found("nothing")])


def _unpacked(entries: list[Entry], problems: list[Finding]) -> Iterator[Entry]:
    """Yield each file, and in place of a zip what is in it. Raise CodeError past a limit."""
    waiting = [(entry, 1) for entry in entries]
    room, count = limits.MAX_INNER_ZIPS, 0
    while waiting:
        entry, depth = waiting.pop()
        if (count := count + 1) > limits.MAX_FILES:
            raise CodeError(found("too many files", name=entries[0].name, n=limits.MAX_FILES))
        if not entry.is_zip:
            yield from [entry] if entry.name else []
        elif depth > limits.MAX_NESTING:
            problems.append(found("zips too deep", name=entry.name, n=limits.MAX_NESTING))
        elif entry.size > room:
            problems.append(found("too large", name=entry.name, n=limits.MAX_INNER_ZIPS // 10**6))
        else:
            room -= entry.size
            try:
                waiting += [(each, depth + 1) for each in in_zip(entry.contents(), entry.path)]
            except CodeError as error:
                problems.append(error.args[0])


def _in_order(path: str) -> list[str]:
    """Return a key that puts "game.py" before "game-2.py", and that before "game-10.py"."""
    stem = re.sub(_PROGRAM, "", path.casefold())
    return [part.zfill(20) if part.isdecimal() else part for part in re.split(r"(\d+)", stem)]


def _codes(files: list[Entry], problems: list[Finding]) -> dict[str, str]:
    """Return the code of each file, by its path. Raise CodeError if there are too many."""
    if len(files) > limits.MAX_PROGRAMS:
        raise CodeError(found("too many programs", n=limits.MAX_PROGRAMS))
    codes: dict[str, str] = {}
    for file in files:
        try:
            if file.size > MAX_FILE:
                raise CodeError(found("too large", name=file.name, n=MAX_FILE // 10**6))
            code = code_in(file.name, file.contents())
        except CodeError as error:
            problems.append(error.args[0])
        else:
            path = file.path
            while path in codes:  # two uploads may have the very same name
                path = f"+/{path}"
            codes[path] = (_typed_text(code) if path.endswith(".html") else code)[: MAX_CODE + 1]
    return codes


def _typed_text(markup: str) -> str:
    """Return the text that a student has typed or pasted into a platform's own editor."""
    lines = re.sub(
        r"(?i)(<br[^<>]*>|</(p|div|pre|h\d)>)\r?\n?", "\n", markup.rpartition("</head>")[2]
    )
    return html.unescape(re.sub(r"<[^<>]*>", "", lines))


def _module_path(path: str) -> str:
    """Return the path that a file had for its author, before an editor or a platform renamed it."""
    return re.sub(r"(?i)(-\d+| ?\(\d+\))?\.(pyw?|py\.txt)$", ".py", path)


def _library(main: str, code: str, modules: dict[str, str]) -> Library:
    """Gather the files that a program's imports mention, and those that theirs mention."""
    files: dict[str, str] = {}
    unread = [code]
    while unread:
        imports = re.findall(r"\b(?:from|import)\b(?:[^\n(]*\([^)]{0,500}|.*)", unread.pop())
        words = set(re.findall(r"\w+", " ".join(imports)))
        for path, other in modules.items():
            name = path.removesuffix(".py").removesuffix("/__init__").rpartition("/")[2]
            if name in words and path.endswith(".py") and path != main and path not in files:
                files[path] = other
                unread.append(other)
    return Library(main, files)


def _is_unlikely(program: Program) -> bool:
    """Tell whether a file is only a test, or has nothing to do with a player."""
    texts = [program.code, *program.library.files.values()]
    is_test = re.search(r"(^|/)(test_|tests/|conftest|setup\.py)", program.file)
    return bool(is_test) or not any(re.search("input|stdin|def find", text) for text in texts)


def _why_no_program(file: Entry) -> Finding:
    kind = "other archive" if re.search(_OTHER_ARCHIVE, file.path) else "not a program"
    return found(kind, name=file.name)
