"""Draws the funnel. Only new bars are drawn, so the 60th guess costs what the first did."""

from collections.abc import Callable

from guesser.logic.rules import Move, Span
from guesser.ui import funnel
from guesser.ui.dom.browser import Element, element
from guesser.ui.funnel import Bar
from guesser.ui.messages import page


class FunnelView:
    """A list with a bar for the whole range, then one for each move."""

    def __init__(self, holder: Element, span: Span, lies: int = 0) -> None:
        self._holder = holder
        self._lies = lies
        self._bars = [funnel.first_bar(span)]
        self._flags: list[Element] = []
        holder.replaceChildren(self._row(self._bars[0]))

    def draw(self, moves: tuple[Move, ...], note: Callable[[int, Bar], str] | None = None) -> None:
        """Show these moves. `note` writes the small print under a new bar."""
        same = 0
        for move, bar in zip(moves, self._bars[1:], strict=False):
            if move != bar.move:
                break
            same += 1
        while len(self._bars) > same + 1:
            self._bars.pop()
            self._holder.lastElementChild.remove()
        for index in range(same, len(moves)):
            bar = funnel.next_bar(self._bars[-1], moves[index], self._lies)
            row = self._row(bar)
            if note:
                row.append(element("span", "note", note(index, bar)))
            self._bars.append(bar)
            self._holder.append(row)

    def flag(self, indexes: list[int], text: str) -> None:
        """Mark these moves, and no others, with a remark."""
        for flag in self._flags:
            flag.remove()
        self._flags = [element("span", "flag", text) for _ in indexes]
        for index, flag in zip(indexes, self._flags, strict=True):
            self._holder.children.item(index + 1).append(flag)

    def _row(self, bar: Bar) -> Element:
        """Make the list item for one bar."""
        track = element("span", "track")
        for span, _ in bar.before if not self._lies else ():
            track.append(_piece("before", *funnel.place(span, bar.track)))
        for span, lies in bar.after:
            track.append(_piece(f"after lies-{lies}", *funnel.place(span, bar.track)))

        label, hint = funnel.said(bar)
        row = element(
            "li",
            "",
            element("span", "said", label, *([element("small", "", f" {hint}")] if hint else [])),
            track,
            element("span", "left", f" {funnel.left(bar)}"),
            element("span", "unseen", f" {funnel.spoken(bar, self._lies)} "),
        )
        if bar.move:
            row.dataset.answer = bar.move.answer.value
            track.append(_piece("pin", funnel.pin(bar.move.guess, bar.track), 0))
        if bar.zoomed:
            row.prepend(element("span", "zoom", f"{funnel.zoom_label(bar)} "))
        return row


def legend(lies: int) -> list[Element | str]:
    """Return the parts of a key to the heights of the bars."""
    parts: list[Element | str] = [page.LEGEND]
    for told in range(lies + 1):
        parts += [element("span", "track", _piece(f"after lies-{told}", 0, 1)), f" {told}"]
    return parts


def _piece(css_class: str, start: float, size: float) -> Element:
    piece = element("i", css_class)
    piece.style.cssText = f"--from:{start:.3%};--size:{size:.3%}"
    return piece
