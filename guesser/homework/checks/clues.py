"""A wrong guess gets a true clue.

A line is a clue if it comes on one side of the secret only. Words say which way round a pair is.
"""

import re
from itertools import pairwise

from guesser.homework.checks import slips
from guesser.homework.checks.proof import failed, first_problem, share_right, unsure
from guesser.homework.reading import keys, words
from guesser.homework.reading.hidden_rounds import LONG_ROUND, HiddenPlay, Reply
from guesser.homework.reading.hiding import met
from guesser.homework.reading.text import lines, shape
from guesser.homework.result import BLOCKED, PASSED, Item, Query
from guesser.homework.sentences import sentence
from guesser.logic.rules import Answer


def replies(play: HiddenPlay) -> Item:
    """A wrong guess gets a true clue."""
    if not play.wrong_replies:
        return PASSED if play.span.size == 1 else BLOCKED
    return first_problem(each(play) for each in (_no_lies, _a_clue_each_time, _right_way_round))


def _readings(play: HiddenPlay) -> dict[str, words.Reading]:
    """Read each line that is about the guess. "Higher than 20" may be about another."""
    read = {line: found for line in play.remarks if (found := words.reading(line))}
    read |= _by_the_teacher(play)
    one_sided = play.clues
    has_pair = len({one_sided[line] for line in read if line in one_sided}) == 2
    return {
        line: found
        for line, found in read.items()
        if line in one_sided
        or not ((has_pair and line in play.usual) or _is_about_another(play, line))
    }


def _by_the_teacher(play: HiddenPlay) -> dict[str, words.Reading]:
    """Read the lines that hold the teacher's words for one side, and not those for the other."""
    assignment = play.subject.work.assignment
    texts = {Answer.LOW: shape(assignment.say_low), Answer.HIGH: shape(assignment.say_high)}
    sides = {
        line: [side for side, text in texts.items() if text and text in line] for line in play.clues
    }
    return {line: words.Reading(held[0], True) for line, held in sides.items() if len(held) == 1}


def _is_about_another(play: HiddenPlay, line: str) -> bool:
    if not re.search(r"(than|que|als|over|under|above|below|чем)( or equal to)?\W*#", line):
        return False
    return any(
        each.guess not in play.subject.shown(each.saying(line)) for each in play.remarks[line]
    )


def _no_lies(play: HiddenPlay) -> Item | None:
    """Blame words that can be meant in one way only, and a true pair that is sometimes false."""
    read, remarks = _readings(play), play.remarks
    false = {line: [r for r in remarks[line] if r.truth != read[line].answer] for line in read}
    common = sorted(read, key=lambda line: -len(remarks[line]))[:2]
    mostly_true = [line for line in common if len(false[line]) < 0.4 * len(remarks[line])]
    is_pair = len({read[line].answer for line in mostly_true}) == 2
    blamed = [line for line in read if read[line].sure or (is_pair and line in mostly_true)]
    lies = [(line, reply) for line in blamed for reply in false[line]]
    return _lie(play, lies) if lies else None


def _lie(play: HiddenPlay, lies: list[tuple[str, Reply]]) -> Item:
    line, reply = min(lies, key=lambda lie: lie[1].index)
    text, secret = reply.saying(line), reply.played.secret
    finding = sentence('The secret is {secret}, so {guess} is too high. But it says "{text}".')
    if reply.truth is Answer.LOW:
        finding = sentence('The secret is {secret}, so {guess} is too low. But it says "{text}".')
    values: dict[str, int | str] = {"secret": secret, "guess": reply.guess, "text": text[:200]}
    finding = finding._replace(values=values, line=reply.turn.line_of(text))
    hint = slips.text_against_number([reply.turn])
    if any(
        left == str(reply.guess) and site[2][0] in "<>" for site, left, _ in reply.turn.compared
    ):
        hint = sentence("input() gives text. Use int() to make a number of it.")
    elif line in play.clues:
        hint = sentence("Read each comparison aloud. Does its message say the same thing?")
    right = share_right(play.halving, (each.played for _line, each in lies))
    return failed(play.subject, reply.so_far, finding, hint, right)


def _a_clue_each_time(play: HiddenPlay) -> Item | None:
    """Look for a reply that tells nothing. The last try, after which it is too late, needs none."""
    last = max(2, play.limit or LONG_ROUND) - 1
    due = sorted((r for r in play.wrong_replies if r.index < last), key=lambda reply: reply.index)
    silent = _same_on_both_sides(play, due)
    if not silent and any(map(words.reading, play.clues)):
        ends, clues = vars(play.span).values(), play.clues.keys() - play.cheers
        bare = (each for each in due if each.guess in ends or each.shapes.isdisjoint(clues))
        silent = next((reply for reply in bare if _says_nothing(play, reply)), None)
    return _no_clue(play, silent) if silent else None


def _same_on_both_sides(play: HiddenPlay, due: list[Reply]) -> Reply | None:
    """Find a reply that is the very same, after the same guesses, wherever the secret is."""
    fixed, asked = play.protocol.fixed, dict[tuple[int, ...], list[Reply]]()
    for reply in due:
        so_far = [reply.index] if fixed else reply.played.guesses[: reply.index + 1]
        asked.setdefault(tuple(so_far), []).append(reply)
    for alike in asked.values():
        said = {shape(r.turn.text) if fixed or play.limit == 1 else r.turn.text for r in alike}
        if len(said) == 1 and len({r.truth for r in alike}) == 2 and _is_no_clue(play, alike[0]):
            return alike[0]
    return None


