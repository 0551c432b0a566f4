"""From a student's code to a program that is ready to be run and watched."""

import ast
import sys
import warnings
from collections.abc import Container
from functools import lru_cache
from textwrap import dedent
from types import CodeType, FrameType
from typing import NamedTuple

from guesser.homework.files import TOO_LONG, Source, names_in
from guesser.homework.limits import MAX_CODE
from guesser.homework.running.rewriting import Rewriter
from guesser.homework.sentences import CodeError, Sentence

# All of a program's code has one file name. Each other file has its own run of line numbers.
FILE_NAME = "<your code>"
LINES_APART = 100_000

# What pasting from a web page or a word processor leaves in code, unseen.
_PASTED = {
    **dict.fromkeys([0xA0, *range(0x2000, 0x200B), 0x202F, 0x3000], " "),
    **dict.fromkeys([0x200B, 0x200E, 0x200F, 0x2060, 0xFEFF], ""),
}
_DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)


class Call(NamedTuple):
    """A call to make instead of running the file. The line tells two functions of a name apart."""

    text: str
    line: int = 0


class Program(NamedTuple):
    """Code that is ready to run, and the call that follows it, if any."""

    source: Source
    tree: ast.Module  # as the student wrote it, and at its end a Module for each other file
    code: CodeType
    readers: frozenset[str]  # the functions that only read a line for their caller
    call: Call | None
    modules: dict[str, CodeType | Exception]  # an error counts only once its file is imported
    first: ast.NodeTransformer | None  # which has written further hooks into the code


def parse(code: str, first_line: int = 0) -> ast.Module:
    """Read code, however it was pasted. Raise SyntaxError or CodeError if that fails."""
    if len(code) > MAX_CODE:
        raise CodeError(TOO_LONG)
    text = dedent(code.translate(_PASTED).replace("\r\n", "\n").replace("\r", "\n"))
    with warnings.catch_warnings(action="ignore"):  # such as for the backslashes of a drawing
        return ast.parse("\n" * first_line + text, FILE_NAME)


def prepare(
    source: Source, call: Call | None = None, first: ast.NodeTransformer | None = None
) -> Program:
    """Compile the whole file or, given a call, what the file sets up for that call."""
    as_written, tree = parse(source.code), parse(source.code)
    compiled = _compiled(_setting_up(tree, call.line) if call else tree.body, first)
    modules: dict[str, CodeType | Exception] = {}
    for index, (path, other) in enumerate(source.others.items(), start=1):
        try:
            if path.endswith(".py"):
                modules[path] = _compiled(parse(other, index * LINES_APART).body, first)
                as_written.body.append(parse(other, index * LINES_APART))  # type: ignore[arg-type]
        except (SyntaxError, ValueError, CodeError) as error:
            modules[path] = error
    return Program(source, as_written, compiled, _readers(as_written), call, modules, first)


def only_definitions(program: Program) -> CodeType:
    """Compile a file's imports, functions and classes, and nothing else."""
    statements = parse(program.source.code).body
    return _compiled([each for each in statements if isinstance(each, _DEFINITIONS)], program.first)


def _compiled(statements: list[ast.stmt], first: ast.NodeTransformer | None = None) -> CodeType:
    """Compile with the watch's hooks, after any others that are to be written in first."""
    tree = ast.Module(statements, [])
    tree = Rewriter().visit(first.visit(tree) if first else tree)
    with warnings.catch_warnings(action="ignore"):
        return compile(tree, FILE_NAME, "exec", dont_inherit=True, optimize=0)


def running_lines(readers: Container[str] = (), frame: FrameType | None = None) -> tuple[int, ...]:
    """Return the student's line that is running and, if it is in a reader, those that called it."""
    lines: dict[str, int] = {}
    frame = frame or sys._getframe(1)
    while frame:
        if "__step__" in frame.f_globals and (code := frame.f_code).co_filename == FILE_NAME:
            lines.setdefault(code.co_name, frame.f_lineno)
            if code.co_name not in readers:
                break
        frame = frame.f_back
    return tuple(lines.values()) or (0,)


@lru_cache(maxsize=4)
def nodes_of(tree: ast.AST) -> list[ast.AST]:
    """Return all the nodes of a tree, each before those inside it."""
    return list(ast.walk(tree))


def _readers(tree: ast.Module) -> frozenset[str]:
    """Return the functions that return a typed line, or something made from one."""
    defined = {n: list(ast.walk(n)) for n in nodes_of(tree) if isinstance(n, ast.FunctionDef)}
    readers = {"input"}
    for function, nodes in [*defined.items()] * 2:  # twice, as one may use a later one
        typed = set(readers)
        for node in nodes:
            if isinstance(node, ast.Assign | ast.NamedExpr) and names_in(node.value) & typed:
                typed |= _assigned_in(node)
        if any(isinstance(node, ast.Return) and names_in(node) & typed for node in nodes):
            readers.add(function.name)
    return frozenset(readers | {"<lambda>"})


def _top_level(tree: ast.Module) -> list[ast.stmt]:
    """Return the file's statements, with those under `if __name__ == "__main__"` among them."""
    statements = []
    for statement in tree.body:
        if isinstance(statement, ast.If) and "__name__" in names_in(statement.test):
            statements += statement.body
        else:
            statements.append(statement)
    return statements


def functions(tree: ast.Module) -> list[ast.FunctionDef]:
    """Return each function that the file defines, even one that a later one hides."""
    return [each for each in _top_level(tree) if isinstance(each, ast.FunctionDef)]


def takes(function: ast.FunctionDef, count: int) -> bool:
    """Tell whether a function can be called with this many arguments."""
    most = len(function.args.posonlyargs + function.args.args)
    least = most - len(function.args.defaults)
    return least <= count and (count <= most or function.args.vararg is not None)


def calls(tree: ast.Module, low: int, high: int) -> list[Call]:
    """Return a call for each function that takes nothing, a range, or the top of one."""
    return [
        Call(f"{function.name}({arguments})", function.lineno)
        for count, arguments in [(0, ""), (2, f"{low}, {high}"), (1, f"{high}")]
        for function in functions(tree)
        if takes(function, count) and not any(takes(function, n) for n in range(count))
    ]


def _setting_up(tree: ast.Module, line: int) -> list[ast.stmt]:
    """Return the statements that the function on this line may need, and none that start a game."""
    defined = functions(tree)
    chosen = [function.name for function in defined if function.lineno == line]
    starters = set(chosen)  # and every function that reads, or that calls one of these
    for _round in defined:
        starters |= {each.name for each in defined if names_in(each) & (starters | {"input"})}

    kept: list[ast.stmt] = []
    for statement in _top_level(tree):
        if isinstance(statement, _DEFINITIONS):
            if getattr(statement, "name", "") not in chosen or statement.lineno == line:
                kept.append(statement)
        elif names_in(statement) & starters:
            starters |= _assigned_in(statement)  # whatever uses its results must go too
        elif _assigned_in(statement) or names_in(statement) & {each.name for each in defined}:
            kept.append(statement)
    return kept


def _assigned_in(statement: ast.AST) -> set[str]:
    names = [each for each in ast.walk(statement) if isinstance(each, ast.Name)]
    return {name.id for name in names if isinstance(name.ctx, ast.Store)}


def located(what: Sentence, source: Source) -> Sentence:
    """Turn the line of a sentence into a line of one of the program's files."""
    index, line = divmod(what.line or 0, LINES_APART)
    return what._replace(line=line, file=list(source.others)[index - 1]) if index else what
