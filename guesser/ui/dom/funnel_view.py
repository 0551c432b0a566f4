"""Draws the funnel. Only new bars are drawn, so the 60th guess costs what the first did."""

from collections.abc import Callable

from guesser.logic.rules import Move, Span
from guesser.ui import funnel
from guesser.ui.dom.browser import Element, Markup, append, element, fill
from guesser.ui.funnel import Bar
from guesser.ui.messages import page


class FunnelView:
    """A list with a bar for the whole range, then one for each move."""

    def __init__(self, holder: Element, span: Span, lies: int = 0) -> None:
        self._holder = holder
        self._lies = lies
        self._bars = [funnel.first_bar(span)]
        self._flagged: list[Element] = []
        fill(holder, self._row(self._bars[0], ""))

    def draw(self, moves: tuple[Move, ...], note: Callable[[int, Bar], str] | None = None) -> None:
        """Show these moves. `note` writes the small print under a new bar."""
        same = 0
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
            rows.append(self._row(bar, note(index, bar) if note else ""))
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
        """Describe the list item for one bar."""
        pieces = []
        if not self._lies:  # with lies, the faded bar would hide the steps
            pieces += [_piece("before", *funnel.place(span, bar.track)) for span, _ in bar.before]
        for span, lies in bar.after:
            pieces.append(_piece(f"after lies-{lies}", *funnel.place(span, bar.track)))
        if bar.move:
            pieces.append(_piece("pin", funnel.pin(bar.move.guess, bar.track), 0))

        label, hint = funnel.said(bar)
        parts = [
            element("span", "said", label, element("small", "", f" {hint}") if hint else ""),
            element("span", "track", *pieces),
            element("span", "left", f" {funnel.left(bar)}"),
            element("span", "unseen", f" {funnel.spoken(bar, self._lies)} "),
        ]
        if bar.zoomed:
            parts.insert(0, element("span", "zoom", f"{funnel.zoom_label(bar)} "))
        if note:
            parts.append(element("span", "note", note))
        return element("li", "", *parts, data_answer=bar.move.answer.value if bar.move else "none")


def legend(lies: int) -> list[Markup]:
    """Describe a key to the heights of the bars."""
    parts: list[Markup] = [page.LEGEND]
    for told in range(lies + 1):
        parts += [element("span", "track", _piece(f"after lies-{told}", 0, 1)), f" {told}"]
    return parts


def _piece(css_class: str, start: float, size: float) -> Markup:
    return element("i", css_class, style=f"--from:{start:.3%};--size:{size:.3%}")
