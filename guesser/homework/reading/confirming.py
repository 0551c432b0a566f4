"""Given the answers for too low and too high, which one tells a program that it is right?"""

from guesser.homework.reading import keys, words
from guesser.homework.reading.question import Question
from guesser.homework.reading.search_rounds import Search
from guesser.homework.reading.subject import Lines
from guesser.homework.reading.text import mentions
from guesser.logic.rules import Answer


def with_keys(question: Question, search: Search, up: Lines, down: Lines) -> Search:
    """Complete a protocol with the places that its answers lead to, and the key for a win."""
    places, between = set(search.places), set()
    for run in (question.after(up, 1), question.after(down, -1)):
        between |= {turn.place for turn in run.turns[len(search.opening) + 1 : -1]}
        if run.last.place not in {(), *between} and search.guess_in(run.last) is not None:
            places.add(run.last.place)
    search = search._replace(places=places, between=between - places)
    if question.given:
        return search._replace(keys=question.given)
    options = _keys_for_a_win(question, search, up, down)
    searches = [
        search._replace(keys=dict(zip(Answer, (up, down, c), strict=True))) for c in options
    ]
    return max(searches, key=share_found) if options[1:] else searches[0]


def _keys_for_a_win(question: Question, search: Search, up: Lines, down: Lines) -> list[Lines]:
    """Return what may be the answer for "correct". A program that asks "Is it above?" has none."""
    ranked = sorted(
        _other_answers(question, up, down), key=lambda a: _as_a_win(question, search, a)
    )
    if up != down and {up[0].lower(), down[0].lower()} & {*words.YES} and len(up + down) == 2:
        return [*(each for each in ranked[:1] if not each[1:]), down, up]
    if ranked and not _as_a_win(question, search, ranked[0])[0]:
        return ranked[:1]
    named = [a for a in question.answers if a[0].lower() in words.RIGHT and a not in (up, down)]
    return [[*named, *ranked, ("c",)][0], down, up]


def _other_answers(question: Question, up: Lines, down: Lines) -> list[Lines]:
    """Return the answers that do something else than these two, and do not quit."""
    starts = [each[:length] for each in (up, down) for length in range(len(each) + 1)]
    effects = {keys.effect(question.after(start)) for start in starts if start}
    used = {up[-1].lower(), down[-1].lower()} if len(up + down) == 2 else set()
    used.update(words.COMMANDS)
    others = [a for a in question.answers if a[:-1] in starts and a[-1].lower() not in used]
    return [each for each in others if keys.effect(question.after(each)) not in effects]


def _as_a_win(question: Question, search: Search, answer: Lines) -> tuple[bool, ...]:
    """Rank an answer as the one for "correct". The best ends the round, and is named so."""
    run, own = question.after(answer), keys.taken(question.subject, question.after(answer[:-1]))
    is_taken = answer[-1].lower() in map(str.lower, own)
    is_offered = mentions(question.screen, answer[-1])
    ends = run.last.place not in search.places | search.between and (is_taken or not run.fault)
    return (
        not (ends or is_taken),
        not (ends and (is_taken or is_offered)),
        not (is_taken and (ends or is_offered)),
        not is_taken,
        answer[-1].lower() not in words.RIGHT,
    )


def share_found(search: Search) -> float:
    """Play a few secrets, or only two if neither is found."""
    found: list[bool] = []
    for percent in (37, 71, 13, 88, 58):
        if len(found) < 2 or any(found):
            played = search.play(search.subject.at(percent), most=1200)
            found.append(played.found or played.unfinished)
    return sum(found) / 5
