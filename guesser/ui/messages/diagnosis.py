"""What the computer says once it has heard the real number. Most of these are slips."""

from guesser.logic.computer_round import ComputerRound
from guesser.logic.diagnosis import Cause, Diagnosis
from guesser.ui.messages.computer import answers_at
from guesser.ui.messages.phrases import Message, counted, from_to

OFFER = "Tell me your number, and I'll work out what happened."


def explain(round_: ComputerRound, number: int | None, diagnosis: Diagnosis) -> Message:
    """Say what happened."""
    false = diagnosis.false
    match diagnosis.cause:
        case Cause.NOT_WHOLE:
            return Message("That is no whole number.", "I only guess whole numbers. No harm done!")
        case Cause.OUT_OF_RANGE:
            detail = f"I only looked from {from_to(round_.span)}, so I never reached {number:,}."
            return Message("It was outside the range.", detail)
        case Cause.SWAPPED:
            detail = (
                "Every answer was the wrong way round. That is easily done: "
                '"too low" is about my guess, not about your number.'
            )
            return Message("Low and high were swapped.", detail)
        case Cause.DENIED:
            headline = f"I did guess {number:,}!"
            detail = "A right guess was denied. "
        case Cause.FALSE_ANSWERS:
            headline = f"{counted(len(false), 'answer')} did not fit."
            detail = ""
    were = "was" if len(false) == 1 else "were"
    detail += f"For {number:,}, {answers_at(round_, false)} {were} false."
    if diagnosis.may_have_changed:
        detail += " A slip, or did you change your number along the way? I cannot tell."
    return Message(headline, detail)


def go_on(diagnosis: Diagnosis) -> str:
    return f"Go on from answer {diagnosis.false[0] + 1}"


def not_understood(reason: str) -> Message:
    return Message("What was your number?", reason, "problem")
