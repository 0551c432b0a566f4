"""Any game in which the program guesses a number."""

from typing import NamedTuple

from guesser.grading import hints
from guesser.grading.checklist import BLOCKED, Item
from guesser.grading.finding import Finding, found
from guesser.grading.tasks import common
from guesser.grading.tasks.common import PASSED, Homework, failed, shortest
from guesser.grading.understanding import seeker, words
from guesser.grading.understanding.opening import one_of_each_kind
from guesser.grading.understanding.seeker import Game, Seeker
from guesser.grading.understanding.text import lines, shape, shapes
from guesser.logic.rules import Answer, halving_bound

_MOST_TURNS_LOST = 20_000  # once failed rounds have taken this many, there is no more to learn


class Rounds(NamedTuple):
    """A round for each secret."""

    talk: Seeker
    games: list[Game]


def study(homework: Homework) -> Rounds:
    talk = common.find_game(homework, seeker.learn, "finds")
    rounds = play(talk, common.secrets(homework.span, homework.seed))
    if counts := [len(game.guesses) for game in rounds.games if game.found]:
        best = halving_bound(homework.span.size)
        homework.notes.append(found("worst case", worst=max(counts), best=best))
    return rounds


def play(talk: Seeker, secrets: list[int]) -> Rounds:
    """Play each of these secrets. Only what a check may show is kept of a long round."""
    games: list[Game] = []
    lost = 0
    for secret in secrets:
        talk.subject.work.tried(len(games), len(secrets))
        game = talk.play(secret)
        if game.found and len(game.guesses) > 100 and not game.transcript.error:
            del game.transcript.turns[len(talk.opening) + 20 : -2]
        games.append(game)
        lost += 0 if game.found else len(game.guesses)
        if lost > _MOST_TURNS_LOST:
            break
    return Rounds(talk, games)


def runs(rounds: Rounds) -> Item:
    """It runs without an error."""
    item = common.without_error(rounds.talk, rounds.games)
    return PASSED if not item.passed and _is_told_the_secret(rounds.talk) else item


def finds(rounds: Rounds) -> Item:
    """It finds every secret, without accusing an honest player."""
    return common.first_problem([finds_each(rounds), answers(rounds)])


def finds_each(rounds: Rounds) -> Item:
    """Played in the way that it behaves, it finds every secret and accuses nobody."""
    talk, games = rounds
    missed = [game for game in games if not game.found]
    if game := shortest(game for game in missed if not game.transcript.error):
        if _may_go_on(rounds, game):
            return failed(talk, game, found("question in between"))._replace(passed=None)
        if _is_told_the_secret(talk):
            return failed(talk, game, found("told the secret"))._replace(passed=None)
        kind = "never finds" if game.transcript.last.place in talk.places else "gives up"
        last_words = game.transcript.last.parts if kind == "gives up" else ()
        line = last_words[0][0] if last_words else None
        values = {"secret": int(game.secret), "missed": len(missed), "tried": len(games)}
        return failed(talk, game, Finding(kind, values, line), _cause(talk, game))
    if game := shortest(game for game in games if _accusation(talk, game)):
        said = _accusation(talk, game)
        line = next(filter(None, (turn.line_of(said) for turn in game.transcript.turns)), None)
        finding = found("accuses", line, secret=int(game.secret), text=said[:200])
        item = failed(talk, game, finding, found("cheat too soon"))
        meant = said in game.transcript.last.text and words.accuses(said, surely=True)  # no joke
        return item if meant else item._replace(passed=None)
    return Item(None, BLOCKED) if missed else PASSED


def _cause(talk: Seeker, game: Game) -> Finding | None:
    tree = talk.subject.program.tree
    in_source = [hints.text_against_number, hints.case_never_matches, hints.always_true]
    from_guesses = hints.from_guesses(tree, talk.span, game.secret, game.guesses)
    if from_guesses and from_guesses.kind in ("repeats", "one left", "midpoint"):
        return from_guesses
    return next(filter(None, (hint(tree) for hint in in_source)), from_guesses)


