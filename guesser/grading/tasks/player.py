"""Any game in which the program hides a number."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from guesser.grading import limits
from guesser.grading.checklist import BLOCKED, Item
from guesser.grading.finding import Finding, Values, found
from guesser.grading.tasks import common
from guesser.grading.tasks.common import PASSED, Homework, failed, shortest
from guesser.grading.tasks.counting import count_of_tries
from guesser.grading.understanding import hider, words
from guesser.grading.understanding.hider import Game, Hider
from guesser.grading.understanding.text import lines, numbers, shape, shapes
from guesser.logic.rules import Answer, Span, halving_bound, judge, narrow

_LONG_ROUND = 40  # wrong guesses, to find a limit on tries


class _Remark(NamedTuple):
    """A line of the reply to a wrong guess."""

    game: Game
    turn: int
    text: str
    truth: Answer


@dataclass
class Rounds:
    """The rounds that were played."""

    talk: Hider
    secrets: dict[int, int]  # each that can be drawn, with an outcome of the dice that gives it
    halving: list[Game]  # one for each secret of the range
    others: list[Game]  # won at once, won late, lost, and with odd wrong guesses
    unplayed: list[Game]  # which ended before any guess

    @property
    def games(self) -> list[Game]:
        return self.halving + self.others

    @cached_property
    def remarks(self) -> dict[str, list[_Remark]]:
        """All that was said about wrong guesses, by the shape of the line."""
        remarks: dict[str, list[_Remark]] = {}
        for game in self.games:
            for turn, (guess, reply) in enumerate(zip(game.guesses, game.replies, strict=True)):
                for line in lines(reply.text) if guess != game.secret else []:
                    remark = _Remark(game, turn, line, judge(guess, game.secret).answer)
                    remarks.setdefault(shape(line), []).append(remark)
        return remarks


def study(homework: Homework) -> Rounds:
    return play(common.find_game(homework, hider.learn, "wins"), homework.seed)


def play(talk: Hider, seed: int | str) -> Rounds:
    """Find out which secrets there are, and play them."""
    secrets = _secrets(talk, seed)
    inside = sorted(secret for secret in secrets if secret in talk.span) or sorted(secrets)
    middle = inside[len(inside) * 2 // 5]

    def game(secret: int, guesses: list[int]) -> Game:
        return talk.play(secrets[secret], secret, guesses)

    # The longest round comes first, since it meets each question.
    longest = game(middle, talk.wrong_guesses(middle, _LONG_ROUND) or [middle])
    last = len(longest.guesses)
    others = [longest]
    for wrong in sorted({*range(min(last, 12)), max(0, last - 1)}):
        others.append(game(middle, [*talk.wrong_guesses(middle, wrong), middle]))
    others += [game(middle, [guess]) for guess in common.secrets(talk.span, seed, most=30)]
    halving = []
    for done, secret in enumerate(inside):
        talk.subject.work.tried(done, len(inside))
        halving.append(game(secret, _by_halving(talk.span, secret)))
    unplayed = [each for each in halving if not each.guesses]
    return Rounds(talk, secrets, [each for each in halving if each.guesses], others, unplayed)


def _by_halving(span: Span, secret: int) -> list[int]:
    guesses = [span.midpoint]
    while guesses[-1] != secret:
        span = narrow(span, judge(guesses[-1], secret))
        guesses.append(span.midpoint if span.size else secret)
    return guesses


def _secrets(talk: Hider, seed: int | str) -> dict[int, int]:
    """Load the draw with every outcome or, if it has too many, with enough for every secret."""
    size, span = talk.draw.size, talk.span
    if size <= limits.EVERY_SECRET_UP_TO + 1 or span.size > limits.EVERY_SECRET_UP_TO:
        outcomes = common.secrets(Span(0, size - 1), seed, limits.EVERY_SECRET_UP_TO + 1)
        return {talk.likely_secret(outcome): outcome for outcome in outcomes}
    grid = [(2 * n + 1) * size // (2 * span.size) for n in range(span.size)]
    seen = {outcome: talk.likely_secret(outcome) for outcome in [*grid, 0, size - 1]}
    for _closer in range(3):
        gaps = [(a, b) for a, b in pairwise(sorted(seen)) if abs(seen[a] - seen[b]) > 1]
        seen |= {(a + b) // 2: talk.likely_secret((a + b) // 2) for a, b in gaps[: span.size]}
    return {secret: outcome for outcome, secret in reversed(seen.items())}


def runs(rounds: Rounds) -> Item:
    """It runs without an error."""
    return common.without_error(rounds.talk, rounds.games + rounds.unplayed)


def secret(rounds: Rounds) -> Item:
    """Every number of the range can be the secret, and no other."""
    talk, secrets, span = rounds.talk, rounds.secrets, rounds.talk.span
    lowest, highest = min(secrets), max(secrets)
    strays = [each for each in (highest, lowest) if each not in span]
    if span.size <= limits.EVERY_SECRET_UP_TO:
        missing = [each for each in range(span.high, span.low - 1, -1) if each not in secrets]
    else:
        missing = [end for end in (span.high, span.low) if not lowest <= end <= highest]
    if not strays and not missing and talk.draw.size >= span.size:
        return PASSED
    if not _all_secrets_seen(rounds):
        return Item(None, found("secret unknown"))

    shown = strays[0] if strays else highest
    game = talk.play(secrets[shown], shown, [shown])
    if talk.which < 0:
        return failed(talk, game, found("fixed secret", n=shown), found("use random"))
    values = {"lowest": lowest, "highest": highest, "low": span.low, "high": span.high}
    kind = "stray secret" if strays else "missing secret" if missing else "few secrets"
    finding = Finding(kind, values | {"n": (strays or missing or [0])[0]}, talk.draw.line)
    nearly = abs(lowest - span.low) <= 1 and abs(highest - span.high) <= 1
    return failed(talk, game, finding, found("ends of draw" if nearly else "other range"))


def _all_secrets_seen(rounds: Rounds) -> bool:
    """Tell whether one draw decides the secret: not a second one, the clock, or a typed line."""
    talk, size = rounds.talk, rounds.talk.draw.size
    if size > limits.EVERY_SECRET_UP_TO + 1:
        in_order = sorted(rounds.secrets, key=rounds.secrets.__getitem__)
        if in_order not in (sorted(in_order), sorted(in_order, reverse=True)):
            return False
    outcome, secret = next(iter(talk.secrets.items()))
    if talk.which < 0:
        by_other_luck: tuple[str, ...] = (
            "time.time",
            "time_ns",
            "now(",
            "urandom",
            "uuid",
            "hash(",
            "id(",
            ".pop()",
        )
        by_other_luck += ("seed(",) if talk.opening else ()
        if str(secret) in talk.opening or any(
            each in talk.subject.source for each in by_other_luck
        ):
            return False
    dice = [talk.dice(outcome)._replace(seed=seed) for seed in range(4)]
    return (
        len({hider.locate(talk.subject, talk.opening, d, talk.span, [secret]) for d in dice}) == 1
    )


def replies(rounds: Rounds) -> Item:
    """What it says about a wrong guess is true."""
    remarks = rounds.remarks
    read = {line: reading for line in remarks if (reading := words.reading(line))}
    # A line that never varies, beside ones that do, is an instruction and no reply.
    one_sided = [line for line in read if len({r.truth for r in remarks[line]}) == 1]
    if len({read[line].answer for line in one_sided}) == 2:
        read = {
            line: read[line]
            for line in read
            if line in one_sided or not _for_all(rounds, remarks[line])
        }
    false = {line: [r for r in remarks[line] if r.truth != read[line].answer] for line in read}
    # A word such as "Higher!" cannot be meant both ways, if the other word is in use as well.
    mostly_true = [line for line in read if len(false[line]) < 0.4 * len(remarks[line])]
    is_pair = len({read[line].answer for line in mostly_true}) == 2
    blamed = [line for line in read if read[line].sure or (is_pair and line in mostly_true)]
    if lies := [remark for line in blamed for remark in false[line]]:
        always = all(len(false[line]) == len(remarks[line]) for line in blamed)
        return _false_reply(rounds, min(lies, key=lambda remark: remark.turn), always)
    if backwards := [line for line in read if len(false[line]) == len(remarks[line]) > 3]:
        item = _false_reply(rounds, false[backwards[0]][0], always=True)
        text = false[backwards[0]][0].text[:200]
        return item._replace(passed=None, finding=found("either way", text=text), hint=None)
    if not mostly_true and _gives_clues(rounds) and not _shows_what_is_left(rounds):
        game = shortest(game for game in rounds.halving if len(game.guesses) > 2)
        item = failed(rounds.talk, game or rounds.halving[0], found("words unknown"))
        return item._replace(passed=None)
    return PASSED


def _for_all(rounds: Rounds, remarks: list[_Remark]) -> bool:
    """Tell whether a line follows nearly every wrong guess."""
    wrong = sum(guess != game.secret for game in rounds.games for guess in game.guesses)
    return len(remarks) > 0.8 * wrong


def _false_reply(rounds: Rounds, remark: _Remark, always: bool) -> Item:
    talk, secret = rounds.talk, remark.game.secret
    game = talk.play(rounds.secrets[secret], secret, remark.game.guesses[: remark.turn + 1])
    values: Values = {"secret": secret, "guess": game.guesses[-1], "text": remark.text[:200]}
    kind = "false about low" if remark.truth is Answer.LOW else "false about high"
    hint = found("swapped words" if always else "comparison")
    if talk.redraws:
        hint = found("drawn again", talk.draw.line)
    return failed(talk, game, Finding(kind, values, game.replies[-1].line_of(remark.text)), hint)


def _shows_what_is_left(rounds: Rounds) -> bool:
    """Tell whether each reply has two numbers that lie round the secret, as in "Try 51 to 74"."""
    for game in rounds.halving:
        for reply in game.replies[:-1]:
            shown = rounds.talk.subject.worked_out(reply.text)
            if not any(low <= game.secret <= high for low, high in pairwise(shown)):
                return False
    return len({shape(game.replies[0].text) for game in rounds.halving if game.replies[1:]}) == 1


def _gives_clues(rounds: Rounds) -> bool:
    """Tell whether the reply to a wrong first guess says anything about the secret."""
    games = rounds.halving if rounds.talk.which >= 0 else rounds.others
    wrong = [game for game in games if game.guesses[0] != game.secret]
    plain = rounds.talk.which >= 0 and all(len(game.guesses) > 1 for game in wrong)
    return len({g.replies[0].text if plain else shape(g.replies[0].text) for g in wrong}) > 1


def wins(rounds: Rounds) -> Item:
    """The right guess wins, and halving gets there within the program's own limit on tries."""
    talk = rounds.talk
    games = [game for game in rounds.games if not game.transcript.error]
    right = [game for game in games if game.guesses[-1] == game.secret]
    if game := shortest(game for game in rounds.unplayed if not game.transcript.error):
        return failed(talk, game, found("no guess", secret=game.secret), found("start value"))
    if game := _not_won(rounds, right):
        values = {"secret": game.secret, "tries": len(game.guesses)}
        reply = game.replies[-1]
        finding = Finding("not won", values, reply.parts[0][0] if reply.parts else None)
        return failed(talk, game, finding, _why_not_won(rounds, game))
    cut_short = [game for game in rounds.halving if game.secret not in game.guesses]
    if game := shortest(game for game in cut_short if not game.transcript.error):
        values = {"tries": len(game.guesses), "needed": halving_bound(talk.span.size)}
        hint = "one guess" if len(game.guesses) == 1 else "count the tries"
        return failed(
            talk, game, Finding("too few tries", values | {"secret": game.secret}), found(hint)
        )
    longest = rounds.others[0]
    has_limit = len(longest.guesses) < min(_LONG_ROUND, talk.span.size - 1)
    if has_limit and not longest.transcript.error and not _gives_clues(rounds):
        return failed(talk, longest, found("no clues", tries=len(longest.guesses)))
    if game := _guess_ignored(rounds):
        line = game.transcript.turns[-2].place[0]
        return failed(
            talk, game, found("not won", line, secret=game.secret, tries=1), found("first guess")
        )
    return _called_wrong(rounds, right) or (PASSED if right else Item(None, BLOCKED))


