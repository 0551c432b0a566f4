"""What the computer says while it guesses. Only an accusation uses the word "cheat"."""

from collections.abc import Sequence

from guesser.logic import strategies
from guesser.logic.computer_round import ComputerRound
from guesser.logic.evidence import count, false_answers
from guesser.logic.liar_round import LiarRound
from guesser.logic.rules import Answer
from guesser.ui.messages.phrases import Message, counted, from_to, listed, statement


def task(round_: ComputerRound) -> str:
    """Set the task, and make the promise."""
    think = f"Think of a number from {from_to(round_.span)}."
    promise = f"I need at most {counted(round_.promise, 'guess')}"
    if isinstance(round_, LiarRound):
        return f"{think} {promise}, even with {counted(round_.lies, 'lie')}."
    return f"{think} {promise}."


def status(round_: ComputerRound) -> Message:
    """Say how the round stands."""
    if round_.won:
        guesses = counted(len(round_.moves), "guess")
        return Message(f"I guessed it in {guesses}!", _after_the_win(round_), "won")
    if round_.cheated:
        return Message("A slip, or a cheat?", _conflict(round_), "problem")
    left = count(round_.candidates) if isinstance(round_, LiarRound) else round_.possible.size
    detail = f"Guess {len(round_.moves) + 1:,}, with {counted(left, 'number')} left."
    return Message(f"Is it {round_.question:,}?", detail)


def lies_told(round_: ComputerRound) -> list[int]:
    """Return the indexes of the lies in a round that the computer has won."""
    return false_answers(round_.moves, round_.moves[-1].guess) if round_.won else []


def answers_at(round_: ComputerRound, indexes: Sequence[int]) -> str:
    """Name answers as in 'answer 2 ("75 is too low")', or by number alone if they are many."""
    if len(indexes) > 3:
        return f"answers {listed([str(i + 1) for i in indexes])}"
    return listed([f'answer {i + 1} ("{statement(round_.moves[i])}")' for i in indexes])


def _after_the_win(round_: ComputerRound) -> str:
    number = f"It was {round_.moves[-1].guess:,}."
    if not isinstance(round_, LiarRound):
        return number
    if lies := lies_told(round_):
        return f"{number} You lied in {answers_at(round_, lies)}."
    return f"{number} You told no lies."


def _conflict(round_: ComputerRound) -> str:
    """Show why no number is left."""
    if isinstance(round_, LiarRound):
        return (
            f"Every number from {from_to(round_.span)} would take "
            f"more than {counted(round_.lies, 'lie')}."
        )
    low, high = round_.latest(Answer.LOW), round_.latest(Answer.HIGH)
    if low and high:
        return f"You said {statement(low)} and {statement(high)}. No whole number fits both."
    return f"You said {statement(round_.moves[-1])}, but the range is {from_to(round_.span)}."


def arithmetic(round_: ComputerRound) -> str:
    """Show how the present question was chosen, with the real values."""
    guess = round_.question
    if isinstance(round_, LiarRound):
        below = sum(span.within(span.low, guess - 1).size for span, _ in round_.candidates)
        above = count(round_.candidates) - below - 1
        return (
            f"{below:,} below and {above:,} above {guess:,}: "
            "about even, when numbers with lies to spare weigh more"
        )
    low, high = round_.possible.low, round_.possible.high
    match round_.strategy:
        case strategies.binary:
            return f"({low} + {high}) // 2 = {guess}"
        case strategies.random:
            return f"randint({low}, {high}) = {guess}"
        case _:
            return f"the lowest of {low} to {high} = {guess}"
