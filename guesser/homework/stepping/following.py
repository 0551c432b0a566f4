"""Which lines of a person's own run were guesses and answers? The checker's reading tells."""

import json
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache

from guesser.homework.assignment import Assignment
from guesser.homework.checks.proof import Played, written_down
from guesser.homework.checks.starting import subject_of
from guesser.homework.files import Source
from guesser.homework.reading import hidden_rounds, searching
from guesser.homework.reading.hidden_rounds import HiddenRound
from guesser.homework.reading.hiding import Hiding, met
from guesser.homework.reading.opening import Openings
from guesser.homework.reading.search_rounds import Search, SearchRound
from guesser.homework.reading.subject import NONSENSE
from guesser.homework.reading.text import Number, as_number
from guesser.homework.result import Dialogue
from guesser.homework.running.program import Call, Program
from guesser.homework.running.terminal import Transcript
from guesser.homework.work import Work
from guesser.logic.rules import Answer, Move, Span, narrow


def follow(run: Transcript, program: Program, span: Span) -> Dialogue:
    """Write a run down with its first round, if one can be made out."""
    whole = written_down(program, span, run)
    played: Played | None = None
    with suppress(Exception):  # a program that cannot be read still has its steps
        protocol = run.typed and _protocol(json.dumps(program.source), program.call, span)
        if isinstance(protocol, Search):
            played = _answered(protocol, run)
        elif protocol:
            played = _guessed(protocol, run)
    if not played:
        return whole
    part = written_down(program, span, played)
    ends_at = [len(part.typed)] if len(part.typed) < len(run.typed) else []
    kept = {name: getattr(whole, name) for name in ("said", "typed", "variables", "changed")}
    return part._replace(asked=[*part.asked, *ends_at], **kept)


@lru_cache(maxsize=1)
def _protocol(source: str, call: Call | None, span: Span) -> Search | Hiding | None:
    subject = subject_of(Work(Source(*json.loads(source)), Assignment("player", span)), call)
    if (hides := Openings(subject, hidden_rounds.read).best) and hides.score >= 0.5:
        return hides.protocol
    if (seeks := Openings(subject, searching.read).best) and seeks.score >= 0.5:
        for secret in (span.low, span.high):  # which finds every place where it asks
            seeks.protocol.play(secret, most=30)
        return seeks.protocol
    return None


def _guessed(hiding: Hiding, run: Transcript) -> HiddenRound | None:
    """Return the guesses that were compared with the first secret."""
    secret, guesses, at = None, list[int](), []
    for index, (line, reply) in enumerate(zip(run.typed, run.turns[1:], strict=True), start=1):
        guess, seen = as_number(line), hiding.secret_in(reply)
        if isinstance(guess, int) and isinstance(seen, int) and seen in met(reply, guess).values():
            if secret not in (None, seen) or secret in guesses:
                break
            secret = seen
            guesses.append(guess)
            at.append(index)
    return None if secret is None else HiddenRound(secret, guesses, at, run)


def _answered(search: Search, run: Transcript) -> SearchRound | None:
    """Return the answered guesses, with a secret that fits them. A lie ends the round."""
    left, guesses, at = search.subject.span, list[Number](), list[int]()
    index = 0
    for index in range(len(search.opening), len(run.turns)):
        turn = run.turns[index]
        is_elsewhere = at and turn.place not in search.places | search.between
        if is_elsewhere or turn is run.last or guesses[-1:] == [left.low]:
            break
        guess, answer = search.guess_in(turn), _answer_at(search, run, index)
        if answer and isinstance(guess, int) and turn.place in search.places:
            if not (after := narrow(left, Move(guess, answer))).size:
                break
            left = after
            guesses.append(guess)
            at.append(index)
    if not at or search.alone or not _has_the_same_range(search, run):
        return None
    return SearchRound(left.low, guesses, at, run.until(index), left.low in guesses)


def _has_the_same_range(search: Search, run: Transcript) -> bool:
    """Tell whether the player has typed the ends of the range that the checker does, if any."""
    pairs = enumerate(zip(search.opening, run.typed, strict=False))
    return all(a == b.strip() for n, (a, b) in pairs if n != search.told and a[-1:].isdigit())


def _answer_at(search: Search, run: Transcript, index: int) -> Answer | None:
    """Return what a typed line meant: it is a key, or does just what one key does."""

    def effect(lines: Sequence[str]) -> tuple[object, ...]:
        after = search.subject.after([*search.opening, *lines]).last
        return after.text, after.place

    typed = {answer: run.typed[index : index + len(keys)] for answer, keys in search.keys.items()}
    meant = [answer for answer, keys in search.keys.items() if typed[answer] == list(keys)] or [
        answer
        for answer, keys in search.keys.items()
        if effect(typed[answer]) == effect(keys) != effect([NONSENSE])
    ]
    return meant[0] if len(meant) == 1 else None
