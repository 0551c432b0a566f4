"""What the computer says while it guesses. Only an accusation uses the word "cheat"."""

from collections.abc import Sequence

from guesser.logic.round import Round
from guesser.logic.rules import Answer
from guesser.theory.evidence import false_answers
from guesser.theory.rounds import AskingRound
from guesser.ui.language import _, later, ngettext
from guesser.ui.messages.phrases import Message, listed, statement

_WORKINGS = {
    "binary": "({a} + {b}) // 2 = {guess}",
    "random": "randint({a}, {b}) = {guess}",
    "linear": later("the lowest of {a} to {b} = {guess}"),
    "weights": later(
        "{a} below and {b} above {guess}: about even, when numbers with lies to spare weigh more"
    ),
}


def task(round_: AskingRound) -> str:
    """Set the task, and make the promise."""
    said = [_("Think of a number from {low} to {high}.", **vars(round_.span))]
    if lies := round_.lies:
        said.append(ngettext("You may lie {count} time.", "You may lie {count} times.", lies))
    said.append(
        ngettext("I need at most {count} guess.", "I need at most {count} guesses.", round_.promise)
    )
    return " ".join(said)


def status(round_: AskingRound) -> Message:
    """Say how the round stands."""
    asked = len(round_.moves)
    if round_.won:
        won = ngettext("I guessed it in {count} guess!", "I guessed it in {count} guesses!", asked)
        return Message(won, _after_the_win(round_), "won")
    if round_.over:
        return Message(_("A slip, or a cheat?"), _conflict(round_), "problem")
    detail = ngettext(
        "Guess {n}, with {count} number left.",
        "Guess {n}, with {count} numbers left.",
        round_.left,
        n=asked + 1,
    )
    return Message(_("Is it {guess}?", guess=round_.question), detail)


def lies_told(round_: Round) -> list[int]:
    """Return the indexes of the lies in a round that the computer has won."""
    return false_answers(round_.moves, round_.moves[-1].guess) if round_.won else []


def answers_at(round_: Round, indexes: Sequence[int]) -> str:
    """List answers as in '2 ("75 is too low")', or by number alone if they are many."""
    if len(indexes) > 3:
        return listed([str(i + 1) for i in indexes])
    return listed([f'{i + 1} ("{statement(round_.moves[i])}")' for i in indexes])


def _after_the_win(round_: AskingRound) -> str:
    number = _("It was {n}.", n=round_.moves[-1].guess)
    if lies := lies_told(round_):
        which = answers_at(round_, lies)
        told = ngettext("You lied in answer {n}.", "You lied in answers {n}.", len(lies), n=which)
        return f"{number} {told}"
    return number + " " + _("You told no lies.") if round_.lies else number


def _conflict(round_: AskingRound) -> str:
    """Show why no number is left. The latest LOW and HIGH are the two tightest bounds."""
    if round_.lies:
        return ngettext(
            "Every number from {low} to {high} would take more than {count} lie.",
            "Every number from {low} to {high} would take more than {count} lies.",
            round_.lies,
            **vars(round_.span),
        )
    latest = {move.answer: statement(move) for move in round_.moves}
    if len(latest) == 2:
        low, high = latest[Answer.LOW], latest[Answer.HIGH]
        return _("You said {low} and {high}. No whole number fits both.", low=low, high=high)
    said = statement(round_.moves[-1])
    return _("You said {said}, but the range is {low} to {high}.", said=said, **vars(round_.span))


def arithmetic(round_: AskingRound) -> str:
    """Show how the present question was chosen, with its values written as Python would."""
    method, a, b = round_.working
    return _(_WORKINGS[method], a=str(a), b=str(b), guess=str(round_.question))
