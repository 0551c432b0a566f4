"""From a student's code to a program that counts its own steps.

Counting is written into the code, not traced. So every Python counts the same, and a program that
has been told to stop cannot go on: each loop, function and `except` begins by asking.
"""

import ast
import warnings
from textwrap import dedent
from types import CodeType
from typing import NamedTuple

from guesser.grading.finding import CodeError, found
from guesser.grading.limits import MAX_CODE
from guesser.grading.running.library import ALONE, LINES_APART, Library

FILE_NAME = "<your code>"
STEP, WHILE_STEP = "__step__", "__while_step__"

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

    tree: ast.Module  # as the student wrote it, and at its end a Module for each other file
    code: CodeType
    helpers: frozenset[str]  # the functions that only read a line for their caller
    call: Call | None
    path: str
    others: dict[str, CodeType | Exception]  # an error counts only once its file is imported


def parse(code: str) -> ast.Module:
    """Read code, however it was pasted. Raise SyntaxError or CodeError if that fails."""
    if len(code) > MAX_CODE:
        raise CodeError(found("too long", n=MAX_CODE))
    source = dedent(code.translate(_PASTED).replace("\r\n", "\n").replace("\r", "\n"))
    with warnings.catch_warnings(action="ignore"):  # such as for the backslashes of a drawing
        return ast.parse(source, FILE_NAME)


def prepare(code: str, call: Call | None = None, library: Library = ALONE) -> Program:
    """Compile the whole file or, given a call, what the file sets up for that call."""
    as_written, tree = parse(code), parse(code)
    compiled = _compiled(_setting_up(tree, call.line) if call else tree.body)
    others: dict[str, CodeType | Exception] = {}
    for index, (path, other) in enumerate(library.files.items(), start=1):
        lines = index * LINES_APART
        try:
            others[path] = _compiled(ast.increment_lineno(parse(other), lines).body)
            as_written.body.append(ast.increment_lineno(parse(other), lines))  # type: ignore[arg-type]
        except (SyntaxError, ValueError, CodeError) as error:
            if isinstance(error, SyntaxError):
                error.lineno = (error.lineno or 0) % LINES_APART + lines
            others[path] = error
    return Program(as_written, compiled, _helpers(as_written), call, library.main, others)


def only_definitions(code: str) -> CodeType:
    """Compile a file's imports, functions and classes, and nothing else."""
    tree = parse(code)
    return _compiled([each for each in tree.body if isinstance(each, _DEFINITIONS)])


def _compiled(statements: list[ast.stmt]) -> CodeType:
    tree = ast.Module(statements, [])
    for node in list(ast.walk(tree)):
        _count_steps(node)
    with warnings.catch_warnings(action="ignore"):
        return compile(tree, FILE_NAME, "exec", dont_inherit=True, optimize=0)


def _helpers(tree: ast.Module) -> frozenset[str]:
    """Return the functions that return a typed line, or something made from one."""
    defined = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    readers = {"input"}
    for function in defined * 2:  # twice, for a helper that is defined before one that it uses
        nodes = list(ast.walk(function))
        typed = set(readers)
        for node in nodes:
            if isinstance(node, ast.Assign | ast.NamedExpr) and names_in(node.value) & readers:
                typed |= _assigned_in(node)
        if any(isinstance(node, ast.Return) and names_in(node) & typed for node in nodes):
            readers.add(function.name)
    return frozenset(readers | {"<lambda>"})


def _count_steps(node: ast.AST) -> None:
    """Make a loop, a function or an `except` begin with a step."""
    match node:
        case ast.While():
            node.body.insert(0, _placed(ast.Expr(_call_of(WHILE_STEP)), node))
        case ast.For() | ast.ExceptHandler():
            node.body.insert(0, _placed(ast.Expr(_call_of(STEP)), node))
        case ast.FunctionDef() | ast.AsyncFunctionDef():
            after_docstring = int(ast.get_docstring(node) is not None)
            node.body.insert(after_docstring, _placed(ast.Expr(_call_of(STEP)), node))
        case ast.comprehension():
            node.ifs.insert(0, _placed(ast.Expr(_call_of(STEP)), node.iter).value)


def _call_of(name: str) -> ast.Call:
    return ast.Call(ast.Name(name, ast.Load()), [], [])


def _placed(new: ast.Expr, at: ast.AST) -> ast.Expr:
    return ast.fix_missing_locations(ast.copy_location(new, at))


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


def names_in(node: ast.AST) -> set[str]:
    return {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}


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
