"""While the player reads the first screen, the two games play each other out of sight.

A browser compiles Python's own code as it first runs, which would make the first moves several
times slower than the rest. And Chromium keeps that code for the next visit only once there is
enough of it. Nothing here touches the page, the record or the player's random numbers.
"""

import asyncio
from functools import cache
from random import Random

from pyscript import document

from guesser.logic.session import new_computer_round, new_player_round
from guesser.logic.settings import Settings
from guesser.ui import saving
from guesser.ui.dom import events
from guesser.ui.dom.funnel_view import FunnelView
from guesser.ui.messages.review import transcript
from guesser.ui.parsing import parse_number

_ROUNDS = 3
_PAUSE = 0.05  # seconds between moves, so that real input is not kept waiting


@cache
def rehearse_once() -> None:
    """Start the rehearsal, the first time that this is called."""
    events.perform(_rehearse)


async def _rehearse() -> None:
    """Have the computer's questions answered by the host, and draw the moves off the page."""
    settings, rng = Settings(), Random(0)
    for number in range(_ROUNDS):
        host, guesser = new_player_round(settings, rng), new_computer_round(settings, rng)
        funnel = FunnelView(document.createElement("ol"), settings.span)
        while not host.over:
            await asyncio.sleep(_PAUSE)
            host = host.guess(parse_number(str(guesser.question)))
            guesser = guesser.answer(host.moves[-1].answer)
            funnel.draw(host.moves)
            for round_ in (host, guesser):
                saving.dump_round(number, round_)
                transcript(settings, number, round_)
