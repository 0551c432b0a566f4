"""The few things that only words can show. Whatever `vocabulary` lacks is left unread.

A reading is `sure` only if the words cannot be meant the other way: "too low" is sure, but a bare
"Higher!" may describe the guess or the secret. Only a sure reading can count against a program.
"""

import re
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from guesser.homework.reading import vocabulary as say
from guesser.homework.reading.vocabulary import COMMANDS, NO, RIGHT, YES
from guesser.logic.rules import Answer

__all__ = ["COMMANDS", "NO", "RIGHT", "YES"]

_PLAIN_ENDING = (
    r"( (number|guess|one|value))?( than (that|this|#|\d+|(my|your|the) (\w+ )?\w+|mine|yours))?"
    r"( next time)?\W*"
)


class Reading(NamedTuple):
    """What some words say about a guess."""

    answer: Answer
    sure: bool


def _plain(text: str) -> str:
    return text.casefold().replace("’", "'").replace("i̇", "i")


def _has(pattern: re.Pattern[str] | str, text: str) -> bool:
    return re.search(pattern, text) is not None


class _Direction(NamedTuple):
    """A word such as "higher" in a text."""

    start: int
    end: int
    big: bool
    kind: str  # "too" as in "too high", "more" as in "higher", or "plain" as in "high"


def directions(text: str) -> list[_Direction]:
    """Return each word of direction in a text. "More tries" is none."""
    text = _plain(text)
    return [
        _Direction(
            *match.span(),
            (match.lastgroup or "").startswith("big"),
            str(match.lastgroup).partition("_")[2],
        )
        for match in say.DIRECTION.finditer(text)
        if not say.TRIES_FOLLOW.match(text, match.end())
        or match[0] not in ("more", "less", "más", "mais")
    ]


@lru_cache(maxsize=4096)
def reading(line: str, program_guesses: bool = False) -> Reading | None:
    """Return what a line says about a guess, or None if it says nothing, or both things."""
    clauses = re.split(r"[.,;!?\n|，。！、]| - |->|\bplease\b", _plain(line))
    found = [each for clause in clauses if (each := _clause(clause, program_guesses))]
    best = {each for each in found if each.sure} or set(found)
    return best.pop() if len(best) == 1 else None


def _clause(clause: str, program_guesses: bool) -> Reading | None:
    """Read one clause: "too low", "go higher", "your guess is low", "mine is bigger"."""
    found = directions(clause)
    for kind in ("too", "more", "plain"):
        if words := [each for each in found if each.kind == kind]:
            before, after = clause[: words[0].start], clause[words[0].end :]
            if len({each.big for each in words}) > 1:
                return None
            if _has(say.NOT, before[-12:]):  # "not high enough"
                enough = kind == "plain" and _has(say.ENOUGH, clause)
                return (
                    Reading(Answer.LOW if words[0].big else Answer.HIGH, False) if enough else None
                )
            of_guess, sure = True, not _about_the_secret(before, program_guesses)
            if kind != "too":
                of_guess, sure = _subject(before, after, kind == "more", program_guesses)
            return Reading(Answer.HIGH if words[0].big == of_guess else Answer.LOW, sure)
    return None


def _about_the_secret(before: str, program_guesses: bool) -> bool:
    hiders = say.YOURS if program_guesses else say.MINE
    named = _has(say.A_SECRET, before) or (_has(hiders, before) and _has(say.A_NUMBER, before))
    return named and not _has(say.A_GUESS, before)


def _subject(before: str, after: str, comparing: bool, program_guesses: bool) -> tuple[bool, bool]:
    """Tell whether the words round a "higher" or a "high" are about the guess, and if surely so."""
    guessers, hiders = ("my|i", "your") if program_guesses else ("your|you", "my")
    start = r".*\bif " if program_guesses else r"\W*((now|so|nope|no|hint|clue|wrong)\W+)*"
    than_the_secret = rf" than ({hiders}|the)( secret| random| correct| actual)? number\W*"
    for of_guess, form, ending in [
        (True, rf"(({guessers}|the) )?guess (is|was) |({guessers}) guessed ", _PLAIN_ENDING),
        (True, r"(#|\d+|you) (is|was|are|were) ", rf"{than_the_secret}| the number\W*"),
        (False, rf"({hiders}( secret)? number|{say.THE_SECRET}) {say.IS} ", _PLAIN_ENDING),
        (False, rf"((({guessers}) )?(should|must|need to) )?{say.TRY_A}", _PLAIN_ENDING),
        (False, rf"({guessers}) guess (should|must) be ", _PLAIN_ENDING),
        (False, r"(it|(the )?number)( is|'s) ", rf" than ({guessers}) guess\W*"),
    ]:
        sure = re.fullmatch(f"{start}({form})((much|way|even|still|a bit|a little) )?", before)
        if sure and (comparing or of_guess) and re.fullmatch(ending, after):
            return of_guess, True
    return _likely_of_the_guess(before, after, comparing, program_guesses), False


