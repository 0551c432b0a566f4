"""How the time of one round in the terminal grows with its moves."""

import io
import time
from contextlib import redirect_stdout
from unittest.mock import patch

from guesser import guessing_game, reversed_guessing_game


def seconds(game, lines):
    with patch("sys.stdin", io.StringIO("\n".join(lines))), redirect_stdout(io.StringIO()):
        start = time.perf_counter()
        game()
        return time.perf_counter() - start


def player(moves):
    lines = [*map(str, range(moves, 0, -1)), "give up"]
    return seconds(lambda: guessing_game(1, 10**9, seed=7), lines)


def computer(moves):
    return seconds(lambda: reversed_guessing_game(1, 10**9, strategy="linear"), [*"L" * moves, "C"])


def measure():
    print("\nOne round in the terminal: seconds for 1,000 moves; 4,000 and 16,000 against that")
    for game in (player, computer):
        first, *more = (min(game(moves) for _ in range(3)) for moves in (1000, 4000, 16_000))
        print(f"{game.__name__:10} {first:6.3f}", *(f"{each / first:6.1f}" for each in more))
