"""Every number of the range can be the secret, and no other."""

from guesser.homework import limits
from guesser.homework.checks.proof import failed
from guesser.homework.reading.hidden_rounds import HiddenPlay
from guesser.homework.reading.text import Number, written
from guesser.homework.result import PASSED, Item
from guesser.homework.running.dice import FRACTIONS
from guesser.homework.running.terminal import Transcript
from guesser.homework.sentences import Sentence, sentence


def secret(play: HiddenPlay) -> Item:
    """Every number of the range can be the secret, and no other."""
    span, protocol, seen = play.span, play.protocol, sorted(play.starts)
    strays = [n for n in reversed(seen) if not isinstance(n, int) or n not in span]
    missing = _missing(play)
    if seen and not strays and not missing:
        return PASSED
    if not seen or not (strays or protocol.draw or protocol.fixed):
        return Item(None, sentence("The checker could not work out how the secret is chosen."))

    shown = strays[0] if strays else min(seen, key=lambda n: abs(n - missing[-1]))
    run = play.subject.after([*play.starts[shown].opening, str(shown)], play.starts[shown].dice)
    if protocol.fixed:
        return _never_changes(play, run, shown)
    finding = _wrong_range(play, strays, missing)._replace(
        line=protocol.draw and protocol.draw.line
    )
    if not isinstance(shown, int):
        return failed(play.subject, run, finding)
    play.subject.work.own_range = [int(seen[0]), int(seen[-1])]
    inside = max(0, min(seen[-1], span.high) - max(seen[0], span.low) + 1)
    right = min(inside, span.size - len(missing)) / max(span.size, seen[-1] - seen[0] + 1)
    return failed(play.subject, run, finding, _why(play, seen[0], seen[-1]), right)


def _never_changes(play: HiddenPlay, run: Transcript, only: Number) -> Item:
    set_on = (line for turn in run.turns[:-1] for line, _name, n in turn.assigned if n == only)
    finding = sentence("The secret is always {n}.", next(set_on, None), n=written(only))
    hint = sentence("The random module can choose another number each time.")
    return failed(play.subject, run, finding, hint)


def _wrong_range(play: HiddenPlay, strays: list[Number], missing: list[int]) -> Sentence:
    """Name a secret that should not be, or else one that should."""
    span, lowest, highest = play.span, min(play.starts), max(play.starts)
    if strays and not isinstance(strays[0], int):
        return sentence("The secret can be {n}, which is not a whole number.", n=written(strays[0]))
    finding = sentence(
        "The secret is never {n}. Each number from {low} to {high} should be possible."
    )
    if strays:
        finding = sentence(
            "The secret can be {n}. It is drawn from {lowest} to {highest}, but should be from "
            "{low} to {high}."
        )
    elif not lowest < missing[-1] < highest:
        finding = sentence(
            "The secret is never {n}. It is drawn from {lowest} to {highest}, but should be from "
            "{low} to {high}."
        )
    n = strays[0] if strays else missing[-1]
    numbers = {"n": n, "lowest": lowest, "highest": highest, **vars(span)}
    return finding._replace(values={name: written(value) for name, value in numbers.items()})


def _missing(play: HiddenPlay) -> list[int]:
    """Return the numbers that are never the secret. Of a large range, only a few are known."""
    span, draw = play.span, play.protocol.draw
    if span.size <= limits.EVERY_SECRET_UP_TO:
        return [n for n in range(span.low, span.high + 1) if n not in play.starts]
    missing = [end for end in (span.low, span.high) if end not in play.starts]
    if draw and draw.size < min(span.size, FRACTIONS) and not missing:  # it goes in steps
        return [span.low + 1]
    return missing


def _why(play: HiddenPlay, lowest: Number, highest: Number) -> Sentence | None:
    """Speak of the end that is wrong. A range that the screen does not name may be another's."""
    span, sheet = play.span, play.subject.work.assignment.sheet
    if abs(lowest - span.low) > 1 or abs(highest - span.high) > 1:
        other = sentence(
            "If your sheet sets another range, choose that in Settings, or with --min and --max."
        )
        is_announced = play.halving and span.high in play.subject.shown(play.rules)
        return other if sheet.high is None and not is_announced else None
    if lowest != span.low:
        return sentence(
            "The draw starts at {n}, but the range starts at {low}.",
            n=written(lowest),
            low=span.low,
        )
    if highest != span.high:
        return sentence("Look up whether this function includes both of its ends.")
    return None
