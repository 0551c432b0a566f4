"""What the two games share on the page: after each move, save, report and redraw."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any, Generic

from guesser.logic.session import R, Session
from guesser.logic.settings import Settings
from guesser.ui import saving
from guesser.ui.dom.activities import View
from guesser.ui.dom.activities.funnel import FunnelView
from guesser.ui.dom.activities.record import RecordPanel
from guesser.ui.dom.activities.rehearsal import rehearse_once
from guesser.ui.dom.browser import by_id, focus, write
from guesser.ui.dom.storage import Slot
from guesser.ui.language import _
from guesser.ui.messages.record import game_name


class GameView(View, Generic[R]):
    """A session on the page. Each game fills in the four names below, and adds to `draw`."""

    new_round: Callable[[Settings, Random], R]
    dump: Callable[[int, R], str]
    decode: Callable[[R, Any], R]
    first_control: str  # its id

    def open(self) -> None:
        """Start a session, or resume the one that this tab had."""
        settings, progress = self.settings, self.progress
        self.session = Session(
            self.new_round, settings, Random(settings.random_seed), progress.record
        )
        resume = partial(saving.resume, self.session, self.decode)
        warning = _("The saved round cannot be read.")
        self._saved = Slot(progress.this_tab, progress.round_name(settings), resume, warning)
        self._saved.load()
        self.funnel = FunnelView(by_id("bars"), settings.span, settings.lies)
        self._record = RecordPanel(progress.record, settings)
        self.actions["again"] = self.play_again
        self.actions["transcript"] = self._write_transcript
        self.actions["clear-record"] = self._record.clear
        self.actions["stored in another tab"] = self._record.draw
        rehearse_once()

    def draw(self) -> None:
        by_id("card").toggleAttribute("data-over", self.session.round.over)
        by_id("hand-in").open = False

    def as_lines(self) -> list[str]:
        raise NotImplementedError

    def play(self, after: R) -> None:
        """Go on to the round that a move returned."""
        before = self.session.round
        if after == before:
            return
        self.session.play(after)
        self._show_change(before)
        if after.won:
            moves = saving.moves_as_data(after)
            self.progress.report(1, self.settings, round=self.session.round_number, moves=moves)
        if after.over:
            self.progress.commit()

    def play_again(self) -> None:
        before = self.session.round
        self.session.play_again()
        self._show_change(before)

    def _show_change(self, before: R) -> None:
        """Save and redraw, and keep the focus on a control that is still there."""
        round_ = self.session.round
        self._saved.save(self.dump(self.session.round_number, round_))
        self.draw()
        if round_.won != before.won:
            self._record.draw()
        if round_.over != before.over:
            focus(by_id("again" if round_.over else self.first_control))

    def _write_transcript(self) -> None:
        """Write the finished round as plain text, to hand in."""
        named = {"game": game_name(self.settings), "n": self.session.round_number}
        heading = _(
            "Guesser. {game}, seed {seed}, round {n}.", seed=str(self.settings.seed), **named
        )
        if self.settings.seed is None:
            heading = _("Guesser. {game}, round {n}.", **named)
        by_id("transcript").value = "\n".join([heading, *self.as_lines()])
        write("transcript-copied", "")
