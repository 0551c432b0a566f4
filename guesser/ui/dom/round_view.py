"""What the two games share on the page: after each move, save, report and redraw."""

from collections.abc import Callable
from random import Random
from typing import Any, Generic

from guesser.logic.session import R, Session
from guesser.logic.settings import Settings
from guesser.ui import saving
from guesser.ui.dom.browser import Element, by_id, focus
from guesser.ui.dom.course import Course
from guesser.ui.dom.funnel_view import FunnelView
from guesser.ui.dom.record_view import draw_record
from guesser.ui.dom.rehearsal import rehearse_once
from guesser.ui.dom.storage import Slot
from guesser.ui.dom.view import View
from guesser.ui.messages.review import transcript


class RoundView(View, Generic[R]):
    """A session on the page. Each game adds its own controls, and its own `draw`."""

    first_control: Element

    def __init__(
        self,
        settings: Settings,
        course: Course,
        new_round: Callable[[Settings, Random], R],
        decode_round: Callable[[R, Any], R],
    ) -> None:
        super().__init__(settings, course)
        self.session = Session(new_round, settings, Random(settings.random_seed), course.record)
        self._saved = Slot(
            course.this_tab,
            course.round_name(settings),
            lambda data: saving.resume(self.session, decode_round, data),
        )
        self._saved.load()
        self.funnel = FunnelView(by_id("bars"), settings.span, settings.lies)
        self.actions = {
            "again": self.play_again,
            "transcript": self._write_transcript,
            "clear-record": self._clear_record,
        }
        draw_record(course.record, settings)
        rehearse_once()

    def draw(self) -> None:
        """Show the round as it stands."""
        by_id("card").toggleAttribute("data-over", self.session.round.over)
        by_id("hand-in").open = False

    def play(self, after: R) -> None:
        """Go on to the round that a move returned."""
        before = self.session.round
        if after == before:
            return
        self.session.play(after)
        self._show_change(before)
        if after.won:
            moves = saving.moves_as_data(after)
            self.course.report(1, self.settings, round=self.session.round_number, moves=moves)
        if after.over:
            self.course.commit()

    def play_again(self) -> None:
        before = self.session.round
        self.session.play_again()
        self._show_change(before)

    def _show_change(self, before: R) -> None:
        """Save and redraw, and keep the focus on a control that is still there."""
        round_ = self.session.round
        self._saved.save(saving.dump_round(self.session.round_number, round_))
        self.draw()
        if round_.won != before.won:
            draw_record(self.course.record, self.settings)
        if round_.over != before.over:
            focus(by_id("again") if round_.over else self.first_control)

    def _write_transcript(self) -> None:
        text = transcript(self.settings, self.session.round_number, self.session.round)
        by_id("transcript").value = text
        by_id("transcript-copied").textContent = ""

    def _clear_record(self) -> None:
        self.course.record.clear()
        draw_record(self.course.record, self.settings)
