"""Guesser: two number-guessing games that show why binary search works.

The two functions here are the whole public Python interface.
"""

import sys as _sys
from random import Random as _Random

if _sys.version_info < (3, 11):  # noqa: UP036 (a checkout can be run with any Python)
    raise ImportError(f"Guesser needs Python 3.11 or later. This is {_sys.version.split()[0]}.")

from guesser.logic import record as _record
from guesser.logic import session as _session
from guesser.ui import options as _options

__all__ = ["guessing_game", "reversed_guessing_game"]


def guessing_game(
    min: int = 1,
    max: int = 100,
    *,
    seed: int | str | None = None,
    hints: bool = False,
    host: str = "fair",
) -> int | None:
    """Let the player guess the computer's number, on standard input and output.

    Return the number of tries, or None if the player gives up.
    Raise ValueError for a bad argument.
    """
    from guesser.ui import console  # here, because the page imports this package too

    settings = _options.from_arguments(
        mode="player", min=min, max=max, seed=seed, hints=hints, host=host
    )
    rng = _Random(settings.random_seed)
    session = _session.Session(_session.new_player_round, settings, rng, _record.Record())
    console.introduce_player_round(session.round)
    console.play_player_round(session)
    return len(session.round.moves) if session.round.won else None


def reversed_guessing_game(
    min: int = 1,
    max: int = 100,
    *,
    strategy: str = "binary",
    lies: int = 0,
    seed: int | str | None = None,
) -> int | None:
    """Let the computer guess the player's number, on standard input and output.

    Return the number of guesses, or None if the answers leave no number.
    Raise ValueError for a bad argument.
    """
    from guesser.ui import console

    settings = _options.from_arguments(
        mode="computer", min=min, max=max, strategy=strategy, lies=lies, seed=seed
    )
    rng = _Random(settings.random_seed)
    session = _session.Session(_session.new_computer_round, settings, rng, _record.Record())
    console.introduce_computer_round(session.round)
    console.play_computer_round(session)
    return len(session.round.moves) if session.round.won else None
