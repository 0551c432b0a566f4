"""A wrong guess gets another try. The right one gets a reply of its own, and ends the round."""

from guesser.homework.checks import announcing, slips
from guesser.homework.checks.proof import failed, first_problem, share_right, shortest
from guesser.homework.reading import keys, words
from guesser.homework.reading.hidden_rounds import HiddenPlay, HiddenRound
from guesser.homework.reading.text import as_number, lines, shape, shapes
from guesser.homework.result import BLOCKED, PASSED, Item
from guesser.homework.running.terminal import Turn
from guesser.homework.sentences import Sentence, sentence

_Why = tuple[Sentence, Sentence | None]  # a finding, and a hint


def wins(play: HiddenPlay) -> Item:
    """It goes on after a wrong guess, and the right guess wins."""
    if not play.halving:
        return BLOCKED
    parts = (_hears_the_first_guess, _goes_on, _wins_each_time, *announcing.CHECKS)
    tries = {len(played.guesses) for played in play.rounds if played.guessed}
    is_shown = len(tries) > 1 or (tries and play.span.size < 3)
    return first_problem((each(play) for each in parts), PASSED if is_shown else BLOCKED)


def _hears_the_first_guess(play: HiddenPlay) -> Item | None:
    """Look for a round that ends before any guess, or that throws the first one away."""
    subject, opening = play.subject, play.opening
    if unplayed := [each for each in play.halving if not each.guesses and not each.run.fault]:
        finding = sentence(
            "The secret is {secret}, and the round ends before the player can guess.",
            secret=unplayed[0].secret,
        )
        hint = sentence("What does your guess variable hold before the first guess?")
        return failed(subject, unplayed[0], finding, hint, share_right(play.halving, unplayed))
    if not opening or as_number(opening[-1]) is None or not play.lost.at or play.protocol.told >= 0:
        return None
    secret, usual = play.middle, play.lost.run
    run = subject.after([*opening[:-1], str(secret)], usual.dice)
    name = _goes_into(run.last, secret)
    is_like_a_guess = name and name == _goes_into(play.lost.replies[0], play.lost.guesses[0])
    unused = run.last.text == usual.turns[len(opening)].text and not run.last.draws
    if is_like_a_guess and unused and not keys.taken(subject, run.until(len(opening) - 1)):
        hint = sentence("Follow a right first guess through the code. Where is it compared?")
        shown = HiddenRound(secret, [secret], [len(opening)], run)
        return failed(subject, shown, _not_won(shown, run.turns[-2].place[0]), hint, 1)
    return None


def _goes_into(reply: Turn, typed: int) -> str:
    """Return the last variable that is given a typed number, or "" if none is."""
    return next((name for _line, name, n in reply.assigned[::-1] if as_number(n) == typed), "")


def _goes_on(play: HiddenPlay) -> Item | None:
    """Look for a round that ends after one wrong guess, or before the program's own limit."""
    lost = [
        r for r in [*play.halving, play.lost] if r.guesses and not r.guessed and not r.run.fault
    ]
    early = [r for r in lost if len(r.guesses) < len(play.lost.guesses) and _just_stops(play, r)]
    early += [r for r in lost if len(r.guesses) == 1 and r.guesses != [r.secret]]
    played = shortest(early)
    if played is None or play.span.size < 3:
        return None
    return failed(
        play.subject, played, *_why_it_ends(play, played), share_right(play.halving, early)
    )


def _why_it_ends(play: HiddenPlay, played: HiddenRound) -> _Why:
    """Say what follows a wrong guess in place of another try: a new secret, a win or nothing."""
    last, guess, draw = played.run.last, played.guesses[-1], play.protocol.draw
    more = play.subject.then(played.run, str(play.protocol.guess))
    if draw and last.place and play.protocol.secret_in(more.last) is not None:
        return sentence("After a wrong guess, it goes on with another secret."), sentence(
            "This line runs more than once in a round, so the secret changes.", draw.line
        )
    hint = slips.never_repeats(play.subject.program.tree, last)
    for text in filter(words.says_won, lines(last.text)):
        if shape(text) in play.cheers and not words.reading(text):
            why = sentence('The guess {guess} is wrong, but it says "{text}".', last.line_of(text))
            return why._replace(values={"guess": guess, "text": text[:200]}), hint
    why = sentence("The guess {guess} is wrong, and the round ends. It should ask for another.")
    return why._replace(values={"guess": guess}), hint


def _just_stops(play: HiddenPlay, played: HiddenRound) -> bool:
    """Tell whether a program ends, and not by a rule of its own, such as four high guesses."""
    is_its_own_rule = played.says_lost and not words.announced_tries(play.rules)
    return not played.run.last.place and not is_its_own_rule


def _not_won(played: HiddenRound, line: int | None = None) -> Sentence:
    return sentence(
        "The secret is {secret}. Guessing it on try {tries} should win the round, but does not.",
        line,
        secret=played.secret,
        tries=len(played.guesses),
    )


