"""First sheet: the program guesses, puts up with nonsense, and plays again when it is told to."""

from collections.abc import Iterator

from guesser.grading import hints
from guesser.grading.checklist import BLOCKED, Item
from guesser.grading.finding import Finding, found
from guesser.grading.running.terminal import Transcript
from guesser.grading.tasks import common, computer
from guesser.grading.tasks.common import PASSED, failed, shortest
from guesser.grading.tasks.computer import Rounds, ends, runs, study
from guesser.grading.understanding import words
from guesser.grading.understanding.opening import NONSENSE, Lines, candidates
from guesser.grading.understanding.seeker import Game, Seeker
from guesser.grading.understanding.text import mentions, shapes

__all__ = ["CHECKS", "study"]


def finds(rounds: Rounds) -> Item:
    """It finds every secret, without accusing an honest player."""
    return computer.finds_each(rounds)


def answers(rounds: Rounds) -> Item:
    """Its answers are usually L, H and =, but any will do."""
    if not any(game.found and len(game.guesses) > 1 for game in rounds.games):
        return PASSED if rounds.talk.span.size < 3 else Item(None, BLOCKED)
    keys = {answer.value: " ".join(lines) for answer, lines in rounds.talk.keys.items()}
    shown = Finding("keys", keys) if keys["low"] != keys["high"] else None
    return common.first_problem([computer.answers(rounds)], Item(True, shown))


def nonsense(rounds: Rounds) -> Item:
    """Input that makes no sense, as an answer or as the top, gets a message and is asked again."""
    talk = rounds.talk
    game = next((g for g in rounds.games if g.found and 2 < len(g.guesses) < 100), None)
    game = game or shortest(game for game in rounds.games if game.found)
    if game is None:
        return Item(None, BLOCKED)
    usual = frozenset().union(*(shapes(turn.text) for turn in game.transcript.turns[1:-1]))
    return common.first_problem(
        _asks_again(talk, game, at, line, usual) for at, line in _nonsense_for(talk, game)
    )


def _nonsense_for(talk: Seeker, game: Game) -> Iterator[tuple[int, str]]:
    """Yield what to type in place of which of a round's lines."""
    for at, line in enumerate(talk.opening):
        other_top = [*talk.opening[:at], str(talk.span.high * 3), *talk.opening[at + 1 :]]
        usual = talk.subject.after(talk.opening).last
        other = talk.subject.after(other_top).last
        if line == str(talk.span.high) and other.text != usual.text:
            yield from ((at, NONSENSE), (at, "-5"), (at, ""))
    for at in range(len(talk.opening), len(game.transcript.typed))[:3]:
        if game.transcript.typed[at]:  # else it is "Press Enter"
            yield from ((at, NONSENSE), (at, ""))


def _asks_again(talk: Seeker, game: Game, at: int, line: str, usual: frozenset[str]) -> Item:
    """Type nonsense in the middle of a round. The round must then go on as if nothing had been."""
    run = game.transcript
    asked, typed = run.turns[at], [*run.typed[:at], line]
    after = talk.subject.after(typed, run.dice)
    is_top = at < len(talk.opening)
    if after.error:
        hint = found("check first")
        return _fails(talk, after, after.error, hint)
    if is_top and not line:
        return PASSED  # Enter may stand for a usual top
    if not _same_round(talk, game, at, after):
        kind = "takes nonsense" if line else "takes empty"
        hint = hints.always_true(talk.subject.program.tree) or found("check first")
        return _fails(talk, after, found(kind, asked.place[0], text=line), hint)
    if line and not shapes(after.last.text) - shapes(asked.text) - (set() if is_top else usual):
        return _fails(talk, after, found("no message", asked.place[0], text=line))
    return PASSED


def _same_round(talk: Seeker, game: Game, at: int, after: Transcript) -> bool:
    """Tell whether the program still waits for what it asked."""
    run = game.transcript
    if not after.last.place:
        return False
    rest = talk.subject.after([*after.typed, *run.typed[at:]], run.dice)
    courses = [
        [(talk.guess_in(turn), turn.place[0]) for turn in turns[:-1]] + [(None, len(turns))]
        for turns in (run.turns[at + 1 :], rest.turns[at + 2 :])
    ]
    if courses[0] == courses[1] and shapes(rest.last.text) == shapes(run.last.text):
        return True
    if at < len(talk.opening):  # it may start its questions again
        return after.last.place in [turn.place for turn in run.turns[: at + 1]]
    # It may draw a new guess, or go back to the first half of a question in two parts.
    guessed = [
        talk.guess_in(turn, n == 0) for n, turn in enumerate(run.turns[len(talk.opening) : at + 1])
    ]
    same_guess = talk.guess_in(after.last) == [g for g in guessed if g is not None][-1]
    if same_guess and after.last.place in talk.places:
        return True
    draws = [turn.draws for turn in run.turns[: at + 1] if turn.draws]
    return bool(draws) and after.last.draws == draws[-1]


