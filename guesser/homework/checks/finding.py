"""A program that guesses: it finds every secret, does as its answers say, and then stops."""

import ast

from guesser.homework.checks import slips
from guesser.homework.checks.bounds import Trace, own_limit
from guesser.homework.checks.proof import failed, first_problem, share_right, shortest, unsure
from guesser.homework.reading import words
from guesser.homework.reading.search_rounds import Search, SearchPlay, SearchRound
from guesser.homework.reading.text import lines, shape, shapes, written
from guesser.homework.result import BLOCKED, PASSED, Item
from guesser.homework.sentences import Sentence, sentence
from guesser.logic.rules import Answer, Span


def finds(play: SearchPlay) -> Item:
    """It finds every secret with whole-number guesses, without accusing an honest player."""
    crashed = any(each.run.fault and not each.found for each in play.rounds)
    parts = (_misses_none, _accuses_nobody, _gets_through_the_range, _is_understood)
    item = first_problem((each(play) for each in parts), BLOCKED if crashed else PASSED)
    return item._replace(query=play.search.query)


def cause(
    tree: ast.AST, span: Span, played: SearchRound, stopped: bool, limited: bool = False
) -> Sentence | None:
    """Return why a secret was not found, if that is known. If `limited`, no round was longer."""
    trace = Trace(tree, span, played)
    if fractions := [guess for guess in played.guesses if guess != int(guess)]:
        return sentence(
            "It asked {n}, which is not a whole number. Compare / with //.",
            slips.only_division(tree) or trace.guess_line(fractions[0]),
            n=written(fractions[0]),
        )
    in_a_test = slips.in_a_test(tree, played.run.turns[: 8 + sum(played.at[:1])])
    if contradiction := trace.contradiction():
        return in_a_test or contradiction
    found = trace.starts_too_narrow() or trace.bad_guess() or in_a_test or trace.never_changes()
    if stopped and len(played.guesses) == 1:
        found = found or slips.never_repeats(tree, played.run.last)
    return found or (trace.stops_too_soon(limited) if stopped else trace.ruled_out())


def _misses_none(play: SearchPlay) -> Item | None:
    """Fail with the shortest round in which the secret is not found."""
    search, subject = play.search, play.subject
    missed = [each for each in play.rounds if not each.found and not each.unfinished]
    played = shortest(each for each in missed if not each.run.fault)
    if played is None:
        return None
    after_wins = {each.run.last.place for each in play.rounds if each.found}
    known = {(), *search.places, *search.between, *after_wins}
    if played.run.last.place not in known and not search.alone:
        why = sentence(
            "It asks something else in the middle of a round, and the checker cannot follow that."
        )
        return unsure(subject, played, why)
    stopped = played.run.last.place not in search.places | search.between
    finding, hint = _miss(played, stopped, missed, play.rounds), _why(play, played, stopped)
    return failed(subject, played, finding, hint, share_right(play.rounds, missed))


def _why(play: SearchPlay, played: SearchRound, stopped: bool) -> Sentence | None:
    """Blame a key that the code does not take, if this round has typed it, or else the search."""
    made = len(played.guesses)
    most = max(len(each.guesses) for each in play.rounds)
    if play.search.alone:  # whose guesses and bounds cannot be put in order
        return own_limit(most) if most > 2 and made >= most - 1 else None
    if slip := play.search.slip_in(played.run.typed):
        return slip
    return cause(play.subject.program.tree, play.span, played, stopped, made == most)


def _miss(
    played: SearchRound, stopped: bool, missed: list[SearchRound], every: list[SearchRound]
) -> Sentence:
    """Say how a secret was missed, and how many were."""
    if not played.guesses and not stopped:
        return sentence("It asks for an answer, but shows no guess.")
    if any(guess != int(guess) for guess in played.guesses):
        return sentence("Each guess should be a whole number.")
    finding = sentence(
        "The secret is {secret}, but it never asks that. It misses the secret in {missed} of "
        "{played} rounds."
    )
    if stopped:
        finding = sentence(
            "The secret is {secret}, but it stops without guessing it. It misses the secret in "
            "{missed} of {played} rounds."
        )
    return finding._replace(
        values={"secret": int(played.secret), "missed": len(missed), "played": len(every)}
    )


