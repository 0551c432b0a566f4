"""Draws binary search's decision tree, and lights up the path to one secret."""

from guesser.logic.rules import Span, halving_bound
from guesser.theory.compare import decision_tree, path_to
from guesser.ui.dom.browser import Markup, by_id, element, fill, write
from guesser.ui.language import _, ngettext
from guesser.ui.parsing import InputError, parse_in_range

MAX_NODES = 128
_ROW = 38  # pixels from one level to the next


class TreeView:
    """Each number has a column of its own, so the tree reads as a number line from below."""

    def __init__(self, span: Span) -> None:
        self._span = span
        self._nodes = list(decision_tree(span)) if span.size <= MAX_NODES else []
        self._box = 8 + 7 * max(len(str(span.low)), len(str(span.high)))
        self._column = self._box / 2 + 3  # neighbours are never on one level, so they may overlap
        by_id("tree-text").hidden = not self._nodes
        levels: dict[int, list[str]] = {}
        for node in self._nodes:
            levels.setdefault(node.depth, []).append(str(node.guess))
        fill(by_id("levels"), *(element("li", "", ", ".join(levels[d])) for d in sorted(levels)))
        no_tree = _("The whole tree is drawn for ranges of up to {n} numbers.", n=MAX_NODES)
        fill(by_id("tree"), self._picture() if self._nodes else no_tree)
        by_id("secret").value = str(span.low + span.size * 2 // 3)
        self.trace()

    def trace(self) -> None:
        """Light up the path to the secret in the field."""
        path = []
        try:
            path = path_to(self._span, parse_in_range(by_id("secret").value, self._span))
            values = {"n": path[-1], "path": ", ".join(map(str, path))}
            said = ngettext(
                "{n} takes {count} guess: {path}",
                "{n} takes {count} guesses: {path}",
                len(path),
                **values,
            )
        except InputError as error:
            said = str(error)
        write("path", said)

        holder = by_id("tree")
        for node in holder.querySelectorAll(".lit"):
            node.removeAttribute("class")
        if self._nodes and path:
            for node in holder.querySelectorAll(",".join(f'[data-guess="{n}"]' for n in path)):
                node.setAttribute("class", "lit")
            holder.scrollLeft = self._x(path[-1]) - holder.clientWidth / 2

    def _x(self, guess: int) -> float:
        return (guess - self._span.low + 1) * self._column

    def _picture(self) -> Markup:
        """Describe the edges, then the nodes on top of them."""
        edges, labels = [], []
        for guess, depth, parent in self._nodes:
            x, y = self._x(guess), (depth - 0.5) * _ROW
            if parent is not None:
                above = self._x(parent)
                edges.append(element("line", x1=above, y1=y - _ROW, x2=x, y2=y, data_guess=guess))
            box = element("rect", x=x - self._box / 2, y=y - 10, width=self._box, height=20, rx=7)
            label = element("text", "", str(guess), x=x, y=y + 4)
            labels.append(element("g", "", box, label, data_guess=guess))
        width = self._x(self._span.high) + self._column
        height = halving_bound(self._span.size) * _ROW
        return element("svg", "", *edges, *labels, width=width, height=height, aria_hidden=True)