def _likely_of_the_guess(before: str, after: str, comparing: bool, program_guesses: bool) -> bool:
    """Go by an order such as "pick a larger one", or else by whoever was named last."""
    guessers, hiders = (say.MINE, say.YOURS) if program_guesses else (say.YOURS, say.MINE)
    before = before.partition("比")[0]  # after which comes what it is compared with
    is_past = _has(r"\b(is|was|went)\b|\byou (\w+ed\b|\w+ (an? )?$)|your guess", before)
    if _has(say.A_NEED, before) or (_has(say.AN_ORDER, f"{before} {after}") and not is_past):
        return False
    if _has(r"[#\d] (is|was|es|é|est|ist) $", before):
        return True
    patterns = {guessers: True, say.A_GUESS: True, hiders: False, say.A_SECRET: False}
    patterns[re.compile(f"{guessers.pattern} answer")] = True
    named = [
        (m.end(), of_guess) for each, of_guess in patterns.items() for m in each.finditer(before)
    ]
    if named:
        return max(named)[1]
    others = hiders, say.A_SECRET, r"than (the +)?number\W*$"
    return not comparing or any(_has(each, after) for each in others)


def meaning_of_keys(one: str, other: str, screen: str) -> Reading | None:
    """Return what the screen of a program that guesses says that the first of two keys means."""
    text, keys = _plain(screen), (_plain(one), _plain(other))
    pattern = "|".join(rf"(?<![a-z\d])(?<!\w'){re.escape(key)}(?![a-z\d])" for key in keys if key)
    for first, second in pairwise(re.finditer(pattern, text)):
        middle = text[first.end() : second.start()]
        after, before = text[second.end() :].lstrip(), text[: first.start()].rstrip()
        for pieces in [(middle, after.partition("\n")[0]), (before.rpartition("\n")[2], middle)]:
            a, b = (reading(re.sub(r"[()\[\]'\"]", "", piece)[-200:], True) for piece in pieces)
            if a and b and a.answer != b.answer and first[0] != second[0]:
                return Reading(a.answer if first[0] == keys[0] else b.answer, a.sure and b.sure)
    return _meaning_by_name(keys, text)


def _meaning_by_name(keys: tuple[str, str], text: str) -> Reading | None:
    """Read keys that are words of direction, or their first letters, or yes and no to one."""
    text = re.sub(r"[()\[\]'\"]", "", text)
    asked = [line for line in re.split(r"[.!?\n]", text) if directions(line)]
    question = asked[-1] if asked else ""
    found, (one, other) = directions(question), _named_by(keys, question)
    if not one or not other or one.big == other.big:
        return None
    lead, kind = (question[: found[0].start], found[0].kind) if found else ("", one.kind)
    if kind == "too":
        of_guess, sure = True, not _about_the_secret(lead, True)
    else:
        of_secret = _has(r"\b(is your (secret )?number|should i (go|guess)) $", lead)
        of_guess = _has(r"\bmy guess (is )?$", lead) or (kind == "plain" and not of_secret)
        sure = of_secret and kind == "more"
    return Reading(Answer.HIGH if one.big == of_guess else Answer.LOW, sure)


def _named_by(keys: tuple[str, str], question: str) -> list[_Direction | None]:
    """Return the word of direction that each key stands for."""
    found = directions(question)
    if len(found) == 1 and _has(r"\d", question) and (keys[0] in YES) != (keys[1] in YES):
        return [found[0]._replace(big=found[0].big == (key in YES)) for key in keys]
    spelt = {each: question[each.start : each.end].split()[-1] for each in found}
    begun = [[each for each in found if key and spelt[each].startswith(key)] for key in keys]
    return [
        next(iter(directions(key) or some), None) for key, some in zip(keys, begun, strict=True)
    ]


def stands_for(offered: str, key: str, answer: Answer, screen: str) -> bool:
    """Tell whether a key on the screen is surely meant in place of one in the code."""
    if answer is not Answer.CORRECT:
        return key.lower().startswith(offered.lower()) or offered.lower().startswith(key.lower())
    key = re.escape(offered.lower())
    near = rf"(correct|right)\W{{1,3}}{key}\b|\b{key}\W+(\w+ ){{0,4}}(correct|right)"
    return offered.lower() in RIGHT or _has(near, _plain(screen))


