"""Which keys a person would take from the screen of a program that guesses, and what they mean."""

import re
from itertools import permutations

from guesser.homework.reading import keys, words
from guesser.homework.reading.search_rounds import Search
from guesser.homework.reading.text import lines, mentions, shape
from guesser.homework.result import Query
from guesser.homework.sentences import Sentence, sentence
from guesser.logic.rules import Answer

_CUSTOMARY = [("l", "h"), (">", "<"), ("+", "-")]  # for too low and too high, or the other way


def directions_among(offered: list[str], own: set[str], screen: str) -> tuple[str, str] | None:
    """Return the keys for too low and too high, if the code takes at least one of them."""
    pairs = [pair for pair in permutations(offered, 2) if own & set(map(str.casefold, pair))]
    pairs.sort(key=lambda pair: any(key.lower() in words.RIGHT for key in pair))
    pairs.sort(key=lambda pair: not own >= set(map(str.casefold, pair)))
    for up, down in pairs:
        meant = words.meaning_of_keys(up, down, screen)
        if meant and meant.answer is Answer.LOW:
            return up, down
    return next((p for p in pairs if (p[0].lower(), p[1].lower()) in _CUSTOMARY), None)


def guess_not_shown(search: Search) -> Sentence:
    turn = search.subject.after(search.opening).last
    why = sentence("The variable {name} holds the guess, but the screen does not show it.")
    if f"{{{search.spot}}}" in turn.text:
        why = sentence(
            'It prints the name {name}, not its value. Put an f before the text: f"...".'
        )
    return why._replace(values={"name": str(search.spot)}, line=turn.place[0])


def as_offered(search: Search, screen: str) -> Search:
    """Change a protocol's keys to those that the screen offers, in the direction that it says."""
    search = _spelt_as_offered(search, screen)
    low, high = search.keys[Answer.LOW], search.keys[Answer.HIGH]
    up, down = low[-1], high[-1]
    if up == down or search.slips:
        return search
    meant = words.meaning_of_keys(up, down, screen)
    if meant and meant.sure and meant.answer is Answer.HIGH:
        return swapped(search)
    return search if meant else search._replace(query=_query(up, down, screen))


def _query(up: str, down: str, screen: str) -> Query | None:
    """Return a question for a person, if words that cannot be read stand between the two keys."""
    if {up.lower(), down.lower()} in map(set, _CUSTOMARY) or words.directions(
        f"{screen} {up} {down}"
    ):
        return None
    alone = [rf"(?<!\w){re.escape(key)}(?!\w)" for key in (up, down) if key]
    stretches = [
        re.search(f"(?s){one}(.*){other}", screen) for one, other in permutations(alone, 2)
    ]
    if not any(each and re.search(r"[^\W\d]{4}|[\u2e80-\ud7ff]", each[1]) for each in stretches):
        return None
    told = [line for line in lines(shape(screen)) if up in line or down in line]
    return Query(min(up, down), max(up, down), "\n".join(told[-3:])[:300])


def swapped(search: Search) -> Search:
    """Return the protocol of a player who answers as the screen says, which the code does not."""
    low, high = search.keys[Answer.LOW], search.keys[Answer.HIGH]
    slip = sentence(
        'By its own words, "{up}" should lead to a lower guess and "{down}" to a higher one. They '
        "do the opposite.",
        up=low[-1],
        down=high[-1],
    )
    turned = {**search.keys, Answer.LOW: high, Answer.HIGH: low}
    return search._replace(keys=turned, slips=(slip,))


def _spelt_as_offered(search: Search, screen: str) -> Search:
    """Replace each key by the one that the screen offers in its place, if that does not work."""
    subject, changed, slips = search.subject, dict(search.keys), []
    twice = _offered_for_both(search, screen)
    for answer, (*start, key) in search.keys.items():
        run = subject.after([*search.opening, *start])
        is_left_out = twice and answer is not Answer.CORRECT and not mentions(screen, key)
        others = _initial_beside(key, screen) or _in_place_of(search, answer, screen)
        for offered in [twice] if is_left_out else others[:1]:
            after = subject.then(run, offered)
            if keys.effect(after) != keys.effect(subject.then(run, key)):
                changed[answer] = (*start, offered)
                if key not in subject.written_keys + keys.taken(subject, run):
                    continue  # it was only a guess of ours
                why = sentence('The screen offers "{offered}", but the code only takes "{key}".')
                if is_left_out:
                    why = sentence(
                        'The screen offers "{offered}" for two answers, and never offers "{key}".'
                    )
                tests = (site[0] for site, *sides in after.last.compared if key in sides)
                values: dict[str, int | str] = {"offered": offered, "key": key}
                slips.append(why._replace(line=next(tests, None), values=values))
    return search._replace(keys=changed, slips=tuple(slips))


def _offered_for_both(search: Search, screen: str) -> str:
    """Return the key, if any, that one line offers both for too low and for too high."""
    pair = {search.keys[answer][-1].casefold() for answer in (Answer.LOW, Answer.HIGH)}
    for line in lines(screen):
        marked = [
            key for key in re.findall(r"[(\['\"](\w)[)\]'\"]", line) if key.casefold() in pair
        ]
        if (
            len(marked) == 2
            and len({*marked}) == 1
            and len({d.big for d in words.directions(line)}) == 2
        ):
            return str(marked[0])
    return ""


def _initial_beside(key: str, screen: str) -> list[str]:
    """Return the letter that a screen offers for a whole word, as in "correct (c)"."""
    pattern = rf"(?i){re.escape(key)} ?\(({re.escape(key[:1])})\)"
    return re.findall(pattern, screen) if key[1:] else []


def _in_place_of(search: Search, answer: Answer, screen: str) -> list[str]:
    """Return what a screen offers for an answer, if not its very key: another case, or word."""
    (*start, key), apart = search.keys[answer], keys.set_apart(screen)
    run = search.subject.after([*search.opening, *start])
    used = set(map(str.casefold, keys.taken(search.subject, run)))
    alike = [answer] if answer is Answer.CORRECT else [Answer.LOW, Answer.HIGH]
    if key.casefold() not in used or any(mentions(screen, search.keys[each][-1]) for each in alike):
        return [each for each in apart if each.casefold() == key.casefold() and key not in apart]
    used |= {line.casefold() for typed in search.keys.values() for line in typed} | {
        *words.COMMANDS
    }
    spare = [each for each in apart if each.casefold() not in used]
    return [each for each in spare if words.stands_for(each, key, answer, screen)]
