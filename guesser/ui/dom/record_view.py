"""Draws the record: this game's in short, and every game's in full."""

from guesser.logic.settings import Settings
from guesser.ui.dom.browser import by_id, element, fill
from guesser.ui.dom.storage import StoredRecord
from guesser.ui.messages import page
from guesser.ui.messages import record as text


def draw_record(record: StoredRecord, settings: Settings) -> None:
    """Show the record as it stands."""
    by_id("record-summary").textContent = text.summary(record.counts.get(settings.game, []))
    by_id("record-place").textContent = page.KEPT if record.lasting else page.NOT_KEPT
    games = [
        element(
            "li",
            "",
            element("b", "", text.game_name(game)),
            element("span", "", text.summary(counts)),
            element("span", "small", text.each_round(counts)),
        )
        for game, counts in record.counts.items()
    ]
    fill(by_id("record-list"), *games)
