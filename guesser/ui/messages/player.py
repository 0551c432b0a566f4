"""What the computer says while the player guesses."""

from guesser.logic.player_round import PlayerRound
from guesser.logic.rules import Answer, Hint, Span, halving_bound
from guesser.logic.sneaky import SneakyRound
from guesser.ui.messages.phrases import Message, counted, from_to

HINTS = {Hint.CLOSE: "Oooh you're close!", Hint.FAR: "Not even close!"}


def task(round_: PlayerRound) -> str:
    return f"I'm thinking of a number from {from_to(round_.span)}."


def status(round_: PlayerRound) -> Message:
    """Say how the round stands."""
    if round_.won:
        tries = counted(len(round_.moves), "try")
        but = ", but I have something to own up to" if isinstance(round_, SneakyRound) else ""
        return Message(f"You won the game in {tries}!", f"It was {round_.secret:,}{but}.", "won")
    if round_.gave_up:
        if isinstance(round_, SneakyRound):
            return Message(f"It could have been {round_.secret:,}.", "I had not settled on one.")
        return Message(f"My number was {round_.secret:,}.", "Better luck next round.")
    if not round_.moves:
        return Message("Can you find it?", "Use as few tries as you can.")
    return _verdict(round_)


def _verdict(round_: PlayerRound) -> Message:
    """Answer a wrong guess. The count of tries makes each message new to a screen reader."""
    guess, answer, hint = round_.moves[-1]
    remarks = [HINTS[hint]] if hint in HINTS else []
    if round_.repeated:
        remarks.append(f"You had tried {guess:,} already; that was try {len(round_.moves):,}.")
    else:
        left = counted(round_.possible.size, "number")
        remarks.append(f"Try {len(round_.moves):,} leaves {left}.")
    headline = "Too low!" if answer is Answer.LOW else "Too high!"
    return Message(headline, " ".join(remarks), answer.value)


def out_of_range(number: int, span: Span) -> str:
    return f"{number:,} is outside the range, {from_to(span)}."


def not_counted(reason: str) -> Message:
    return Message("Not counted.", reason, "problem")


def confession(round_: SneakyRound) -> str:
    """Own up to having had no secret, and say what that proves."""
    size = round_.span.size
    bound = halving_bound(size)
    halves = [f"{size >> step:,}" for step in range(bound)]
    if len(halves) > 8:
        halves[3:-2] = ["..."]
    return (
        "I own up: I never chose a number. I gave whichever answer left the most numbers, so "
        f"the best any guess could do was to halve them ({', then '.join(halves)}), and the last "
        "one still had to be named. My answers all fit one number, so a fair host could have "
        f"given them too. That proves that no method can promise fewer than "
        f"{counted(bound, 'try')} on {from_to(round_.span)}."
    )
