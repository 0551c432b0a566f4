"""One secret's trial: the `ask` that the student's code is handed."""

from collections import Counter

from guesser.grading.finding import found
from guesser.grading.limits import GUESSES_SHOWN, MAX_ASKS, MAX_REPEATS
from guesser.logic.rules import Answer, Span, judge, narrow
from guesser.theory.sneaky import dodge

_FAR_OUT = 10**30


class Stop(BaseException):
    """Ends a trial from inside the student's code, where `except Exception` cannot catch it."""


class Trial:
    """Answers guesses about one secret, and stops code that is getting nowhere."""

    def __init__(self, span: Span, secret: int, sneaky: bool = False) -> None:
        self.span = span
        self.secret = secret
        self.sneaky = sneaky
        self.guesses: list[int] = []
        self.found = False
        self._possible = span
        self._times_asked: Counter[int] = Counter()

    def ask(self, n: int) -> str:
        """Return "L" if n is too low, "H" if it is too high, or "C" if it is correct."""
        if self.found:
            raise Stop(None)
        if type(n) is not int:
            raise TypeError(
                found("float" if isinstance(n, float) else "not whole", text=f"{n!r:.40}")
            )
        if abs(n) > _FAR_OUT:
            raise Stop(found("ran away"))
        self._times_asked[n] += 1
        if self._times_asked[n] > MAX_REPEATS:
            raise Stop(None)
        if len(self.guesses) == MAX_ASKS:
            raise Stop(found("too many", n=MAX_ASKS))

        self.guesses.append(n)
        if self.sneaky:
            self.secret = dodge(self._possible, n, self.secret)
        move = judge(n, self.secret)
        if self.sneaky:
            self._possible = narrow(self._possible, move)
        self.found = move.answer is Answer.CORRECT
        return move.answer.name[0]

    def first_guesses(self) -> list[int]:
        """Return enough guesses to show what went wrong: three of a kind make the point."""
        shown: list[int] = []
        for guess in self.guesses[:GUESSES_SHOWN]:
            shown.append(guess)
            if shown.count(guess) == 3:
                break
        return shown
