"""After a round it asks whether to play again, and does as it is told."""

from collections.abc import Iterable
from typing import NamedTuple

from guesser.homework.checks import slips
from guesser.homework.checks.errors import stopped_by
from guesser.homework.checks.finding import ends
from guesser.homework.checks.proof import Played, failed, first_problem
from guesser.homework.checks.refusing import a_won_round
from guesser.homework.reading import keys, words
from guesser.homework.reading.hidden_rounds import HiddenPlay
from guesser.homework.reading.hiding import Start
from guesser.homework.reading.search_rounds import Search, SearchPlay, SearchRound
from guesser.homework.reading.subject import Lines, Subject
from guesser.homework.reading.text import mentions
from guesser.homework.result import BLOCKED, PASSED, Item
from guesser.homework.running.terminal import Place, Transcript
from guesser.homework.sentences import sentence

_LEFT_OVER = sentence("Which variables still hold their values from the round before?")


class _Game(NamedTuple):
    """What it takes to tell that a round of either game has begun."""

    subject: Subject
    opening: Lines
    places: set[Place]


def guesses_again(play: SearchPlay) -> Item:
    """Play two more rounds of a program that guesses, since it may offer only one."""
    played, search = a_won_round(play), play.search
    if played is None or not ends(play).passed:
        return BLOCKED
    for _round in range(2):
        start = _next_round(_Game(play.subject, play.opening, search.places), played)
        outcome = start if isinstance(start, Item) else _searches_afresh(search, start)
        if isinstance(outcome, Item):
            return outcome
        played = outcome or played
    return PASSED


def _searches_afresh(search: Search, start: Transcript) -> SearchRound | Item | None:
    """Play a later round. Return it if it is won, or else what is wrong."""
    subject = search.subject
    for secret in map(subject.at, (20, 80)):
        first, later = search.play(secret), search.play(secret, start)
        if first.found and later.run.fault:
            return stopped_by(subject, later)
        if first.found and not later.found:
            finding = sentence(
                "It finds {secret} in the first round, but not in a later one.", secret=secret
            )
            return failed(subject, later, finding, _LEFT_OVER)
        if stale := _stale_count(subject, first, later):
            return stale
    return later if later.found else None


def hides_again(play: HiddenPlay) -> Item:
    """Play another round of a program that hides a number: after a win, and after a loss."""
    over = [each for each in play.won if each.guesses[1:] and not play.guesser.goes_on(each)]
    if not over:
        return BLOCKED
    game = _Game(play.subject, play.opening, play.guesser.guess_places)
    starts = [
        _next_round(game, each)
        for each in [over[0], over[-1], *([play.lost] if play.limit else [])]
    ]
    runs = [each for each in starts if isinstance(each, Transcript)]
    problems = [each for each in starts if isinstance(each, Item)]
    return first_problem([*problems, *(_hides_afresh(play, run) for run in runs)])


def _hides_afresh(play: HiddenPlay, run: Transcript) -> Item:
    """Check that a later round has a new secret, all its tries, and its own count."""
    subject, start = play.subject, Start(run.dice, tuple(run.typed))
    secret, before = (
        play.protocol.secret_of(start),
        play.protocol.secret_of(start._replace(opening=play.opening)),
    )
    drawn = sum(
        len(turn.draws)
        for turn in subject.then(run, str(play.protocol.guess)).turns[len(play.opening) + 2 :]
    )
    if not isinstance(secret, int) or secret not in play.starts:
        return Item(None, sentence("The checker could not work out how the secret is chosen."))
    guesses = [*play.guesser.wrong_guesses(secret, (play.limit or 3) - 1), secret]
    first, later = play.play(secret, *guesses), play.guesser.play(start, secret, guesses)
    if secret == before and not drawn and play.protocol.draw:
        return failed(
            subject,
            later,
            sentence("The new round has the same secret, {n}.", n=secret),
            _LEFT_OVER,
        )
    if later.run.fault:
        return stopped_by(subject, later)
    if first.guessed and not later.guessed:
        return failed(
            subject, later, sentence("The new round has fewer tries than the first."), _LEFT_OVER
        )
    return _stale_count(subject, first, later) or PASSED


def _stale_count(subject: Subject, first: Played, later: Played) -> Item | None:
    """Fail a later round that lacks the right count, where a first one has it."""
    has_it = [len(each.guesses) in subject.shown(each.run.last.text) for each in (first, later)]
    if has_it == [True, False] and len(first.guesses) != first.secret:
        return failed(
            subject, later, sentence("The count does not start again in a new round."), _LEFT_OVER
        )
    return None


def _next_round(game: _Game, played: Played) -> Transcript | Item:
    """Answer the question after a round. Return the start of the next, or what is wrong."""
    run = played.run
    if not run.last.place or run.last.place in game.places:
        finding = sentence("After this round it should ask whether to play again, but it does not.")
        return failed(game.subject, played, finding)
    return _yes_or_no(game, game.subject.then(run, "") if _is_a_pause(game, run) else run)


def _yes_or_no(game: _Game, run: Transcript) -> Transcript | Item:
    """Return the run in which a yes has started a new round, if a no ends the program."""
    subject, question = game.subject, run.last.text[-100:]
    replies = {
        line: _onward(game, run, line) for line in ["y", "n", *keys.choices(subject, run, question)]
    }
    starts = [line for line, after in replies.items() if after.last.place in game.places]
    stops = [line for line, after in replies.items() if not after.last.place and not after.fault]
    yes, no = _offered(replies, question, starts)
    line = run.last.place[0]
    if not set(yes or starts) & set(starts):
        key = [*yes, "y"][0]
        finding = sentence('"{key}" should start a new round, but does not.', line, key=key)
    elif not set(no or stops) & set(stops):
        key = [*no, "n"][0]
        finding = sentence('"{key}" should end the program, but does not.', line, key=key)
    else:
        return replies[min(starts, key=lambda each: each not in yes)]
    after = replies[key]
    hint = slips.in_a_test(subject.program.tree, after.turns[len(run.turns) :])
    return stopped_by(subject, after) if after.fault else failed(subject, after, finding, hint)


def _offered(lines: Iterable[str], question: str, starts: list[str]) -> tuple[list[str], list[str]]:
    """Return the words that a question offers for playing again, and those for stopping."""
    named = [line for line in lines if mentions(question, line)]
    yes, no = ([n for n in named if n.lower() in kind] for kind in (words.YES, words.NO))
    is_backwards = words.asks_to_stop(question.strip().rpartition("\n")[2]) and {*no} & {*starts}
    return (no, yes) if is_backwards else (yes, no)


def _is_a_pause(game: _Game, run: Transcript) -> bool:
    """Tell whether a question only waits, and the same one follows whatever is typed."""
    places = {game.subject.then(run, line).last.place for line in ("", "y", "n")}
    return len(places) == 1 and not places & {(), run.last.place, *game.places}


def _onward(game: _Game, run: Transcript, line: str) -> Transcript:
    """Type a line, and then get past the opening, or "Press Enter to leave", if that comes."""
    opening = {turn.place[0]: typed for turn, typed in zip(run.turns, game.opening, strict=False)}
    after, known = game.subject.then(run, line), [run.last.place, *game.places, ()]
    while after.last.place not in known and len(after.typed) < len(run.typed) + len(opening) + 3:
        after = game.subject.then(after, opening.get(after.last.place[0], ""))
    return after
