"""Beginners' usual slips. Each is only ever a hint, for a failure that has been proved."""

import ast
from collections.abc import Iterable, Sequence
from difflib import get_close_matches

from guesser.homework.reading.text import as_number
from guesser.homework.running.program import nodes_of
from guesser.homework.running.terminal import Turn
from guesser.homework.sentences import Sentence, sentence

_Block = ast.While | ast.For | ast.FunctionDef


def in_a_test(tree: ast.AST, turns: Sequence[Turn]) -> Sentence | None:
    """Return a slip in the comparisons or the assignments that these turns have made."""
    lines = {site[0] for turn in turns for site, _left, _right in turn.compared}
    nodes = [node for node in nodes_of(tree) if getattr(node, "lineno", 0) in lines]
    return (
        text_against_number(turns)
        or _always_true(nodes)
        or _never_called(tree)
        or _case_never_matches(tree, nodes)
        or result_dropped(nodes)
        or _misspelt(tree, turns)
    )


def text_against_number(turns: Iterable[Turn]) -> Sentence | None:
    """Find a comparison of a number with its own digits, as text."""
    for site, left, right in (each for turn in turns for each in turn.compared):
        kinds = {type(left), type(right)}
        if kinds == {str, int} and as_number(left) == as_number(right):
            return sentence("input() gives text, and text is never equal to a number.", site[0])
    return None


def _always_true(nodes: list[ast.AST]) -> Sentence | None:
    """Find a condition such as `reply == "y" or "Y"`."""
    for node in nodes:
        match node:
            case ast.BoolOp(ast.Or(), [ast.Compare(), ast.Constant(value=str(text)), *_]) if text:
                return sentence(
                    'After "or", "{text}" alone is always true. Write the whole comparison again.',
                    node.lineno,
                    text=text[:40],
                )
            case ast.BoolOp(
                ast.Or(),
                [
                    ast.Compare(ast.Name(one), [ast.NotEq()]),
                    ast.Compare(ast.Name(other), [ast.NotEq()]),
                    *_,
                ],
            ) if one == other:
                return sentence(
                    'One of these != tests is always true. Use "and" here, not "or".', node.lineno
                )
    return None


def _never_called(tree: ast.AST) -> Sentence | None:
    """Find a line such as `reply = input().lower`."""
    for node in nodes_of(tree):
        match node:
            case ast.Assign(value=ast.Attribute() as used) | ast.Compare(ast.Attribute() as used):
                if used.attr in ("lower", "upper", "strip", "casefold") and not _is_own(tree, used):
                    return sentence(
                        "Without brackets, .{method} gives no text. Write .{method}().",
                        used.end_lineno,
                        method=used.attr,
                    )
    return None


def _is_own(tree: ast.AST, used: ast.Attribute) -> bool:
    """Tell whether the program sets an attribute of this name, as in `self.upper = 100`."""
    attributes = (each for each in nodes_of(tree) if isinstance(each, ast.Attribute))
    return any(each.attr == used.attr and isinstance(each.ctx, ast.Store) for each in attributes)


def _changes_case(node: ast.AST, method: str) -> bool:
    return any(getattr(each, "attr", "") == method for each in ast.walk(node))


def _case_never_matches(tree: ast.AST, nodes: list[ast.AST]) -> Sentence | None:
    """Find a line that is put in one letter case, and then compared with the other."""
    assignments = [node for node in nodes_of(tree) if isinstance(node, ast.Assign)]
    values = [(ast.unparse(each.targets[0]), each.value) for each in assignments]
    for method in ("lower", "upper"):
        changed = {name for name, value in values if _changes_case(value, method)}
        for node in nodes:
            match node:
                case ast.Compare(left, _, [ast.Constant(value=str(text))]):
                    is_changed = ast.unparse(left) in changed or _changes_case(left, method)
                    if is_changed and getattr(text, method)() != text:
                        return sentence(
                            'After .{method}(), a line can never be "{text}".',
                            node.lineno,
                            method=method,
                            text=text[:40],
                        )
    return None


