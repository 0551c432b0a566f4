"""Why a search goes wrong: the first line at which a variable stops agreeing with the answers."""

import ast
from collections.abc import Iterator
from itertools import pairwise

from guesser.homework.checks.slips import innermost
from guesser.homework.files import names_in
from guesser.homework.reading.roles import FOLLOWED, at_the_start, roles_in
from guesser.homework.reading.search_rounds import SearchRound
from guesser.homework.reading.text import Number, as_number, written
from guesser.homework.running.program import nodes_of
from guesser.homework.running.terminal import Turn
from guesser.homework.running.watch import Change, Comparison
from guesser.homework.sentences import Sentence, counted, sentence
from guesser.logic.rules import Span, halving_bound


class Trace:
    """A round, with the variables that hold its guess and its two bounds, if they are known."""

    def __init__(self, tree: ast.AST, span: Span, played: SearchRound) -> None:
        self._tree, self._span, self._secret = tree, span, played.secret
        turns, at = played.run.turns, played.at[:FOLLOWED]
        self._turns, self._at = turns, at
        self._by_chance = any(turn.draws for turn in turns)
        self._guesses = played.guesses[: len(at)]
        self._began = at_the_start(played)
        self._before = [each for turn in turns[: at[0] + 1] for each in turn.assigned] if at else []
        ends = [*at[1:], len(turns) - 1] if len(at) == len(played.at) else at[1:]
        self._answered = [turns[a + 1 : b + 1] for a, b in zip(at, ends, strict=False) if b > a]
        self._steered = [] if played.blind else self._answered
        self.guess, self.low, self.high = roles_in(tree, span, played)

    def guess_line(self, guess: Number) -> int | None:
        changes = [*self._before, *(each for turns in self._answered for each in _changes(turns))]
        return next((n for n, name, value in changes if (name, value) == (self.guess, guess)), None)

    def _steps(self) -> Iterator[tuple[Number, Span, list[Turn]]]:
        """Yield each wrong guess, the numbers that its answer leaves, and what the program did."""
        left = self._span
        for guess, turns in zip(self._guesses, self._steered, strict=False):
            if guess < self._secret:
                left = left.within(int(guess // 1) + 1, left.high)
            else:
                left = left.within(left.low, -int(-guess // 1) - 1)
            if guess != self._secret:
                yield guess, left, turns

    def contradiction(self) -> Sentence | None:
        """Return the first change to a bound, or lack of one, that goes against the answers."""
        return found[2] if (found := self._contradiction()) else None

    def first_wrong_value(self) -> tuple[int, str] | None:
        """Return the turn and the name of the first bound or guess that the answers rule out."""
        found = [] if (bound := self._contradiction()) is None else [bound[:2]]
        if narrow := self.starts_too_narrow():
            found.append((self._at[0], str(narrow.values["name"])))
        later = zip(self._steps(), self._guesses[1:], self._at[1:], strict=False)
        found += [
            (at, self.guess) for (_, left, _), n, at in later if not left.low <= n <= left.high
        ]
        known = [each for each in found if each[1] in self._turns[each[0]].variables]
        return min(known, key=lambda each: each[0], default=None)

    def _contradiction(self) -> tuple[int, str, Sentence] | None:
        before = self._span
        for guess, left, turns in self._steps():
            if not before.low - 1 <= guess <= before.high + 1:
                break  # the guess went wrong before any bound did
            before = left
            now, moved = turns[-1].variables, self._moved_by(guess)
            changes = {name: (line, name, value) for line, name, value in _changes(turns)}
            for name in sorted({self.low, self.high} & now.keys(), key=lambda n: n not in changes):
                value = as_number(changes[name][2] if name in changes else now[name])
                allowed = self._allowed(name, left)
                if value is None or allowed[0] <= int(value) <= allowed[1]:
                    continue
                at = next(index for index, turn in enumerate(self._turns) if turn is turns[-1])
                if name in changes:
                    return at, name, self._after(guess, changes[name])
                if name == moved and turns[-1].place:
                    return at, name, self._stayed(guess, name, value)
        return None

    def _allowed(self, name: str, left: Span) -> tuple[Number, Number]:
        """Return how low and how high a bound may be. It may stand on the guess, or as it began."""
        began = self._began[name]
        if name == self.low:
            lowest = min(began, left.low) if left.low == self._span.low else left.low - 1
            return lowest, max(left.low, began)
        highest = max(began, left.high) if left.high == self._span.high else left.high + 1
        return min(left.high, began), highest

    def _after(self, guess: Number, change: Change) -> Sentence:
        text = sentence("After {guess} was too high, line {line} set {name} to {value}.")
        if guess < self._secret:
            text = sentence("After {guess} was too low, line {line} set {name} to {value}.")
        line, name, value = change
        is_reset = change in self._before and name != self.guess
        if is_reset:
            text = sentence(
                "After {guess} was too high, line {line} set {name} to {value}. "
                "Should that line stand before the loop?"
            )
        if is_reset and guess < self._secret:
            text = sentence(
                "After {guess} was too low, line {line} set {name} to {value}. "
                "Should that line stand before the loop?"
            )
        return text._replace(
            values={"guess": written(guess), "name": name, "value": repr(value)}, line=line
        )

    def _stayed(self, guess: Number, name: str, value: Number) -> Sentence:
        text = sentence("After {guess} was too high, {name} was still {value}.")
        if guess < self._secret:
            text = sentence("After {guess} was too low, {name} was still {value}.")
        return text._replace(values={"guess": written(guess), "name": name, "value": repr(value)})

    def starts_too_narrow(self) -> Sentence | None:
        """Return the line that leaves the secret out before the first guess."""
        began = self._began
        for line, name, value in reversed(self._before):
            bound = as_number(value)
            if name not in (self.low, self.high) or bound is None or bound != began.get(name):
                continue
            if bound > self._secret if name == self.low else bound < self._secret:
                return sentence(
                    "Line {line} sets {name} to {value}, which leaves out {secret}.",
                    line,
                    name=name,
                    value=repr(value),
                    secret=written(self._secret),
                )
        return None

    def never_changes(self) -> Sentence | None:
        """Say so, if the guess is worked out once and never again."""
        names = {name for turns in self._answered for _line, name, _value in _changes(turns)}
        if not self.guess or self.guess in names or self._guesses[:4] != self._guesses[:1] * 4:
            return None
        return sentence(
            "The guess never changes: it is {n} every time. Is it worked out again inside the "
            "loop?",
            self.guess_line(self._guesses[0]),
            n=written(self._guesses[0]),
        )

    def bad_guess(self) -> Sentence | None:
        """Return why a guess that follows from the right bounds gets nowhere."""
        for (guess, left, turns), after in zip(self._steps(), self._guesses[1:], strict=False):
            lines = {name: line for line, name, _value in _changes(turns)}
            now = [as_number(turns[-1].variables.get(name)) for name in (self.low, self.high)]
            low, high = [n for n in now if n is not None] if None not in now else (1, 0)
            if low <= high and not low - 1 < after < high + 1 and self.guess in lines:
                return _without_brackets(self._tree, lines[self.guess]) or sentence(
                    "Line {line} makes the guess {n}, which is not between {low} and {high}.",
                    lines[self.guess],
                    n=written(after),
                    low=written(low),
                    high=written(high),
                )
            is_stuck = left.size and [after, *self._guesses[-3:]] == [guess] * 4
            if is_stuck and guess in now and self.guess in ("", *lines):
                return sentence(
                    "It asked {n} again and again. A wrong guess cannot be the secret, so the new "
                    "bound needs +1 or -1.",
                    lines.get(self._moved_by(guess)),
                    n=written(guess),
                )
        return None

    def ruled_out(self) -> Sentence | None:
        """Return the line that makes a guess which has been ruled out, or say that none is made."""
        for (guess, left, turns), after in zip(self._steps(), self._guesses[1:], strict=False):
            made = [each for each in _changes(turns) if each[1:] == (self.guess, after)]
            if made and not left.low <= after <= left.high and not self._by_chance:
                return self._after(guess, made[-1])
            if self.guess and after == guess and not made and self._guesses[-1] == guess:
                return self._stayed(guess, self.guess, guess)
        return None

    def _moved_by(self, guess: Number) -> str:
        return self.low if guess < self._secret else self.high

    def stops_too_soon(self, limited: bool) -> Sentence | None:
        """Say what was left when it stopped, at the last test of numbers that could stop it."""
        steps = list(self._steps())
        if not steps or len(steps) < len(self._guesses):
            return None
        _guess, left, turns = steps[-1]
        (line, _column, _sign), *sides = _last_way_out(self._tree, turns[-1])
        if limited and self._has_a_counter() and not (left.size == 1 and left.low in sides):
            loop = innermost(self._tree, self._turns[self._at[-1]].place[:1], ast.While, ast.For)
            return self._kept() or own_limit(len(steps), line or (loop.lineno if loop else 0))
        if left.size == 1:
            return sentence(
                "It stopped when only {n} was possible. Ask that number too.", line, n=left.low
            )
        return counted(
            "It stopped with {count} number still possible.",
            "It stopped with {count} numbers still possible.",
            line,
            count=left.size,
        )

    def _has_a_counter(self) -> bool:
        """Tell whether a variable that is tested goes up or down by one with each guess."""
        nodes = nodes_of(self._tree)
        tests = [n.test for n in nodes if isinstance(n, ast.If | ast.While)]
        tests += [n.target for n in nodes if isinstance(n, ast.For)]
        for name in {name for test in tests for name in names_in(test)}:
            seen = [self._turns[at].variables.get(name) for at in self._at]
            counts = [value for value in seen if type(value) is int]
            if {after - before for before, after in pairwise(counts)} in ({1}, {-1}):
                return True
        return False

    def _kept(self) -> Sentence | None:
        """Blame a bound that stands on the guess, if the limit on guesses would else be enough."""
        if self._by_chance or len(self._guesses) < halving_bound(self._span.size):
            return None
        for guess, _left, turns in reversed([*self._steps()]):
            for line, name, value in _changes(turns):
                if (name, value) == (self._moved_by(guess), guess):
                    return sentence(
                        "This line sets {name} to the wrong guess {n}. That cannot be the secret, "
                        "so the new bound needs +1 or -1.",
                        line,
                        name=name,
                        n=written(guess),
                    )
        return None


def _without_brackets(tree: ast.AST, line: int) -> Sentence | None:
    """Find `low + high // 2` on a line."""
    for node in nodes_of(tree):
        match node:
            case ast.BinOp(
                ast.Name(), ast.Add(), ast.BinOp(ast.Name(), ast.FloorDiv() | ast.Div())
            ):
                if node.lineno == line:
                    return sentence("Python divides before it adds. Put the sum in brackets.", line)
    return None


def _last_way_out(tree: ast.AST, turn: Turn) -> Comparison:
    """Return a turn's last test of two numbers, but not one that only chooses a message."""
    leaving = ast.While | ast.Break | ast.Return | ast.Assign
    lines = {
        test.lineno
        for test in nodes_of(tree)
        if isinstance(test, ast.While | ast.If)
        if any(isinstance(n, leaving) for n in ast.walk(test))
        or {"exit", "quit", "sys"} & {*names_in(test)}
    }
    for site, left, right in reversed(turn.compared):
        if site[0] in lines and site[2] != "-" and type(left) is type(right) is int:
            return site, left, right
    return (0, 0, ""), None, None


def own_limit(guesses: int, line: int | None = None) -> Sentence:
    return sentence("Its own limit on guesses stops it after guess {n}.", line, n=guesses)


def _changes(turns: list[Turn]) -> list[Change]:
    return [change for turn in turns for change in turn.assigned]