def _fails(talk: Seeker, run: Transcript, finding: Finding, hint: Finding | None = None) -> Item:
    return Item(False, finding, hint, common.dialogue(talk.subject, talk.span, run))


def again(rounds: Rounds) -> Item:
    """After a win it asks whether to play again, and does as it is told."""
    talk = rounds.talk
    won = [game for game in rounds.games if game.found and not game.transcript.error]
    game = shortest(game for game in won if len(game.guesses) > 2) or shortest(won)
    if game is None or not ends(rounds).passed:
        return Item(None, BLOCKED)
    for _round in range(2):  # a program may offer only one more
        outcome = _next_round(talk, game)
        if isinstance(outcome, Item):
            return outcome
        game = outcome
    return PASSED


def _next_round(talk: Seeker, game: Game) -> Game | Item:
    """Try each reply to the question after a round. Return the next round, or what is wrong."""
    run = game.transcript
    if not run.last.place or run.last.place in talk.places:
        return failed(talk, game, found("no question"))
    typed = list(run.typed)
    if words.asks_for_enter(run.last.text[-60:]) and _is_pause(talk, run):
        typed.append("")
    question = talk.subject.after(typed, run.dice).last
    replies = {
        line: _onward(talk, [*typed, line], run) for line in candidates(talk.subject, question.text)
    }
    starts = [line for line, after in replies.items() if after.last.place in talk.places]
    stops = [line for line, after in replies.items() if not after.last.place and not after.error]
    yes, no = (_offered(kind, replies, question.text) for kind in (words.YES, words.NO))
    if words.asks_to_stop(question.text.strip().rpartition("\n")[2]) and set(no) & set(starts):
        yes, no = no, yes
    hint = hints.always_true(talk.subject.program.tree) or hints.case_never_matches(
        talk.subject.program.tree
    )
    for wanted, offered, kind, usual in [
        (starts, yes, "no new round", "y"),
        (stops, no, "no stop", "n"),
    ]:
        if not wanted or (offered and not set(offered) & set(wanted)):
            line = (offered or [usual])[0]
            after = replies[line]
            return _fails(
                talk, after, after.error or found(kind, question.place[0], key=line), hint
            )

    start = replies[next((line for line in yes if line in starts), starts[0])]
    for fifths in (1, 4):
        more = talk.play(talk.span.low + talk.span.size * fifths // 5, tuple(start.typed), run.dice)
        if not more.found and talk.play(more.secret).found:
            finding = more.transcript.error or found("not afresh", secret=int(more.secret))
            return failed(talk, more, finding, found("reset"))
    return more if more.found else game


def _offered(kind: Lines, replies: dict[str, Transcript], question: str) -> list[str]:
    """Return the words for yes, or for no, that a question offers."""
    return [line for line in replies if line.lower() in kind and mentions(question[-100:], line)]


def _is_pause(talk: Seeker, run: Transcript) -> bool:
    """Tell whether a question only waits, and the same one follows whatever is typed."""
    places = {talk.subject.after([*run.typed, s], run.dice).last.place for s in ("", "y", "n")}
    return len(places) == 1 and not places & {(), run.last.place, *talk.places}


def _onward(talk: Seeker, typed: list[str], run: Transcript) -> Transcript:
    """Type these lines, and then get past the opening, or "Press Enter to leave", if that comes."""
    opening = {turn.place[0]: line for turn, line in zip(run.turns, talk.opening, strict=False)}
    after = talk.subject.after(typed, run.dice)
    asked = [after.turns[len(typed) - 1].place, *talk.places, ()]
    while after.last.place not in asked and len(after.typed) < len(typed) + len(opening) + 2:
        after = talk.subject.after([*after.typed, opening.get(after.last.place[0], "")], run.dice)
    return after


CHECKS = [runs, finds, ends, answers, nonsense, again]
