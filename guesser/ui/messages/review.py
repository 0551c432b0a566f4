"""Looking back on a round: notes on each guess, skill and luck, and a copy to hand in."""

from guesser.logic.computer_round import ComputerRound
from guesser.logic.player_round import PlayerRound
from guesser.logic.review import GuessReview, review
from guesser.logic.rules import Move
from guesser.logic.session import Round
from guesser.logic.settings import Settings
from guesser.logic.sneaky import SneakyRound
from guesser.ui.messages import computer, player, record
from guesser.ui.messages.phrases import counted, statement

RULED_OUT = "This guess was already ruled out."


def note(guess: GuessReview) -> str:
    """Hold one guess against the midpoint."""
    return (
        f"{counted(guess.before, 'number')} before, {guess.after:,} after "
        f"(at worst {guess.worst:,}). The midpoint, {guess.midpoint:,}, would have left "
        f"{guess.midpoint_after:,} (at worst {guess.midpoint_worst:,})."
    )


def skill_and_luck(round_: PlayerRound, guesses: list[GuessReview]) -> str:
    """Say in one sentence how much was down to the player, and how much to chance."""
    well_chosen = sum(guess.well_chosen for guess in guesses)
    halvings = round(sum(guess.luck for guess in guesses))
    if isinstance(round_, SneakyRound):
        luck = "none, because I never allowed any"
    elif halvings > 0:
        luck = f"the answers saved you about {counted(halvings, 'halving')}"
    elif halvings < 0:
        luck = f"the answers cost you about {counted(-halvings, 'halving')}"
    else:
        luck = "about average"
    return (
        f"Skill: {well_chosen:,} of your {counted(len(guesses), 'guess')} split the numbers "
        f"about as well as the midpoint; luck: {luck}."
    )


def afterword(round_: PlayerRound, guesses: list[GuessReview]) -> list[str]:
    """Return the paragraphs that close a round which the player guessed."""
    paragraphs = [skill_and_luck(round_, guesses)] if guesses else []
    if isinstance(round_, SneakyRound):
        paragraphs.append(player.confession(round_))
    return paragraphs


def _line(index: int, move: Move, remark: str) -> str:
    hint = f" ({move.hint.value})" if move.hint in player.HINTS else ""
    return f"{index + 1:>2}. {statement(move)}{hint}. {remark}"


def player_review(round_: PlayerRound) -> list[str]:
    """Return the whole review as lines of text."""
    guesses = review(round_)
    lines = [
        _line(i, round_.moves[i], note(guess) + (f" {RULED_OUT}" if guess.ruled_out else ""))
        for i, guess in enumerate(guesses)
    ]
    return lines + afterword(round_, guesses)


def transcript(settings: Settings, round_number: int, round_: Round) -> str:
    """Write a finished round as plain text."""
    seed = "" if settings.seed is None else f", seed {settings.seed}"
    lines = [f"Guesser. {record.game_name(settings)}{seed}, round {round_number:,}."]
    if isinstance(round_, ComputerRound):
        for i, move in enumerate(round_.moves):
            lines.append(_line(i, move, f"[{computer.arithmetic(round_.back_to(i))}]"))
        lines.append(str(computer.status(round_)))
    else:
        lines += [*player_review(round_), str(player.status(round_))]
    return "\n".join(lines)