def _called_wrong(rounds: Rounds, right: list[Game]) -> Item | None:
    """Look for "Too high" or "You lose" in the reply to a right first guess.

    No sheet forbids a clue that is followed by a cheer, so that is left to the teacher.
    """
    for game in (each for each in right if len(each.guesses) == 1):
        reply = game.replies[0]
        for line in lines(reply.text):
            remarks = rounds.remarks.get(shape(line), [])
            is_clue = words.reading(line) and len({remark.truth for remark in remarks}) == 1
            lost = bool(remarks) and words.surely_says_lost(line)
            if lost or (is_clue and len(remarks) > 3):
                cheers = not lost and not shapes(reply.text) <= set(rounds.remarks)
                values: Values = {"secret": game.secret, "text": line[:200]}
                finding = Finding("called wrong", values, reply.line_of(line))
                item = failed(rounds.talk, game, finding, found("last guess"))
                return item._replace(passed=None) if cheers else item
    return None


def _not_won(rounds: Rounds, right: list[Game]) -> Game | None:
    """Return the shortest of these rounds in which the right guess was not treated as a win."""
    about_wrong = set(rounds.remarks)
    cheered = any(shapes(game.replies[-1].text) - about_wrong for game in right)
    usual = frozenset().union(*(shapes(g.replies[-1].text) for g in right if len(g.guesses) < 3))
    seen = set()
    for game in sorted(right, key=lambda game: len(game.guesses)):
        reply = game.replies[-1]
        said = shapes(reply.text)
        if (said, reply.place) not in seen:
            seen.add((said, reply.place))
            also_lost = any(map(words.says_lost, said & about_wrong - usual))
            if (cheered and said <= about_wrong) or also_lost or rounds.talk.goes_on(game):
                return game
            if not cheered and _like_a_wrong_guess(rounds, game):
                return game
    return None