def result_dropped(nodes: list[ast.AST]) -> Sentence | None:
    """Find a line such as `low == guess + 1` or `tries + 1`, which changes nothing."""
    for node in nodes:
        match node:
            case ast.Expr(ast.Compare(ast.Name(), [ast.Eq()])):
                return sentence(
                    "== only compares. To give a variable a value, write =.", node.lineno
                )
            case ast.Expr(ast.BinOp(ast.Name(), ast.Add() | ast.Sub())):
                return sentence("This line works a value out, but does not keep it.", node.lineno)
    return None


def names_read(tree: ast.AST) -> set[str]:
    """Return the names whose values a program uses anywhere."""
    names = [node for node in nodes_of(tree) if isinstance(node, ast.Name)]
    raised = {node.target for node in nodes_of(tree) if isinstance(node, ast.AugAssign)}
    return {name.id for name in names if isinstance(name.ctx, ast.Load) or name in raised}


def meant(name: str, known: Iterable[str], line: int | None) -> Sentence | None:
    close = get_close_matches(name, sorted({*known} - {name}), n=1, cutoff=0.65)
    return sentence("Did you mean {meant}?", line, meant=close[0]) if close else None


def _misspelt(tree: ast.AST, turns: Iterable[Turn]) -> Sentence | None:
    """Find a value that goes into a name which is never used, while a like name keeps its own."""
    read = names_read(tree)
    for turn in turns:
        kept = read - {name for _line, name, _value in turn.assigned}
        for line, name, value in turn.assigned:
            alike = (n for n, held in turn.variables.items() if type(held) is type(value))
            is_unused = name.isidentifier() and name not in read
            if is_unused and (hint := meant(name, kept.intersection(alike), line)):
                return hint
    return None


def same_test_twice(turn: Turn, guess: int, secret: int) -> Sentence | None:
    """Find an `elif guess < secret` after an `if guess < secret`."""
    tests = {
        line: sign.startswith("<") == (left == guess)
        for (line, _column, sign), left, right in turn.compared
        if sign[0] in "<>" and (left, right) in ((guess, secret), (secret, guess))
    }
    if len(tests) != 2 or len({*tests.values()}) != 1:
        return None
    return sentence(
        "This line makes the same comparison as an earlier one. Should one of them be the other "
        "way round?",
        max(tests),
    )


def only_division(tree: ast.AST) -> int | None:
    """Return the line that divides with /, if just one does."""
    sums = (node for node in nodes_of(tree) if isinstance(node, ast.BinOp))
    lines = {node.lineno for node in sums if isinstance(node.op, ast.Div)}
    return lines.pop() if len(lines) == 1 else None


def can_repeat(tree: ast.AST) -> bool:
    """Tell whether a program has a loop, or a function, which might call itself."""
    return any(isinstance(node, _Block) for node in nodes_of(tree))


def innermost(tree: ast.AST, lines: Sequence[int], *kinds: type[_Block]) -> _Block | None:
    """Return the innermost loop or function of these kinds that holds all of these lines."""
    blocks = [node for node in nodes_of(tree) if isinstance(node, kinds) and lines]
    around = [n for n in blocks if n.lineno <= min(lines) and max(lines) <= (n.end_lineno or 0)]
    return max(around, key=lambda block: block.lineno, default=None)


def never_repeats(tree: ast.AST, last: Turn) -> Sentence | None:
    """Say why a program has ended: it has no loop, a `break` in no `if`, or a failing test."""
    if not can_repeat(tree):
        return sentence("The program has no loop. Put the guessing inside a while loop.")
    lines = [] if last.place else [site[0] for site, _left, _right in last.compared]
    loop = innermost(tree, lines, ast.While, ast.For)
    for statement in loop.body if loop else ():
        for node in statement.body if isinstance(statement, ast.Try) else [statement]:
            if isinstance(node, ast.Break | ast.Return):
                return sentence(
                    "This line ends the loop after one pass. Should it be indented, inside an if?",
                    node.lineno,
                )
    if isinstance(loop, ast.While) and lines[-1] == loop.lineno:
        return sentence("After the wrong guess, this test ends the loop.", loop.lineno)
    return None
