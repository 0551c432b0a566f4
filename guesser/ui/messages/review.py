"""Looking back on a round: notes on each guess, skill and luck, and a copy to hand in."""

from guesser.logic.player_round import PlayerRound
from guesser.logic.rules import Move, Span, halving_bound
from guesser.theory.review import GuessReview, review_guess
from guesser.theory.rounds import AskingRound
from guesser.ui.language import _, later, ngettext
from guesser.ui.messages import computer
from guesser.ui.messages.phrases import SHORT_HINTS, statement

RULED_OUT = later("This guess was already ruled out.")


def note(guess: GuessReview) -> str:
    """Hold one guess against the midpoint."""
    yours = ngettext(
        "{count} number before, {after} after (at worst {worst}).",
        "{count} numbers before, {after} after (at worst {worst}).",
        guess.before,
        **guess._asdict(),
    )
    other = _(
        "The midpoint, {midpoint}, would have left {midpoint_after} (at worst {midpoint_worst}).",
        **guess._asdict(),
    )
    return f"{yours} {other}"


def afterword(round_: PlayerRound, guesses: list[GuessReview]) -> list[str]:
    """Say how much was down to the player, and how much to chance."""
    skill = ngettext(
        "Skill: {good} of your {count} guess split the numbers about as well as the midpoint.",
        "Skill: {good} of your {count} guesses split the numbers about as well as the midpoint.",
        len(guesses),
        good=sum(guess.well_chosen for guess in guesses),
    )
    if not round_.fair:
        return [skill, _confession(round_.span)] if guesses else [_confession(round_.span)]
    luck = _("Luck, in halvings saved: about {n}.", n=round(sum(guess.luck for guess in guesses)))
    return [f"{skill} {luck}"] if guesses else []


def _confession(span: Span) -> str:
    """Own up to having had no secret, and say what that proves."""
    how = _(
        "I never chose a number. I gave whichever answer left the most numbers, so the best any "
        "guess could do was to halve them. A fair host could have given the same answers."
    )
    proof = ngettext(
        "So no method can promise fewer than {count} try on {low} to {high}.",
        "So no method can promise fewer than {count} tries on {low} to {high}.",
        halving_bound(span.size),
        **vars(span),
    )
    return f"{how} {proof}"


def _line(index: int, move: Move, remark: str) -> str:
    hint = f" ({_(SHORT_HINTS[move.hint])})" if move.hint in SHORT_HINTS else ""
    return f"{index + 1:>2}. {statement(move)}{hint}. {remark}"


def player_review(round_: PlayerRound) -> list[str]:
    """Return the whole review as lines of text."""
    guesses = [review_guess(round_, index) for index in range(len(round_.moves))]
    lines = [
        _line(i, round_.moves[i], note(guess) + (f" {_(RULED_OUT)}" if guess.ruled_out else ""))
        for i, guess in enumerate(guesses)
    ]
    return lines + afterword(round_, guesses)


def computer_review(round_: AskingRound) -> list[str]:
    return [
        _line(i, move, f"[{computer.arithmetic(round_.back_to(i))}]")
        for i, move in enumerate(round_.moves)
    ]
