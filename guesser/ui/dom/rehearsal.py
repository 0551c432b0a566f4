"""While the player reads the first screen, the two games play each other out of sight.

A browser compiles Python's own code as it first runs, which would make the first moves several
times slower than the rest. And Chromium keeps that code for the next visit only once there is
enough of it. Nothing here touches the page, the stored record or the player's secrets.
"""

import asyncio
from functools import cache
from random import Random

from pyscript import document

from guesser.logic.record import Record
from guesser.logic.session import Session, new_computer_round, new_player_round
from guesser.logic.settings import Settings
from guesser.ui import saving
from guesser.ui.dom import events
from guesser.ui.dom.funnel_view import FunnelView
from guesser.ui.messages.record import summary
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
    settings, rng, record = Settings(), Random(0), Record()
    for number in range(_ROUNDS):
        host = Session(new_player_round, settings, rng, record)
        guesser = Session(new_computer_round, settings, rng, record)
        funnel = FunnelView(document.createElement("ol"), settings.span)
        while not host.round.over:
            await asyncio.sleep(_PAUSE)
            host.play(host.round.guess(parse_number(str(guesser.round.question))))
            guesser.play(guesser.round.answer(host.round.moves[-1].answer))
            funnel.draw(host.round.moves)
            for round_ in (host.round, guesser.round):
                saving.dump_round(number, round_)
                transcript(settings, number, round_)
        saving.dump_record(record.counts)
        summary(record.counts[settings.game])