def says_right(key: str) -> bool:
    """Tell whether a key can only mean "correct". An "s" may be for "smaller"."""
    return key.lower() in ("=", "==", "c", "correct")


def is_an_answer(word: str) -> bool:
    return _plain(word) in (*RIGHT, *NO) or bool(directions(word))


@lru_cache(maxsize=4096)
def names_a_count(before: str, after: str) -> bool | None:
    """Tell whether a number between these words is the count of tries. None: they do not say."""
    before, after = _plain(before), _plain(after)
    if _has(say.NOT_TRIES, f"{before[-30:]} {after[:24]}") or _has(say.A_RANGE_FOLLOWS, before):
        return False
    needed = _has(r"\b(took you|you needed) $", before) and not after.strip(" .!")
    return True if needed or counts_tries(after) or _has(say.TRIES_PRECEDE, before) else None


def speaks_of_tries(line: str) -> bool:
    return _has(say.MANY_TRIES, _plain(line))


def is_a_tally(line: str, number: int) -> bool:
    """Tell whether a line speaks of tries, or has a number right beside "try" or "attempt"."""
    beside = rf"{say.ONE_TRY}\W*\b{number}\b|\b{number}\W*{say.ONE_TRY}"
    return speaks_of_tries(line) or _has(beside, _plain(line))


def counts_tries(after: str) -> bool:
    return say.TRIES_FOLLOW.match(_plain(after)) is not None


def says_used(line: str, number: int) -> bool:
    """Tell whether a line says that so many tries were used."""
    lead = rf"{say.USING}(?: only| just)? +"
    return any(counts_tries(after) for after in re.split(rf"{lead}{number}\b", _plain(line))[1:])


def announced_tries(screen: str) -> set[int]:
    """Return each number of tries that a screen says the player has."""
    parts = [part for part in re.split(r"[.!\n]", _plain(screen)) if _has(say.HAVING, part)]
    counted = {int(match[1]) for match in say.FIRST_TRY_OF.finditer(_plain(screen))}
    return counted | {
        int(match[0])
        for part in parts
        for match in re.finditer(r"\d{1,3}", part)
        if "?" not in part and not _has(r"score|best|record|wrong|incorrect|more|extra", part)
        if say.MANY_TRIES.match(part, match.end()) or _has(say.TRIES_LEFT, part[: match.start()])
    }


def says_what_is_left(line: str) -> bool:
    return _has(say.LEFT, _plain(line))


def says_lost(line: str, surely: bool) -> bool:
    """Tell whether a line says that the player has lost, and is no rule, question or score."""
    text = _plain(line)
    is_rule = _has(say.EXCUSES, text) or _has(r"\b(or|when|wins?|won)\b|(lost|losses)(:| \d)", text)
    return _has(say.YOU_LOSE if surely else say.LOSING, text) and not is_rule


def says_won(line: str) -> bool:
    return _has(say.WINNING, _plain(line))


def _last_line(screen: str) -> str:
    return _plain(screen).strip().rpartition("\n")[2]


def asks_for_tries(screen: str) -> bool:
    return speaks_of_tries(_last_line(screen))


def end_asked_for(screen: str) -> int:
    """Return -1 if a question asks for the lowest number, 1 for the highest, and else 0."""
    question = _last_line(screen)
    is_highest = _has(say.HIGHEST, question) or asks_for_tries(screen)  # the more, the better
    return is_highest - _has(say.LOWEST, question)


def leaves_its_end_out(screen: str) -> bool:
    return _has(r"\bexclu|\b(not|non)\W?inclu", _last_line(screen))


@lru_cache(maxsize=4096)
def warmth(reply: str) -> tuple[int, bool]:
    """Return 1 for words such as "hot", -1 for "cold" or else 0, and whether they say "hotter"."""
    text = re.sub(r"not (\w+ )?(close|near)", "far", _plain(reply))
    change = _has(r"warmer|hotter|closer", text) - _has(r"colder|farther|further", text)
    return change or _has(say.NEAR, text) - _has(say.FAR, text), bool(change)


def asks_to_stop(question: str) -> bool:
    return _has(r"\b(quit|exit|stop|leave|end|done|finish\w*|enough)\b", _plain(question))


def asks_for_enter(question: str) -> bool:
    return _has(say.PRESS, _plain(question))


@lru_cache(maxsize=4096)
def accuses(line: str) -> bool:
    """Tell whether a line calls the player a cheat."""
    sentences = re.split("[.!?]", _plain(line))
    return any(
        _has(say.CHEATING, each) and not _has(say.NOT, each) and not _has(say.EXCUSES, each)
        for each in sentences
    )
