"""A limit on tries is no fault, unless the sheet allows none or the screen announces another."""

from guesser.homework.checks.proof import failed
from guesser.homework.reading import words
from guesser.homework.reading.hidden_rounds import LONG_ROUND, HiddenPlay, HiddenRound
from guesser.homework.reading.text import lines, numbers, shape
from guesser.homework.result import Item
from guesser.homework.sentences import Sentence, sentence


def _is_allowed(play: HiddenPlay) -> Item | None:
    assignment = play.subject.work.assignment
    if not play.limit or assignment.sheet.allows_a_limit or assignment.tries:
        return None
    finding = sentence(
        "The round ends after try {tries}. This sheet sets no limit on tries.", tries=play.limit
    )
    return failed(play.subject, play.lost, finding, None, 1)


def _is_as_announced(play: HiddenPlay) -> Item | None:
    """Compare the tries of a lost round with those that the screen has announced."""
    lost, announced = play.lost, words.announced_tries(play.rules)
    is_named = len(lost.guesses) in announced or play.limit in play.subject.shown(play.rules)
    is_within_reach = announced and max(announced) < min(LONG_ROUND, play.span.size)
    if is_named or lost.run.fault or not is_within_reach:
        return None
    said = min(announced, key=lambda n: abs(n - len(lost.guesses)))
    if len(lost.guesses) > said:
        return _takes_more(play, lost, said)
    finding = sentence(
        "It announces {n} as its limit on tries, but the round ends after try {tries}.",
        n=said,
        tries=len(lost.guesses),
    )
    return failed(play.subject, lost, finding, None, 1)


def _takes_more(
    play: HiddenPlay, lost: HiddenRound, said: int, hint: Sentence | None = None
) -> Item:
    finding = sentence(
        "It announces {n} as its limit on tries, but it takes try {tries} as well.",
        n=said,
        tries=said + 1,
    )
    return failed(play.subject, lost.until(said + 1), finding, hint, 1)


def _counts_both_sides(play: HiddenPlay) -> Item | None:
    """Look for a limit that holds for low guesses but not for high ones, or the other way round."""
    secret, span = play.middle, play.span
    below, above = range(span.low, secret)[:LONG_ROUND], range(span.high, secret, -1)[:LONG_ROUND]
    named = [n for n in play.subject.shown(play.rules) if 1 < n < LONG_ROUND]
    if not (below and above and named):
        return None
    rounds = [(play.play(secret, *side), len(side)) for side in (below, above)]
    for (short, planned), (long, all_of) in (rounds, rounds[::-1]):
        said = len(short.guesses)
        ends_one = said < planned and not short.run.fault
        allows_the_other = said < len(long.guesses) == all_of and not long.unheard
        if ends_one and allows_the_other and said in named:
            hint = sentence("Does the count go up exactly once for every guess?")
            return _takes_more(play, long, said, hint)
    return None


def _leaves_no_try(play: HiddenPlay) -> Item | None:
    """Look for a countdown of the tries that still stands at 1 when the round is lost."""
    lost = play.lost
    if not (play.limit and lost.at[1:]) or (lost.run.last.place and not lost.says_lost):
        return None
    before = {shape(line): numbers(line) for line in lines(lost.replies[-2].text)}
    for line in filter(words.says_what_is_left, lines(lost.run.last.text)):
        if (2, 1) in zip(before.get(shape(line), []), numbers(line), strict=False):
            at = lost.run.last.line_of(line)
            finding = sentence('It says "{text}", but the round is over.', at, text=line[:200])
            hint = sentence("Is this try taken off before this line is printed, or only after it?")
            return failed(play.subject, lost, finding, hint, 1)
    return None


CHECKS = (_is_allowed, _is_as_announced, _counts_both_sides, _leaves_no_try)
