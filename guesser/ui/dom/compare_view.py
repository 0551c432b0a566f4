"""The page that sets the three strategies side by side."""

from guesser.logic.compare import Cost, compare
from guesser.logic.settings import Settings
from guesser.ui.dom.browser import Markup, by_id, element, fill, say, table
from guesser.ui.dom.course import Course
from guesser.ui.dom.tree_view import TreeView
from guesser.ui.dom.view import View
from guesser.ui.messages import compare as text


class CompareView(View):
    """Tables, a chart for each strategy, and binary search's decision tree."""

    def __init__(self, settings: Settings, course: Course) -> None:
        super().__init__(settings, course)
        span = settings.span
        costs = compare(span.size)
        by_id("task").textContent = text.task(span)
        say(text.status(span))
        fill(by_id("costs"), table(text.costs_table(costs)))
        fill(by_id("doubling"), table(text.doubling_table(span)))
        by_id("footnote").textContent = text.footnote(costs)
        tallest = max(max(cost.secrets) for cost in costs)
        fill(by_id("charts"), *(_chart(cost, tallest) for cost in costs))
        self.actions["trace"] = TreeView(span).trace
        self.actions["tabulate"] = lambda: _tabulate(costs)
        _tabulate(costs)


def _tabulate(costs: list[Cost]) -> None:
    """Draw the chart as a table, but only while its drawer is open: it can run to 140 rows."""
    holder = by_id("secrets")
    fill(holder, table(text.secrets_table(costs)) if holder.parentElement.open else "")


def _chart(cost: Cost, tallest: float) -> Markup:
    """Describe one strategy's bars. All the charts have the same scales."""
    shown = len(cost.secrets)
    outline = ""
    for level, secrets in enumerate(cost.secrets):
        height = max(100 * secrets / tallest, 1.5) if secrets else 0  # never too thin to see
        outline += f"M{level + 0.08} 100v{-height:.2f}h.84V100z"
    bars = element("path", d=outline)
    labels = [
        element("span", "", str(guesses), style=f"left:{(guesses - 0.5) / shown:.2%}")
        for guesses in range(1, shown + 1, max(shown // 8, 1))
    ]
    return element(
        "figure",
        f"chart {cost.strategy}",
        element("figcaption", "", element("b", "", cost.strategy.title()), text.caption(cost)),
        element(
            "svg",
            "",
            bars,
            viewBox=f"0 0 {shown} 100",
            preserveAspectRatio="none",
            aria_hidden=True,
        ),
        element("div", "axis", *labels, aria_hidden=True),
    )