def _accusation(played: SearchRound) -> str:
    """Return the line, if any, in which a round calls its player a cheat."""
    start = played.at[0] + 1 if played.at else len(played.run.turns)
    rules = shapes("".join(turn.text for turn in played.run.turns[:start]))
    said = {line for turn in played.run.turns[start:][-20:] for line in shapes(turn.text)} - rules
    accusing = {line for line in said if words.accuses(line)}
    every = (line for turn in played.run.turns[start:] for line in lines(turn.text))
    return next((line for line in every if shape(line) in accusing), "") if accusing else ""


def _accuses_nobody(play: SearchPlay) -> Item | None:
    accusing = [each for each in play.rounds if _accusation(each)]
    if (played := shortest(accusing)) is None:
        return None
    text = _accusation(played)
    finding = sentence(
        'The secret is {secret} and every answer is true, but it says "{text}".',
        next(filter(None, (turn.line_of(text) for turn in played.run.turns)), None),
        secret=int(played.secret),
        text=text[:200],
    )
    if text not in played.run.last.text:  # it may be a joke
        return unsure(play.subject, played, finding)
    hint = sentence("A player has cheated only if no number is left. How many are left here?")
    return failed(play.subject, played, finding, hint, share_right(play.rounds, accusing))


def _gets_through_the_range(play: SearchPlay) -> Item | None:
    if any(each.unfinished for each in play.rounds):
        why = sentence(
            "The range {low} to {high} is too large for this way of guessing, so the check did not "
            "finish. Try a smaller range.",
            **vars(play.span),
        )
        return Item(None, why)
    return None


def _is_understood(play: SearchPlay) -> Item | None:
    query = play.search.query
    if query and query.name not in play.subject.work.answers:
        why = sentence(
            "The checker cannot read this screen, so it cannot tell whether the keys do what it "
            "says."
        )
        return unsure(play.subject, play.rounds[len(play.rounds) // 3], why)
    return None


def answers(play: SearchPlay) -> Item:
    """It does what its answers say."""
    search, missed = play.search, [each for each in play.rounds if not each.found]
    if search.slips and (played := shortest(missed)) and played.guesses:
        finding = sentence("It does not do what its answers say.")
        hint = search.slip_in(played.run.typed) or search.slips[0]
        return failed(play.subject, played, finding, hint, share_right(play.rounds, missed))
    is_shown = play.span.size < 3 or any(each.found and each.guesses[1:] for each in play.rounds)
    typed = {answer.value: " ".join(lines) for answer, lines in search.keys.items()}
    if not is_shown or not typed or _is_understood(play):
        return BLOCKED
    told = sentence(
        'Too low is "{low}", too high is "{high}", and correct is "{correct}".', **typed
    )
    return PASSED._replace(finding=told if typed["low"] != typed["high"] else None)


def ends(play: SearchPlay) -> Item:
    """It ends the round once it has found the secret."""
    search = play.search
    won = [each for each in play.rounds if each.found]
    asking = [each for each in won if each.run.last.place in search.places | search.between]
    # After a right first guess, a new round may look just like the old one going on.
    telling = [each for each in asking if len(each.guesses) > 1] or asking
    for played in sorted(telling, key=lambda each: len(each.run.typed))[:10]:
        if not starts_afresh(search, played):
            tree = play.subject.program.tree
            finding = sentence(
                'After "{key}" for the right guess, {n}, the round should end, but it goes on.',
                played.run.last.place[0],
                key=search.keys[Answer.CORRECT][-1],
                n=int(played.secret),
            )
            hint = search.slip_in(played.run.typed[-1:]) or slips.in_a_test(tree, [played.run.last])
            hint = hint or sentence("What makes the loop stop after a win?")
            return failed(play.subject, played, finding, hint, share_right(won, asking))
    return PASSED if any(not each.run.fault for each in won) else BLOCKED


def starts_afresh(search: Search, played: SearchRound) -> bool:
    """Tell whether, right after a round, the program begins another."""
    run, first = played.run, search.guess_in(played.run.last)
    is_new = first == played.guesses[0]
    if run.last.draws:  # so only its words can tell
        is_new = not shapes(run.last.text) <= shapes(run.turns[played.at[-1]].text)
    others = map(search.subject.at, (20, 80))
    return is_new and all(search.play(other, run).found for other in others)
