"""Likely causes of a failure, from the source and from the guesses."""

import ast
from collections.abc import Callable, Sequence

from guesser.grading.finding import Finding, found
from guesser.logic.rules import Span


def _called(node: ast.AST) -> list[str]:
    """Return the functions and methods that an expression calls, the outermost first."""
    calls = [each.func for each in ast.walk(node) if isinstance(each, ast.Call)]
    return [getattr(each, "id", "") or getattr(each, "attr", "") for each in calls]


def _variables(tree: ast.AST, made_by: Callable[[list[str]], bool]) -> set[str]:
    """Return the variables that get their values from such calls, and from no others."""
    values: dict[str, list[bool]] = {}
    for node in ast.walk(tree):
        match node:
            case ast.Assign(targets=[ast.Name(id=name)], value=value) if _called(value):
                values.setdefault(name, []).append(made_by(_called(value)))
    return {name for name, made in values.items() if all(made)}


def _comparisons(tree: ast.AST) -> list[tuple[ast.expr, ast.expr]]:
    """Return the two sides of each comparison, both ways round."""
    pairs = [(n.left, n.comparators[0]) for n in ast.walk(tree) if isinstance(n, ast.Compare)]
    return pairs + [(right, left) for left, right in pairs]


def text_against_number(tree: ast.AST) -> Finding | None:
    """Find a typed line that is compared with a number."""
    as_text = {"input", "str", "strip", "lower", "upper", "format"}
    typed = _variables(tree, lambda calls: "input" in calls and set(calls) <= as_text)
    drawn = _variables(tree, lambda calls: calls[0] in ("randint", "randrange"))
    for one, other in _comparisons(tree):
        is_number = type(getattr(other, "value", None)) is int or getattr(other, "id", "") in drawn
        if getattr(one, "id", "") in typed and is_number:
            return found("text and number", one.lineno)
    return None


def case_never_matches(tree: ast.AST) -> Finding | None:
    """Find a line that is put in one letter case, and then compared with the other."""
    for method in ("lower", "upper"):
        changed = _variables(tree, lambda calls, method=method: method in calls)  # type: ignore[misc]
        for one, other in _comparisons(tree):
            text = getattr(other, "value", None)
            is_changed = getattr(one, "id", "") in changed or method in _called(one)
            if is_changed and isinstance(text, str) and getattr(text, method)() != text:
                return found("case never matches", one.lineno, method=method, text=text[:40])
    return None


def always_true(tree: ast.AST) -> Finding | None:
    """Find a condition such as `reply == "y" or "Y"`."""
    for node in ast.walk(tree):
        match node:
            case ast.BoolOp(ast.Or(), [ast.Compare(), ast.Constant(value=str(text)), *_]) if text:
                return found("always true", node.lineno, text=text[:40])
    return None


def wrong_midpoint(tree: ast.AST) -> Finding | None:
    """Find `low + high // 2`, or `(high - low) // 2` with nothing added to it."""
    compared = {(ast.unparse(one), ast.unparse(other)) for one, other in _comparisons(tree)}
    sums = [n for n in ast.walk(tree) if isinstance(getattr(n, "op", None), ast.Add)]
    added = {part for each in sums for part in ast.walk(each)}
    for node in ast.walk(tree):
        match node:
            case ast.BinOp(ast.Name(low), ast.Add(), ast.BinOp(ast.Name(high), _, ast.Constant(2))):
                if (low, high) in compared or high.lower().startswith(("hi", "up", "max", "top")):
                    return found("midpoint", node.lineno)
            case ast.BinOp(ast.BinOp(_, ast.Sub()), _, ast.Constant(2)) if node not in added:
                return found("midpoint", node.lineno)
    return None


def asks_twice(tree: ast.AST) -> Finding | None:
    """Find a reply of `ask` that is not kept: it is asked for again, or compared as a number."""
    calls = [n for n in ast.walk(tree) if isinstance(n, ast.Call) and _called(n)[0] == "ask"]
    calls.sort(key=lambda call: call.lineno)
    written = [ast.unparse(call) for call in calls]
    again: list[ast.expr] = [call for n, call in enumerate(calls) if written[n] in written[:n]]
    for node in ast.walk(tree):
        match node:
            case ast.Compare(ast.Name("ask")) | ast.Compare(
                ast.Call(ast.Name("ask")), [ast.Lt() | ast.Gt()]
            ):
                again.append(node)
    return found("asks twice", again[0].lineno) if again else None


def small_letter_reply(tree: ast.AST) -> Finding | None:
    """Find a reply of `ask` that is compared with a small letter."""
    if not {"lower", "casefold"} & set(_called(tree)):
        for _one, other in _comparisons(tree):
            if (letter := getattr(other, "value", None)) in ("l", "h", "c"):
                return found("small letter", other.lineno, letter=str(letter))
    return None


def from_guesses(
    tree: ast.AST, span: Span, secret: float, guesses: Sequence[float]
) -> Finding | None:
    """Say what the guesses for a secret that was not found show."""
    if len(guesses) > 2 and len(set(guesses)) == 1 and guesses[0] - 1 > span.low < span.high - 2:
        return found("never changes", n=_shown(guesses[0]))
    low, high = span.low, span.high
    for turn, guess in enumerate(guesses):
        if guess != int(guess):
            return found("not whole guess", n=_shown(guess))
        if not low <= guess <= high:
            if cause := wrong_midpoint(tree):
                return cause
            if guesses.count(guess) > 2 and guess in (low - 1, high + 1):
                return found("repeats", n=int(guess))
            if guess not in guesses[:turn] and int(guess) in span:
                return found("ruled out", n=int(guess))
            if int(guess) not in span:
                return found("outside", n=int(guess))
        elif guess < secret:
            low = int(guess) + 1
        else:
            high = int(guess) - 1
    if not guesses:
        return None
    if guesses.count(guesses[-1]) > 2:
        return found("repeats", n=_shown(guesses[-1]))
    return found("one left", n=low) if low == high else found("many left", n=high - low + 1)


def _shown(number: float) -> int | str:
    return int(number) if number == int(number) else str(number)
