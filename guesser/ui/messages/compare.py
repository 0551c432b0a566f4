"""The comparison of the strategies, as tables and sentences."""

from guesser.logic.compare import EXACT_UP_TO, Cost, Node
from guesser.logic.rules import Span, halving_bound
from guesser.ui.messages.phrases import Message, counted, from_to, two_places

Table = list[list[str]]  # the first row holds the headings


def task(span: Span) -> str:
    return f"Three ways to find a number from {from_to(span)}."


def status(span: Span) -> Message:
    bound = halving_bound(span.size)
    return Message(
        f"Halving needs at most {counted(bound, 'guess')}.",
        f"Twice as many numbers would take just one more: {bound + 1}.",
    )


def mean(cost: Cost) -> str:
    return ("" if cost.exact else "about ") + two_places(round(100 * cost.mean))


def costs_table(costs: list[Cost]) -> Table:
    rows = [[cost.strategy.title(), f"{cost.worst:,}", mean(cost)] for cost in costs]
    return [["Strategy", "Worst case", "Mean"], *rows]


def secrets_table(costs: list[Cost]) -> Table:
    """Tabulate how many secrets need how many guesses."""
    shown = len(costs[0].secrets)
    table = [["Guesses", *(cost.strategy.title() for cost in costs)]]
    for level in range(shown):
        table.append([str(level + 1), *(_secrets(cost, cost.secrets[level]) for cost in costs)])
    if costs[0].more:
        table.append(["More", *(_secrets(cost, cost.more) for cost in costs)])
    return table


def _secrets(cost: Cost, count: float) -> str:
    """Write a count of secrets. An estimate keeps only the two digits that it can vouch for."""
    if isinstance(count, int):
        return f"{count:,}"
    if cost.exact:
        return f"{count:.2f}"
    whole = round(count)
    return f"about {round(whole, 2 - len(str(whole))):,}"


def doubling_table(span: Span) -> Table:
    sizes = [span.size * factor for factor in (1, 2, 4, 8)]
    rows = [[f"{size:,}", f"{size:,}", str(halving_bound(size))] for size in sizes]
    return [["Numbers", "Linear, at worst", "Binary, at worst"], *rows]


def footnote(costs: list[Cost]) -> str:
    """Say which figures are exact."""
    chance = "Random search's figures are averages over its own luck."
    if all(cost.exact for cost in costs):
        return f"All figures are exact, rounded to two places. {chance}"
    return (
        f'Figures marked "about" are estimates, made for ranges of over {EXACT_UP_TO:,} numbers. '
        f"The rest are exact, rounded to two places. {chance}"
    )


def caption(cost: Cost) -> str:
    """Say where a chart peaks, and how far it goes on."""
    if cost.strategy == "linear":
        return f": one secret for each count of guesses, all the way to {cost.worst:,}."
    peak = max(cost.secrets)
    guesses = counted(cost.secrets.index(peak) + 1, "guess")
    return f": peaks at {guesses} ({_secrets(cost, peak)} of the secrets); {cost.worst:,} at worst."


def tree_levels(nodes: list[Node]) -> list[str]:
    """List the guesses on each level of the decision tree."""
    depths = sorted({node.depth for node in nodes})
    return [", ".join(str(node.guess) for node in nodes if node.depth == d) for d in depths]


def no_tree(limit: int) -> str:
    return f"The whole tree is drawn for ranges of up to {limit} numbers."


def path(guesses: list[int]) -> str:
    steps = ", ".join(map(str, guesses))
    return f"{guesses[-1]:,} takes {counted(len(guesses), 'guess')}: {steps}"


def as_text(table: Table) -> str:
    """Lay a table out in columns, for a terminal."""
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    return "\n".join(
        "  ".join(cell.rjust(width) for cell, width in zip(row, widths, strict=True))
        for row in table
    )
