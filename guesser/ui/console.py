"""One round of either game, with input and print."""

from collections.abc import Callable
from typing import TypeVar

from guesser.logic.computer_round import ComputerRound
from guesser.logic.player_round import OutOfRangeError, PlayerRound
from guesser.logic.session import Session
from guesser.ui.messages import computer, player
from guesser.ui.parsing import InputError, parse_answer, parse_number, word

T = TypeVar("T")

UNDO = ("u", "undo")


def ask(prompt: str, read: Callable[[str], T]) -> T:
    """Ask until `read` accepts the reply."""
    while True:
        try:
            return read(input(prompt))
        except InputError as error:
            print(error)


def introduce_player_round(round_: PlayerRound) -> None:
    print(player.task(round_), '(Type "give up" to see it.)')


def play_player_round(session: Session[PlayerRound]) -> None:
    """Take guesses until the player wins or gives up."""
    while not session.round.over:
        session.play(ask("Your guess: ", lambda text: _guess(session.round, text)))
        print(player.status(session.round))


def _guess(round_: PlayerRound, text: str) -> PlayerRound:
    """Return the round after a typed guess."""
    if word(text) in ("give up", "g"):
        return round_.give_up()
    number = parse_number(text)
    try:
        return round_.guess(number)
    except OutOfRangeError:
        raise InputError(player.out_of_range(number, round_.span)) from None


def introduce_computer_round(round_: ComputerRound) -> None:
    print(computer.task(round_))
    print("Answer L if my guess is too low, H if it is too high, or C if it is correct.")
    print("U takes an answer back, and ? shows my arithmetic.")


def play_computer_round(session: Session[ComputerRound]) -> None:
    """Take answers until the computer wins or no number is left."""
    while not session.round.over:
        prompt = f"{computer.status(session.round).headline} (L/H/C) "
        session.play(ask(prompt, lambda text: _answer(session.round, text)))
    print(computer.status(session.round))


def _answer(round_: ComputerRound, text: str) -> ComputerRound:
    """Return the round after a typed answer."""
    if word(text) in UNDO:
        if not round_.moves:
            raise InputError("There is no answer to take back yet.")
        return round_.undo()
    if word(text) in ("?", "why"):
        print(computer.arithmetic(round_))
        return round_
    return round_.answer(parse_answer(text))