def _is_no_clue(play: HiddenPlay, reply: Reply) -> bool:
    """Tell whether a reply is also the same, however far off the guess is."""
    same_try = [each for each in play.wrong_replies if each.index == reply.index]
    return all(reply.shapes <= each.shapes for each in same_try)


def _says_nothing(play: HiddenPlay, reply: Reply) -> bool:
    """Tell whether each line comes after any wrong guess or a win, or only refuses an end."""

    def tells_nothing(line: str) -> bool:
        alike = play.remarks[line]
        if line in play.cheers and not words.reading(line):
            return True
        if line in play.usual:
            return any(each.truth is not reply.truth for each in alike)
        is_an_end = reply.guess in vars(play.span).values() and len(alike) > 1
        return (
            is_an_end
            and all(each.guess == reply.guess for each in alike)
            and not words.reading(line)
        )

    return all(map(tells_nothing, reply.shapes))


def _no_clue(play: HiddenPlay, reply: Reply) -> Item:
    """Fail a reply that tells nothing. If it names a direction anyway, that is often false."""
    for line, meant in _readings(play).items():
        lies = [(line, each) for each in play.remarks[line] if each.truth is not meant.answer]
        if lies and reply.guess in play.subject.shown(reply.saying(line)) and not play.clues:
            return _lie(play, lies)
    finding = sentence(
        "The secret is {secret}. After the guess {guess}, it does not say whether that is too low "
        "or too high.",
        secret=reply.played.secret,
        guess=reply.guess,
    )
    if play.subject.work.stood_in or (play.limit != 1 and _may_come_later(play, reply)):
        return unsure(play.subject, reply.so_far, finding)
    hint = slips.same_test_twice(reply.turn, reply.guess, reply.played.secret)
    return failed(play.subject, reply.so_far, finding, hint)


def _may_come_later(play: HiddenPlay, reply: Reply) -> bool:
    """Tell whether a clue may follow another question, such as "Do you want a hint?"."""
    subject, run, too_late = play.subject, reply.so_far.run, {(), *play.guesser.guess_places}
    if reply.turn.place in too_late:
        return False
    later = (subject.then(run, line).last for line in [*keys.taken(subject, run), ""])
    return any(
        turn.place not in too_late or met(turn, reply.guess) or words.directions(turn.text)
        for turn in later
    )


def _reads_as_true(play: HiddenPlay) -> bool:
    """Tell whether some clue reads as true, and none as false unless a sure one overrules it."""
    sides, read = play.clues, _readings(play)
    known = [line for line in sides if line in read]
    true = [line for line in known if read[line].answer is sides[line]]
    certain = {sides[line] for line in true if read[line].sure}
    false = [line for line in known if line not in true and sides[line] not in certain]
    return bool(true) and all(len(play.remarks[line]) <= 3 for line in false)


def _right_way_round(play: HiddenPlay) -> Item:
    """Pass clues that can be read as true. Of any others, ask a person."""
    if _reads_as_true(play) or _shows_what_is_left(play) or _says_how_near(play):
        return PASSED
    pair = {side: line for line, side in reversed(play.clues.items())}
    shown = max(play.halving, key=lambda played: len(played.guesses))
    why = sentence(
        "The checker cannot read these replies, so it cannot tell whether they are true."
    )
    times = sum(len(play.remarks[line]) for line in pair.values())
    if len(pair) < 2 or times < len(play.wrong_replies) / 4:
        return unsure(play.subject, shown, why)
    query = Query(*sorted(line[:200] for line in pair.values()))
    answer = play.subject.work.answers.get(query.name)
    if answer is None:
        return unsure(play.subject, shown, why)._replace(query=query)
    if answer == pair[Answer.LOW][:200]:
        return PASSED._replace(query=query)
    lies = [(line, reply) for line in pair.values() for reply in play.remarks[line]]
    return _lie(play, lies)._replace(query=query)


def _shows_what_is_left(play: HiddenPlay) -> bool:
    """Tell whether each reply has two numbers round the secret, as in "Try 51 to 74"."""

    def closes_in(reply: Reply) -> bool:
        shown = (
            n for line in lines(reply.turn.text) for n in pairwise(play.subject.worked_out(line))
        )
        return any(
            low <= reply.played.secret <= high and abs(reply.guess - end) <= 1
            for low, high in shown
            for end in [low if reply.truth is Answer.LOW else high]
        )

    halving = [r for r in play.wrong_replies if r.index + 1 < len(r.played.guesses) < 9]
    return len(halving) > 0 and sum(map(closes_in, halving)) > 0.9 * len(halving)


def _says_how_near(play: HiddenPlay) -> bool:
    """Tell whether it says "warmer" and "colder", or "hot" and "cold", and always truly."""
    changes, distances = set(), {1: list[int](), -1: list[int]()}
    for reply in play.wrong_replies:
        warmth, compares = words.warmth(reply.turn.text)
        if warmth and compares and reply.index:
            gain = abs(reply.played.guesses[reply.index - 1] - reply.played.secret) - reply.distance
            changes.add(warmth if gain * warmth >= 0 else 0)
        elif warmth and not compares:
            distances[warmth].append(reply.distance)
    in_order = all(distances.values()) and max(distances[1]) <= min(distances[-1])
    return changes == {-1, 1} or (in_order and not changes)
