"""The lab's starter code, and its report in words."""

from fractions import Fraction

from guesser.grading.report import EVERY_SECRET_UP_TO, MAX_PRINTED, Failure, Finding, Report
from guesser.grading.student import MODULES
from guesser.logic.rules import Move, Span, judge
from guesser.theory.compare import binary_cost
from guesser.ui.language import _, later, ngettext
from guesser.ui.messages.phrases import Message, Table, as_columns, statement, two_places

STARTER = later('''\
def find(low, high, ask):
    """Find the secret, from low to high.

    ask(n) returns "L" if n is too low,
    "H" if too high, "C" if correct.
    """
    # This works, but slowly. Do better!
    for guess in range(low, high + 1):
        if ask(guess) == "C":
            return guess
''')

_FINDINGS = {
    "python": "{value}",
    "too long": later("The code is too long: {value} characters at most."),
    "no find": later("There is no function named find. Start with: def find(low, high, ask):"),
    "no module": later("The lab has no module named {value}. It has {modules}."),
    "input": later("The lab does not use input(). Call ask(n) instead."),
    "exit": later("exit() ends the whole test. Use return instead."),
    "tabs": later("The indentation mixes tabs and spaces. Use four spaces throughout."),
    "endless": later("Stopped, because it ran too long. Is there an endless loop?"),
    "not whole": later("TypeError: ask() takes a whole number (int), not {value}."),
    "float": later("TypeError: ask() takes a whole number (int), not {value}. Divide with //."),
    "still running": later("It was still running after {value} seconds."),
    "stopped by an error": later("It was stopped by an error."),
    "ran away": later("Its guesses went far outside the range."),
    "too many": later(
        "It made {value} guesses, which is too many. Try halving what is still possible."
    ),
    "never asked": later("find() returned without calling ask()."),
    "one left": later("It stopped when only {value} was possible. Ask that number too."),
    "many left": later("It stopped with {value} numbers still possible."),
    "repeats": later(
        "It asked {value} again and again. A wrong guess is ruled out too, "
        "so move the bound past it: guess + 1 or guess - 1."
    ),
    "ruled out": later(
        "It asked {value}, which the answers had ruled out. "
        '"L" means that the guess is too low, so look above it.'
    ),
}


def _said(finding: Finding) -> str:
    text = _(_FINDINGS[finding.kind], value=finding.value, modules=", ".join(MODULES))
    return _("Line {line}: {text}", line=str(finding.line), text=text) if finding.line else text


def no_report(reply: str | None) -> Message:
    """Say why there is no report: the code was killed (None), or its Python died."""
    if reply is None:
        return Message(
            _("Stopped."), _("Your code ran too long. Is there an endless loop?"), "problem"
        )
    return Message(_("Stopped."), _("Your code stopped Python, so there is no report."), "problem")


def status(report: Report) -> Message:
    """Sum a report up."""
    if report.error and not report.tried:
        return Message(_("Your code did not run."), _said(report.error), "problem")
    headline = _("Found {found} of {all}.", found=len(report.counts), all=report.planned)
    if failure := report.failure:
        on = _("It failed on secret {n}.", n=failure.secret)
        if failure.sneaky:
            on = _("It failed against the sneaky host, on secret {n}.", n=failure.secret)
        return Message(headline, f"{on} {_said(failure.hint)}", "problem")
    detail = ngettext(
        "Secrets found within {count} guess, as binary search does: {n}.",
        "Secrets found within {count} guesses, as binary search does: {n}.",
        report.bound,
        n=report.within_bound,
    )
    tone = "problem" if not report.passed else "won" if report.score == 1 else "plain"
    return Message(headline, detail, tone)


def remarks(report: Report, span: Span) -> list[str]:
    """Return what else there is to say: errors, and which secrets were tried."""
    if not report.tried:
        return []
    said = [_said(report.error)] if report.error else []
    if report.tried < report.planned:
        said.append(_("Time ran out after {tried} of {planned} secrets.", **report._asdict()))
    if span.size > EVERY_SECRET_UP_TO:
        said.append(_("The lab tried both ends, a random sample and the sneaky host."))
        said.append(_("Binary search is shown for the whole range."))
    return said


def costs_table(report: Report, span: Span) -> Table:
    """Set the student's found secrets beside binary search."""
    binary = binary_cost(span.size)
    mean = Fraction(sum(report.counts), len(report.counts))
    return [
        [_("Guesses"), _("Worst case"), _("Average")],
        [_("Your code"), f"{max(report.counts):,}", two_places(round(100 * mean))],
        [_("Binary search"), str(binary.worst), two_places(round(100 * binary.mean))],
    ]


def failing_guesses(failure: Failure) -> tuple[str, list[Move]]:
    """Return a heading, and the moves that show the failure."""
    moves = [judge(guess, failure.secret) for guess in failure.guesses]
    return _("Your guesses for secret {n}", n=failure.secret), moves


def printed(report: Report) -> tuple[str, str]:
    """Return a heading, and what the code printed."""
    heading = _("What your code printed")
    if len(report.printed) > MAX_PRINTED:
        heading = _("What your code printed, cut to {n} characters", n=MAX_PRINTED)
    return heading, report.printed[:MAX_PRINTED].rstrip()


def as_text(report: Report, span: Span) -> str:
    """Write the whole report for a terminal. Scripts read its last line, so that is English."""
    parts = [str(status(report)), *remarks(report, span)]
    if report.counts:
        parts.append(as_columns(costs_table(report, span)))
    if report.failure and report.failure.guesses:
        heading, moves = failing_guesses(report.failure)
        parts.append(f"{heading}: {'; '.join(map(statement, moves))}")
    if report.printed:
        heading, output = printed(report)
        parts.append("\n| ".join([f"{heading}:", *output.splitlines()]))
    # A student's output and errors must not be able to drive the teacher's terminal.
    text = "\n\n".join([*parts, f"Score: {report.score:.4g}"])
    return "".join(char if char.isprintable() or char in "\n\t" else "?" for char in text)
