"""The slip behind an error, or behind a loop that never ends. Each is only ever a hint."""

import ast
import re

from guesser.homework.checks import slips
from guesser.homework.files import names_in
from guesser.homework.reading.text import as_number
from guesser.homework.running.program import nodes_of
from guesser.homework.running.terminal import Transcript, Turn
from guesser.homework.sentences import Sentence, sentence


def behind(run: Transcript, tree: ast.AST) -> Sentence | None:
    """Return the slip behind a run's fault, if it is a known one."""
    assert run.fault
    text, line = str(run.fault.why.values.get("text")), run.fault.why.line or 0
    if run.fault.kind == "TypeError" and re.search("integer.*float|float.*integer", text):
        where = slips.only_division(tree)
        return sentence("/ gives a float. For a whole number, write //.", where) if where else None
    if run.fault.kind == "TypeError":
        return _left_as_text(run, tree, line)
    if unknown := re.match(r"(?:Name|UnboundLocal)Error: .*?'(\w+)'", text):
        return _has_no_value(unknown[1], line, run.last, tree)
    if run.fault.kind == "endless":
        return slips.in_a_test(tree, [run.last]) or _stands_still(tree, line, run.last)
    return None


def _left_as_text(run: Transcript, tree: ast.AST, line: int) -> Sentence | None:
    """Find typed digits that are still text, in a variable that a line uses."""
    nodes = [node for node in nodes_of(tree) if getattr(node, "lineno", 0) == line]
    if str in {type(getattr(node, "value", None)) for node in nodes}:
        return None  # in a message, it is the number that must become text
    used = {node.id for node in nodes if isinstance(node, ast.Name)}
    values = [value for name, value in run.last.variables.items() if name in used]
    for turn, typed in reversed([*zip(run.turns[1:], run.typed, strict=False)]):
        lines = [at for at, _name, value in turn.assigned if value == typed]
        if lines and typed in values and as_number(typed) is not None:
            return sentence("input() gives text. Use int() to make a number of it.", lines[0])
    return None


def _has_no_value(name: str, line: int, last: Turn, tree: ast.AST) -> Sentence | None:
    """Say why a name has no value: it is not imported, is misspelt, or is not set yet."""
    if name in ("random", "math", "time", "sys", "os"):
        return sentence("Is the line import {name} missing at the top?", name=name)
    names = [node for node in nodes_of(tree) if isinstance(node, ast.Name)]
    stored = [node for node in names if isinstance(node.ctx, ast.Store)]
    if unused := slips.meant(name, {n.id for n in stored} - slips.names_read(tree), line):
        return unused
    if setters := sorted(n.lineno for n in stored if n.id == name and n.lineno != line):
        return _set_elsewhere(name, line, setters, tree)
    known = [getattr(node, "name", "") or "" for node in nodes_of(tree)]
    known += [*last.variables, "print", "input", "int", "True", "False", "range"]
    return slips.meant(name, known, line)


def _set_elsewhere(name: str, used: int, setters: list[int], tree: ast.AST) -> Sentence | None:
    """Say where a name is set: on a line that has not run, or outside the function."""
    function = slips.innermost(tree, [used], ast.FunctionDef)
    for line in setters:
        if slips.innermost(tree, [line], ast.FunctionDef) is function:
            return sentence("This line sets {name}, but it has not run yet.", line, name=name)
    why = sentence("{name} is set in another part of the program. Pass its value to this function.")
    return why._replace(values={"name": name}) if function else None


def _stands_still(tree: ast.AST, line: int, last: Turn) -> Sentence | None:
    """Find that an endless loop waits for a typed line, and never reads another."""
    loop = slips.innermost(tree, [line], ast.While, ast.For)
    tested = {*names_in(loop.test)} if isinstance(loop, ast.While) else set()
    read = {
        ast.unparse(node.targets[0])
        for node in nodes_of(tree)
        if isinstance(node, ast.Assign) and "input" in names_in(node.value)
    }
    values = {value for _line, name, value in last.assigned if name in tested}
    if not tested & read or len(values) > 1:
        return None
    return sentence(
        "This loop tests {name}, but goes round without reading it again.",
        line,
        name=max(tested & read),
    )
