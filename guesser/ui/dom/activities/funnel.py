"""Draws the funnel. Only new bars are drawn, so the 60th guess costs what the first did."""

from collections.abc import Callable, Iterable

from guesser.logic.rules import Answer, Move, Span
from guesser.theory.evidence import count
from guesser.ui import funnel
from guesser.ui.dom.bridge import JsObject
from guesser.ui.dom.browser import Markup, append, element, fill
from guesser.ui.funnel import Bar
from guesser.ui.language import _, later, ngettext
from guesser.ui.messages.phrases import SHORT_HINTS

_SAID = {
    Answer.LOW: later("{guess} too low"),
    Answer.HIGH: later("{guess} too high"),
    Answer.CORRECT: later("{guess} correct"),
}


class FunnelView:
    """A list with a bar for the whole range, then one for each move."""

    def __init__(self, holder: JsObject, span: Span, lies: int = 0) -> None:
        self._holder = holder
        self._lies = lies
        self._bars = [funnel.first_bar(span)]
        self._flagged: list[JsObject] = []
        fill(holder, self._row(self._bars[0], ""))

    def draw(self, played: Iterable[Move], note: Callable[[int], str] = lambda index: "") -> None:
        """Show these moves. `note` writes the small print under a new bar."""
        moves, same = list(played), 0
        for move, bar in zip(moves, self._bars[1:], strict=False):
            if move != bar.move:
                break
            same += 1
        if same == 0:
            del self._bars[1:]
            self._holder.replaceChildren(self._holder.firstElementChild)
        while len(self._bars) > same + 1:
            self._bars.pop()
            self._holder.lastElementChild.remove()

        rows = []
        for index in range(same, len(moves)):
            bar = funnel.next_bar(self._bars[-1], moves[index], self._lies)
            self._bars.append(bar)
            rows.append(self._row(bar, note(index)))
        append(self._holder, *rows)

    def flag(self, indexes: list[int], text: str) -> None:
        """Mark these moves, and no others, with a remark."""
        for row in self._flagged:
            row.className = ""
            row.lastElementChild.remove()
        self._flagged = [self._holder.children.item(index + 1) for index in indexes]
        for row in self._flagged:
            row.className = "flagged"
            append(row, element("span", "flag", f" {text}"))

    def _row(self, bar: Bar, note: str) -> Markup:
        """Describe the list item for one bar, with words for those who cannot see it."""
        pieces, spoken = [], []
        if not self._lies:  # with lies, the faded bar would hide the steps
            pieces += [_piece("before", *funnel.place(old.span, bar.track)) for old in bar.before]
        for span, lies in bar.after:
            pieces.append(_piece(f"after lies-{lies}", *funnel.place(span, bar.track)))
            spoken.append(self._spoken(span, lies))
        said, left = [_("Start")], _("{n} left", n=count(bar.after))
        if bar.move:
            guess, answer, hint = bar.move
            pieces.append(_piece("pin", funnel.pin(guess, bar.track), 0))
            said = [
                _(_SAID[answer], guess=guess),
                f" {_(SHORT_HINTS[hint])}" if hint in SHORT_HINTS else "",
            ]
            left = _("found") if answer is Answer.CORRECT else left
        zoom = _("Zoomed in on {low} to {high}", **vars(bar.track))
        parts = [
            element("span", "zoom", f"{zoom} ") if bar.zoomed else "",
            element("span", "said", said[0], element("small", "", *said[1:])),
            element("span", "track", *pieces),
            element("span", "left", f" {left}"),
            element("span", "unseen", f" {'; '.join(spoken)} "),
            element("span", "note", note) if note else "",
        ]
        return element("li", "", *parts, data_answer=bar.move.answer.value if bar.move else "none")

    def _spoken(self, span: Span, lies: int) -> str:
        if not self._lies:
            return _("{low} to {high}", **vars(span))
        return ngettext(
            "{low} to {high} with {count} lie",
            "{low} to {high} with {count} lies",
            lies,
            **vars(span),
        )


def legend(lies: int) -> list[Markup]:
    """Describe a key to the heights of the bars."""
    parts: list[Markup] = [_("Lies it takes:")]
    for told in range(lies + 1):
        parts += [element("span", "track", _piece(f"after lies-{told}", 0, 1)), f" {told}"]
    return parts


def _piece(css_class: str, start: float, size: float) -> Markup:
    return element("i", css_class, style=f"--from:{start:.3%};--size:{size:.3%}")
