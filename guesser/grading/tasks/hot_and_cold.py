"""Second sheet: the program hides a number from 0 to 100, and its words are set exactly."""

import re
from collections.abc import Callable
from difflib import SequenceMatcher
from itertools import product

from guesser.grading.checklist import BLOCKED, Item
from guesser.grading.finding import Finding, Values, found
from guesser.grading.tasks import player
from guesser.grading.tasks.common import PASSED, Homework, failed, shortest
from guesser.grading.tasks.player import Rounds, count, replies, runs, secret, wins
from guesser.grading.understanding.hider import Game
from guesser.grading.understanding.text import lines, numbers, shapes
from guesser.logic.rules import CLOSE_WITHIN, FAR_FROM

TOO_LOW, TOO_HIGH = "Too low!", "Too high!"
CLOSE, FAR = "Oooh you're close!", "Not even close!"
WON = "You won the game in {} tries"
_DISTANCES = (1, CLOSE_WITHIN, CLOSE_WITHIN + 1, FAR_FROM - 1, FAR_FROM, FAR_FROM + 1)


def study(homework: Homework) -> Rounds:
    """Play as for `player`, and also guess on each side of the distances that matter."""
    rounds = player.study(homework)
    for each in sorted(rounds.secrets)[:: max(1, len(rounds.secrets) // 4)]:
        near = [each + sign * distance for distance in _DISTANCES for sign in (-1, 1)]
        for guess in filter(homework.span.__contains__, near):
            rounds.others.append(rounds.talk.play(rounds.secrets[each], each, [guess]))
    return rounds


def _first_reply(rounds: Rounds, is_wrong: Callable[[int, str], bool]) -> Game | None:
    """Return the shortest round whose last reply is wrong for the distance of its guess."""
    cases = [
        (turn, abs(guess - game.secret), game)
        for game in rounds.games
        for turn, (guess, reply) in enumerate(zip(game.guesses, game.replies, strict=True))
        if not (game.transcript.error and reply is game.transcript.last)
        and is_wrong(abs(guess - game.secret), reply.text)
    ]
    if not cases:
        return None
    turn, _distance, game = min(cases, key=lambda case: case[:2])
    return rounds.talk.play(rounds.secrets[game.secret], game.secret, game.guesses[: turn + 1])


def _missing(rounds: Rounds, game: Game, wanted: str, hint: Finding | None) -> Item:
    """Fail for words that were not printed, and show the nearest that were."""
    reply = game.replies[-1]
    phrases = [
        part.strip()
        for line in lines(reply.text)
        for part in (line, *re.split(r"(?<=[!.]) ", line))
    ]
    others = [each for each in phrases if each not in (TOO_LOW, TOO_HIGH, CLOSE, FAR)]

    def likeness(phrase: str) -> float:
        return SequenceMatcher(None, phrase.lower()[:200], wanted.lower()).ratio()

    nearest = max(others, key=likeness, default="")
    values: Values = {"wanted": wanted, "guess": game.guesses[-1], "secret": game.secret}
    if likeness(nearest) > 0.6:
        finding = Finding("near miss", values | {"text": nearest[:200]}, reply.line_of(nearest))
        return failed(rounds.talk, game, finding, found("exact words"))
    return failed(rounds.talk, game, Finding("not printed", values), hint)


def direction(rounds: Rounds) -> Item:
    """It prints exactly "Too low!" or "Too high!"."""
    game = _first_reply(
        rounds, lambda off, text: off > 0 and TOO_LOW not in text and TOO_HIGH not in text
    )
    if game:
        wanted = TOO_LOW if game.guesses[-1] < game.secret else TOO_HIGH
        return _missing(rounds, game, wanted, found("both lines"))
    won_at_once = [game for game in rounds.games if game.guesses == [game.secret]]
    for game, phrase in product(won_at_once, (TOO_LOW, TOO_HIGH)):
        if phrase in game.replies[0].text and wins(rounds).passed is None:
            return wins(rounds)._replace(passed=False)
    return PASSED


def _exactly_when(rounds: Rounds, phrase: str, is_due: Callable[[int], bool]) -> Item:
    """Check that a phrase follows each guess whose distance calls for it, and no other."""
    game = _first_reply(rounds, lambda off, text: (phrase in text) != is_due(off))
    if game is None:
        return PASSED
    reply, distance = game.replies[-1], abs(game.guesses[-1] - game.secret)
    hint = found("distance" if distance else "not for a win")
    if is_due(distance):
        return _missing(rounds, game, phrase, hint)
    values: Values = {
        "text": phrase,
        "guess": game.guesses[-1],
        "secret": game.secret,
        "off": distance,
    }
    return failed(rounds.talk, game, Finding("not due", values, reply.line_of(phrase)), hint)


def close(rounds: Rounds) -> Item:
    """It prints "Oooh you're close!" when a wrong guess is off by 2 or less, and only then."""
    return _exactly_when(rounds, CLOSE, lambda off: 0 < off <= CLOSE_WITHIN)


def far(rounds: Rounds) -> Item:
    """It prints "Not even close!" when a guess is off by 20 or more, and only then."""
    return _exactly_when(rounds, FAR, lambda off: off >= FAR_FROM)


def outside(rounds: Rounds) -> Item:
    """A guess outside the range gets an error message, and is not counted."""
    talk, secret = rounds.talk, rounds.others[0].secret
    wrong = talk.wrong_guesses(secret, 1)

    def game(*guesses: int) -> Game:
        return talk.play(rounds.secrets[secret], secret, guesses)

    usual = frozenset().union(
        *(shapes(reply.text) for each in rounds.halving for reply in each.replies[:-1])
    )
    for before in ([], wrong):
        for guess in (talk.span.high + 1, talk.span.low - 1, talk.span.high + 50):
            refused, won = game(*before, guess), game(*before, guess, secret)
            error = refused.transcript.error
            if refused.guesses[-1] != guess or (error and error == runs(rounds).finding):
                return Item(None, BLOCKED)
            if error:
                return failed(talk, refused, error)
            if not shapes(refused.replies[-1].text) - usual:
                return failed(talk, refused, found("not refused", guess=guess), found("both ends"))
            if won.guesses[-1] != secret:
                return failed(talk, refused, found("ends at outside", guess=guess))
            if numbers(won.replies[-1].text) != numbers(game(*before, secret).replies[-1].text):
                return failed(talk, won, found("counted", guess=guess), found("count after check"))
    return PASSED


def won(rounds: Rounds) -> Item:
    """It prints "You won the game in N tries". Whether N is right is for `count` to say."""

    def says_so(game: Game) -> bool:
        said = re.search(
            WON.format(r"(\d+)").replace("tries", r"(tries|try)\b"), game.replies[-1].text
        )
        return said is not None and (said[2] == "tries" or said[1] == "1")

    games = [g for g in rounds.games if g.guesses[-1] == g.secret and not g.transcript.error]
    if not games or wins(rounds).passed is False:
        games = [game for game in games if not rounds.talk.goes_on(game) and len(game.guesses) == 2]
    if game := shortest(game for game in games if not says_so(game)):
        return _missing(rounds, game, WON.format(len(game.guesses)), None)
    return PASSED if games else Item(None, BLOCKED)


CHECKS = [runs, secret, replies, wins, count, direction, close, far, outside, won]
