"""One secret's trial: the `ask` that the student's code is handed."""

from guesser.lab.report import GUESSES_SHOWN, MAX_ASKS, MAX_REPEATS
from guesser.logic.rules import Answer, Span, judge, narrow
from guesser.logic.sneaky import dodge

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
        self._times_asked: dict[int, int] = {}

    def ask(self, n: int) -> str:
        """Return "L" if n is too low, "H" if it is too high, or "C" if it is correct."""
        if self.found:
            raise Stop
        if type(n) is not int:
            advice = " Divide with //, not /." if isinstance(n, float) else ""
            raise TypeError(f"ask() takes a whole number (int), not {n!r:.40}.{advice}")
        if abs(n) > _FAR_OUT:
            raise Stop("its guesses ran away, far outside the range")
        self._times_asked[n] = self._times_asked.get(n, 0) + 1
        if self._times_asked[n] > MAX_REPEATS:
            raise Stop(
                f"asked {n:,} again and again. A wrong guess is ruled out too, "
                "so move the bound past it: guess + 1 or guess - 1"
            )
        if len(self.guesses) == MAX_ASKS:
            raise Stop(f"still not found after {MAX_ASKS:,} guesses. Try halving what is left")

        self.guesses.append(n)
        if self.sneaky:
            self.secret = dodge(self._possible, n, self.secret)
        move = judge(n, self.secret)
        if self.sneaky:
            self._possible = narrow(self._possible, move)
        self.found = move.answer is Answer.CORRECT
        return move.answer.name[0]

    def gave_up_because(self) -> str:
        """Say why code that returned without hearing "C" may have done so."""
        if not self.guesses:
            return "find() returned without calling ask()"
        possible = self.span
        for guess in self.guesses:
            if guess not in possible and possible.size > 1:
                return (
                    f"asked {guess:,}, which the answers had ruled out. "
                    '"L" means that the guess is too low, so look above it'
                )
            possible = narrow(possible, judge(guess, self.secret))
        if possible.size == 1:
            return f'stopped with only {possible.low:,} left. Ask that one too, to hear "C"'
        return f"stopped with {possible.size:,} numbers still possible"

    def first_guesses(self) -> list[int]:
        """Return enough guesses to show what went wrong: three of a kind make the point."""
        shown: list[int] = []
        for guess in self.guesses[:GUESSES_SHOWN]:
            shown.append(guess)
            if shown.count(guess) == 3:
                break
        return shown