def _like_a_wrong_guess(rounds: Rounds, game: Game) -> bool:
    """Tell whether a program that never cheers ends a won round as it would a lost one."""
    won, lost = game.replies[-1], rounds.others[0].replies[-1]
    return won.place == lost.place and shapes(won.text) == shapes(lost.text) != frozenset()


def _why_not_won(rounds: Rounds, game: Game) -> Finding:
    talk = rounds.talk
    if talk.redraws:
        return found("drawn again", talk.draw.line)
    if talk.goes_on(game):
        at_an_end = game.secret in (talk.span.low, talk.span.high)
        as_if_wrong = shapes(game.replies[-1].text) <= set(rounds.remarks)
        return found("comparison" if as_if_wrong else "end refused" if at_an_end else "leave loop")
    return found("first guess" if len(game.guesses) == 1 else "last guess")


def _guess_ignored(rounds: Rounds) -> Game | None:
    """Return a round whose last opening question is really a guess, which is thrown away."""
    talk, game = rounds.talk, rounds.others[0]
    if not talk.opening:
        return None
    before, asked = (
        lines(turn.text)[-1:] for turn in game.transcript.turns[len(talk.opening) - 1 :][:2]
    )
    run = talk.subject.after([*talk.opening[:-1], str(game.secret)], game.transcript.dice)
    if before and before == asked and numbers(talk.opening[-1]) and run.last.place:
        return Game(game.secret, [game.secret], [run.last], run)
    return None


def count(rounds: Rounds) -> Item:
    """The count of tries is right, if it gives one."""
    return count_of_tries(rounds.talk, rounds.games, frozenset(rounds.remarks))


CHECKS = [runs, secret, replies, wins, count]
