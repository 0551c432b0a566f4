"""The lab's starter code, and its report in words."""

from fractions import Fraction

from guesser.lab.report import EVERY_SECRET_UP_TO, MAX_PRINTED, Failure, Report
from guesser.logic.compare import binary_cost
from guesser.logic.rules import Move, Span, halving_bound, judge
from guesser.ui.messages.compare import Table
from guesser.ui.messages.compare import as_text as table_as_text
from guesser.ui.messages.phrases import Message, counted, from_to, statement, two_places

STARTER = '''\
def find(low, high, ask):
    """Find the secret, from low to high.

    ask(n) returns "L" if n is too low,
    "H" if too high, "C" if correct.
    """
    # This works, but slowly. Do better!
    for guess in range(low, high + 1):
        if ask(guess) == "C":
            return guess
'''

WELCOME = Message("Can your code find it?", "Edit find(), then run it on every secret.")
RUNNING = Message("Running...", "Trying your code on each secret.")
KILLED = Message("Stopped.", "Your code ran too long. Is there an endless loop?", "problem")
CRASHED = Message(
    "Stopped.", "Your code made Python itself stop, so there is no report.", "problem"
)


def task(span: Span) -> str:
    return f"Write a guesser for {from_to(span)}."


def cannot_start(reason: str) -> Message:
    return Message("The lab could not start.", f"Its Python did not load: {reason}.", "problem")


def score(report: Report, span: Span) -> float:
    """Return the share of secrets found within binary search's bound."""
    return report.within(halving_bound(span.size)) / report.planned


def status(report: Report, span: Span) -> Message:
    """Sum a report up."""
    if not report.tried:
        return Message("Your code did not run.", report.error, "problem")
    headline = f"Found {len(report.counts):,} of {report.planned:,}."
    bound = halving_bound(span.size)
    if report.failure:
        return Message(headline, _failed_on(report.failure), "problem")
    detail = f"{report.within(bound):,} within {counted(bound, 'guess')}, binary search's bound."
    if not report.passed:
        return Message(headline, detail, "problem")
    return Message(headline, detail, "won" if score(report, span) == 1 else "plain")


def _failed_on(failure: Failure) -> str:
    host = "the sneaky host, who settled on " if failure.sneaky else ""
    return f"It failed on {host}secret {failure.secret:,}: {failure.hint}."


def remarks(report: Report, span: Span) -> list[str]:
    """Return what else there is to say: errors, and which secrets were tried."""
    if not report.tried:
        return []
    said = [report.error] if report.error else []
    if report.tried < report.planned:
        said.append(f"Time ran out after {report.tried:,} of {report.planned:,} secrets.")
    if span.size > EVERY_SECRET_UP_TO:
        said.append(
            "The range is large, so the secrets were both ends, a seeded sample and the sneaky "
            "host. Binary search's figures are for the whole range."
        )
    return said


def costs_table(report: Report, span: Span) -> Table:
    """Set the student's found secrets beside binary search."""
    binary = binary_cost(span.size)
    mean = Fraction(sum(report.counts), len(report.counts))
    return [
        ["Guesses", "Worst case", "Mean"],
        ["Yours, where found", f"{max(report.counts):,}", two_places(round(100 * mean))],
        ["Binary search", str(binary.worst), two_places(round(100 * binary.mean))],
    ]


def failing_moves(failure: Failure) -> tuple[Move, ...]:
    return tuple(judge(guess, failure.secret) for guess in failure.guesses)


def guesses_heading(failure: Failure) -> str:
    return f"The first {counted(len(failure.guesses), 'guess')} for secret {failure.secret:,}"


def printed_heading(report: Report) -> str:
    cut = f", cut to {MAX_PRINTED:,} characters" if len(report.printed) > MAX_PRINTED else ""
    return f"What your code printed{cut}"


def printed(report: Report) -> str:
    return report.printed[:MAX_PRINTED].rstrip()


def as_text(report: Report, span: Span) -> str:
    """Write the whole report for a terminal."""
    parts = [str(status(report, span)), *remarks(report, span)]
    if report.counts:
        parts.append(table_as_text(costs_table(report, span)))
    if report.failure and report.failure.guesses:
        moves = "; ".join(map(statement, failing_moves(report.failure)))
        parts.append(f"{guesses_heading(report.failure)}: {moves}")
    if report.printed:
        quoted = [f"| {line}" for line in printed(report).splitlines()]
        parts.append("\n".join([f"{printed_heading(report)}:", *quoted]))
    parts.append(f"Score: {score(report, span):.4g}")
    # A student's output and errors must not be able to drive the teacher's terminal.
    text = "\n\n".join(parts)
    return "".join(char if char.isprintable() or char in "\n\t" else "?" for char in text)