def _cheer(play: HiddenPlay, played: HiddenRound) -> frozenset[str]:
    """Return what the reply to a right guess says, and no reply to a wrong one does."""
    return shapes(played.replies[-1].text).difference(play.remarks)


def _wins_each_time(play: HiddenPlay) -> Item | None:
    """Judge one right guess of each kind, by what it is told and where that leads."""
    right = [each for each in play.rounds if each.guessed]
    right.sort(key=lambda each: (each.secret in vars(play.span).values(), len(each.guesses)))
    kinds: dict[object, list[HiddenRound]] = {}
    for played in right:
        reply = played.replies[-1]
        kinds.setdefault((shapes(reply.text), reply.place), []).append(played)
    cheers = [_cheer(play, alike[0]) for alike in kinds.values()]
    faults = [(alike, why) for alike in kinds.values() if (why := _no_win(play, alike[0], cheers))]
    if not faults:
        return None
    share = share_right(play.halving, (played for alike, _why in faults for played in alike))
    return failed(play.subject, faults[0][0][0], *faults[0][1], share)


def _no_win(play: HiddenPlay, played: HiddenRound, cheers: list[frozenset[str]]) -> _Why | None:
    """Return what is wrong with the reply to a right guess. `cheers` has those of other wins."""
    reply, cheer = played.replies[-1], _cheer(play, played)
    if play.guesser.goes_on(played):
        return _asks_on(play, played)
    if not any(cheers) and not reply.text.strip():
        finding = sentence("The right guess ends the round, but the player is not told of the win.")
        return finding, None
    hint = sentence("Follow a right guess on this try through the code. Which test comes first?")
    is_refused = not played.heard(-1) and play.won and not any(map(words.says_won, cheer))
    if is_refused or _is_no_cheer(cheer, cheers):
        if len(played.guesses) == 1:
            hint = sentence("Follow a right first guess through the code. Does it reach the win?")
        cause = slips.text_against_number([reply]) or _why_unheard(play, played)
        cause = cause or (hint if any(cheers) else None)
        return _not_won(played, reply.parts[0][0] if reply.parts else None), cause
    if text := _calls_it_wrong(play, played):
        finding = sentence(
            'The secret is {secret}, and the player guesses it. But it says "{text}".',
            reply.line_of(text),
            secret=played.secret,
            text=text[:200],
        )
        return finding, sentence("Follow a right guess through the code. Why does this line run?")
    return None


def _is_no_cheer(cheer: frozenset[str], others: list[frozenset[str]]) -> bool:
    """Tell whether a reply has nothing of its own, or lacks just the words of a win."""
    left_out = [line for other in others if cheer < other for line in other - cheer]
    return not cheer or (any(map(words.says_won, left_out)) and not any(map(words.says_won, cheer)))


def _asks_on(play: HiddenPlay, played: HiddenRound) -> _Why:
    """Say what is wrong, when it asks for another guess after the right one."""
    reply = played.replies[-1]
    if not _cheer(play, played) or not played.heard(-1):
        return _not_won(played, reply.parts[0][0] if reply.parts else None), _why_unheard(
            play, played
        )
    finding = sentence(
        "The secret is {secret}, and the player guesses it. But it asks for another guess.",
        reply.place[0],
        secret=played.secret,
    )
    tree = play.subject.program.tree
    hint = sentence("What makes the loop stop after a win?") if slips.can_repeat(tree) else None
    return finding, slips.in_a_test(tree, [reply]) or hint


def _why_unheard(play: HiddenPlay, played: HiddenRound) -> Sentence | None:
    """Say why a right guess went by like a wrong one."""
    reply = played.replies[-1]
    if hint := slips.text_against_number([reply]):
        return hint
    if not played.heard(-1) and played.secret in (play.span.low, play.span.high):
        tests = [site[0] for site, *sides in reply.compared if played.secret in sides]
        asked = sentence("{n} belongs to the range. Is it accepted as a guess?", n=played.secret)
        return asked._replace(line=next(iter(tests), None))
    signs = {site[2] for site, left, right in reply.compared if left == right}
    is_tested = signs & {"==", "!=", "-"} or signs >= {"<", ">"}
    if reply.assigned and not (played.heard(-1) and is_tested):
        line, name, _value = reply.assigned[0]
        if played.heard(-1):
            return sentence("This guess is never tested with == before the next is read.", line)
        if len(played.guesses) == play.limit and play.won:
            return sentence("The last guess is read, but the round ends before it is tested.")
        return sentence(
            "This guess goes into {name}, and is never compared with the secret.", line, name=name
        )
    return None


def _calls_it_wrong(play: HiddenPlay, played: HiddenRound) -> str:
    """Return a line after a right guess that is a clue, or says that the round is lost."""
    earlier = {line for reply in played.replies[:-1] for line in lines(reply.text)}
    for line in lines(played.replies[-1].text):
        times = len(play.remarks.get(shape(line), []))
        is_a_clue = times > 3 and shape(line) in play.clues and words.reading(shape(line))
        is_new = line not in earlier  # for it may list the round's clues
        if words.says_lost(line, surely=not times) or (is_a_clue and is_new):
            return line
    return ""