def _accusation(talk: Seeker, game: Game) -> str:
    """Return the line, if any, in which a round calls its player a cheat."""
    start = len(talk.opening) + 1
    rules = shapes("".join(turn.text for turn in game.transcript.turns[:start]))
    said = [line for turn in game.transcript.turns[start:] for line in lines(turn.text)]
    return next((s for s in said if words.accuses(shape(s)) and shape(s) not in rules), "")


def _may_go_on(rounds: Rounds, game: Game) -> bool:
    """Tell whether a round stopped at some other question, after which it would have gone on."""
    talk, run = rounds.talk, game.transcript
    after_rounds = {each.transcript.last.place for each in rounds.games if each.found}
    if not run.last.place or run.last.place in talk.places | after_rounds:
        return False
    for line in one_of_each_kind(talk.subject, run):
        more = talk.play(game.secret, (*run.typed, line), run.dice)
        if more.found and more.guesses[:1] != game.guesses[:1]:
            return True
    return False


def _is_told_the_secret(talk: Seeker) -> bool:
    """Tell whether a number in the opening is not part of the range, and yet changes the round."""
    numbers = [at for at, line in enumerate(talk.opening) if line.lstrip("-").isdecimal()]
    high, low = (talk.span.low + talk.span.size * tenths // 10 for tenths in (9, 3))
    for at in numbers:
        before, after = talk.opening[:at], talk.opening[at + 1 :]
        games = [talk.play(high), *(talk.play(n, (*before, str(n), *after)) for n in (high, low))]
        starts = [
            (g.guesses[:1], [turn.draws for turn in g.transcript.turns[: len(talk.opening) + 1]])
            for g in games
        ]
        endings = [(g.guesses, shapes(g.transcript.last.text)) for g in games]
        if starts[0] == starts[1] == starts[2] and endings[0] != endings[1]:
            return True
    return False


def answers(rounds: Rounds) -> Item:
    """Its answers move the guess the way that it says they do."""
    talk, games = rounds
    game = shortest(game for game in games if len(game.guesses) > 1)
    if game is None:
        return PASSED
    shown = "\n".join(turn.text for turn in game.transcript.turns[: len(talk.opening) + 2])
    up, down = (talk.keys[answer][-1] for answer in (Answer.LOW, Answer.HIGH))
    meanings = words.meaning_of_key(up, shown), words.meaning_of_key(down, shown)
    if up == down or meanings != (Answer.HIGH, Answer.LOW):
        return PASSED
    # Play as its words say, to show where that leads.
    keys = {**talk.keys, Answer.LOW: talk.keys[Answer.HIGH], Answer.HIGH: talk.keys[Answer.LOW]}
    told = talk._replace(keys=keys, patient=False).play(game.secret)
    if told.found:
        return PASSED
    return failed(talk, told, found("answers swapped", up=up, down=down), found("swapped"))


def ends(rounds: Rounds) -> Item:
    """It ends the round once it has found it."""
    talk, games = rounds
    won = [game for game in games if game.found]
    still_asking = [game for game in won if game.transcript.last.place in talk.places]
    # After a right first guess, a new round may look just like the old one going on.
    still_asking = [game for game in still_asking if len(game.guesses) > 1] or still_asking
    still_asking.sort(key=lambda game: len(game.transcript.typed))
    for game in still_asking[:10]:
        if not new_round(talk, game, ()):
            line = game.transcript.last.place[0]
            finding = found("goes on", line, n=int(game.secret), key=talk.keys[Answer.CORRECT][-1])
            tree = talk.subject.program.tree
            hint = hints.case_never_matches(tree) or hints.always_true(tree) or found("leave loop")
            return failed(talk, game, finding, hint)
    return PASSED if won else Item(None, BLOCKED)


def new_round(talk: Seeker, game: Game, more: tuple[str, ...]) -> bool:
    """Tell whether, after a round and these lines, the program starts from the beginning."""
    run = game.transcript
    before = (*run.typed, *more)
    shown = talk.subject.after(before, run.dice).last
    first = talk.guess_in(shown, first=True)
    by_chance = any(turn.draws for turn in run.turns)
    if shown.place not in talk.places or (first != game.guesses[0] and not by_chance):
        return False
    others = [talk.span.low + talk.span.size * fifths // 5 for fifths in (1, 4)]
    return first is not None and all(talk.play(other, before, run.dice).found for other in others)


CHECKS = [runs, finds, ends]
