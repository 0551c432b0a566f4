"""Reading a program that guesses a number.

Its guess is the number that one answer moves up and another down. If there is none, it is played
as its screen says; and if the screen says nothing, it is believed only if it finds the secrets.
"""

from collections.abc import Iterator
from itertools import filterfalse, permutations
from random import Random

from guesser.homework.reading import keys, screen, words
from guesser.homework.reading.confirming import share_found, with_keys
from guesser.homework.reading.hiding import Side, met, with_line
from guesser.homework.reading.question import Question
from guesser.homework.reading.search_rounds import Keys, Search
from guesser.homework.reading.subject import Fit, Lines, Subject
from guesser.homework.running.dice import Dice
from guesser.logic.rules import Answer

_FOUND_ONE = 0.7  # a program that searches alone scores more, if it finds both secrets of a trial


def read(subject: Subject, opening: Lines, given: Keys | None = None) -> Fit[Search] | None:
    """See whether the next question is a guess, or takes the secret. A sheet may give the keys."""
    question = Question(subject, opening, given)
    is_no_guess = question.only_waits() or question.is_a_menu()
    fits = [] if is_no_guess else [_steered(question) or _unsteered(question)]
    fits = [fit for fit in fits if fit and not _has_been_answered(question, fit.protocol)]
    if not given and not any(fit and fit.certain for fit in fits):
        fits.append(_alone(subject, opening))
    return max(filter(None, fits), key=lambda fit: fit.score, default=None)


def fair_dice(seed: int | str, size: int) -> Dice:
    """Return dice that put a random first guess away from the ends, so both answers can be true."""
    for each in [seed, *(f"{seed}/{attempt}" for attempt in range(50))]:
        shares = [Random(each).random(), (Random(each).randrange(size) + 0.5) / size]
        if all(0.25 < share < 0.75 for share in shares):
            return Dice(each)
    return Dice(seed)


def _steered(question: Question) -> Fit[Search] | None:
    """Read a guess that one answer moves up, and another down."""
    for blank in question.searches():
        ups = (each for each in question.answers if question.steers(blank, each, 1))
        if (up := next(ups, None)) and (down := _opposite(question, blank, up)):
            search = with_keys(question, blank, up, down)
            if _stays_in_sight(search):
                inside = int(search.guess_in(question.turn) or 0) in question.subject.span
                share = share_found(search)
                if not share and (
                    question.is_an_amount(up) or any(map(words.says_right, up + down))
                ):
                    continue  # nobody would take a top, or "correct", for a direction
                return Fit(0.5 + 0.4 * share + 0.1 * inside, _as_shown(question, search), share > 0)
    return None


def _opposite(question: Question, search: Search, up: Lines) -> Lines | None:
    """Return the answer that moves the guess down. So may a win seem to: "It took me 1 try"."""

    def oddness(answer: Lines) -> tuple[bool, ...]:
        leads_elsewhere = question.after(answer, -1).last.place != question.after(up, 1).last.place
        is_no_opposite = up[0].lower() in words.YES and answer[0].lower() not in words.NO
        return leads_elsewhere, leads_elsewhere and answer[0].lower() in words.RIGHT, is_no_opposite

    others = sorted((each for each in question.answers if each != up), key=oddness)
    return next((each for each in others if question.steers(search, each, -1)), None)


def _unsteered(question: Question) -> Fit[Search] | None:
    """Take a reading that finds the secrets, or else the one that a person would play by."""
    best = None
    for search, is_plain in _other_readings(question):
        wrong = search.keys[Answer.LOW] + search.keys[Answer.HIGH]
        if any(map(words.says_right, wrong)) or not _stays_in_sight(search):
            continue
        if (share := share_found(search)) == 1:
            return Fit(0.9, _as_shown(question, search), certain=False)
        if is_plain and not best:
            pair = {search.keys[Answer.LOW], search.keys[Answer.HIGH]}
            certain = len(pair) == 2 and all(map(question.comes_again, pair))
            certain &= bool(question.subject.worked_out(question.turn.text))
            best = Fit(0.1 + 0.3 * share, _as_shown(question, search), certain)
    return best


def _other_readings(question: Question) -> Iterator[tuple[Search, bool]]:
    """Yield readings, each with whether a person would surely play it that way."""
    turn, ends = question.turn, vars(question.subject.span).values()
    own = set(map(str.casefold, question.taken))
    pair, no = _directions(question), _refusal(question)
    is_yes_or_no = own & {*words.YES, *words.NO} and not words.directions(turn.text)
    worked_out = [n for n in question.subject.worked_out(turn.text) if n not in ends]
    shown = [each for each in question.searches() if not each.hidden]
    for blank in sorted(shown, key=lambda each: each.guess_in(turn) in (*ends, 0, 1))[:4]:
        if best := _one_steers(question, blank, pair) or pair:
            yield with_keys(question, blank, *best), True
        elif no:
            is_plain = is_yes_or_no and worked_out == [blank.guess_in(turn)]
            yield with_keys(question, blank, no, no), bool(is_plain)
        for up, down in permutations(_own_keys(question), 2):
            yield with_keys(question, blank, up, down), False


def _one_steers(
    question: Question, blank: Search, by_words: tuple[Lines, Lines] | None
) -> tuple[Lines, Lines] | None:
    """Return the code's two keys, if one moves the guess and the words do not name them both."""
    own, taken = _own_keys(question), set(map(str.casefold, question.taken))
    if len(own) != 2 or (by_words and all(each[0].casefold() in taken for each in by_words)):
        return None
    for up, down in permutations(own):
        if question.steers(blank, up, 1) or question.steers(blank, down, -1):
            return up, down
    return None


def _own_keys(question: Question) -> list[Lines]:
    """Return up to three keys of the code that do different things, and get another guess."""
    own = set(map(str.casefold, [] if question.given else question.taken))
    going = [a for a in question.answers if a[0].casefold() in own and question.comes_again(a)]
    return list({keys.effect(question.after(each)): each for each in going[::-1]}.values())[:3]


def _refusal(question: Question) -> Lines | None:
    """Return the answer for a wrong guess, of a program that asks only whether it is right."""
    if not question.taken:
        return None
    refusals = [each for each in question.answers if each[0].lower() in words.NO and not each[1:]]
    going = filterfalse(question.is_an_amount, filter(question.comes_again, question.answers))
    best = min(going, key=lambda a: (a not in refusals, a[0].lower() in words.RIGHT), default=None)
    return best or next(iter(refusals), None)


def _directions(question: Question) -> tuple[Lines, Lines] | None:
    """Return the answers for too low and too high by their words, if the code takes either."""
    if question.given:
        return question.given[Answer.LOW], question.given[Answer.HIGH]
    not_a_no = {key for key in question.taken if key.lower() not in words.NO}
    for start in dict.fromkeys(a[:-1] for a in question.answers if not not_a_no & {*a[:-1][:1]}):
        run = question.after(start)
        text = f"{question.screen}\n{run.last.text}" if start else question.screen
        own = set(map(str.casefold, keys.taken(question.subject, run)))
        choices = _choices(question, start)
        pairs = filter(None, (screen.directions_among(each, own, text) for each in choices))
        if pair := max(pairs, key=lambda each: own >= set(map(str.casefold, each)), default=None):
            return (*start, pair[0]), (*start, pair[1])
    return None


def _choices(question: Question, start: Lines) -> tuple[list[str], list[str]]:
    """Return the lines that get another guess, and then all that may be meant to."""
    lines = [each[-1] for each in question.answers if each[:-1] == start and each[-1]][:8]
    going = [line for line in lines if question.comes_again((*start, line))]
    return going, [line for line in lines if line in going or not words.says_right(line)]


def _stays_in_sight(search: Search) -> bool:
    """Tell whether a variable is still what the screen shows, after a few answers."""
    played = search.play(search.subject.at(13), most=6)
    lost = (
        played.run.turns[at] for at in played.at if search.guess_in(played.run.turns[at]) is None
    )
    return not any(search.subject.worked_out(turn.text) for turn in lost)


def _has_been_answered(question: Question, search: Search) -> bool:
    """Tell whether the opening has got here by an answer to a guess, which may have been a lie."""
    pair = {search.keys[Answer.LOW][-1].lower(), search.keys[Answer.HIGH][-1].lower()}
    if len(pair) < 2 or pair & {*words.YES, "1"}:  # which other questions take as well
        return False
    asked = (keys.taken(search.subject, question.run.until(n)) for n in range(len(search.opening)))
    return any(pair <= set(map(str.lower, own)) for own in asked)


def _as_shown(question: Question, search: Search) -> Search:
    """Return a protocol with the keys that a person would take from the screen."""
    up, down = (
        question.after(search.keys[Answer.LOW], 1),
        question.after(search.keys[Answer.HIGH], -1),
    )
    said = [[turn.text for turn in run.turns[len(search.opening) + 1 :]] for run in (up, down)]
    if search.hidden and said[0][-2:] == said[1][-2:]:  # it may be shown before a pause
        return search._replace(hidden=False, slips=(screen.guess_not_shown(search),))
    asked = [turn.text for turn in up.turns[len(search.opening) + 1 : -1]]
    return (
        search
        if question.given
        else screen.as_offered(search, "\n".join([question.screen, *asked]))
    )


def _alone(subject: Subject, opening: Lines) -> Fit[Search] | None:
    """Read a last question, after which the program searches by itself for a typed secret."""
    typed = (*opening, str(subject.span.high))
    fit = _searches_for(subject, typed, len(opening))
    if (fit and fit.score > _FOUND_ONE) or keys.taken(subject, subject.after(typed)):
        return fit
    tops = (at for at, line in enumerate(opening) if line == typed[-1])
    earlier = (_searches_for(subject, typed, at) for at in tops)  # the secret, and then a top
    return next((each for each in earlier if each and each.score > _FOUND_ONE), fit)


def _searches_for(subject: Subject, typed: Lines, told: int) -> Fit[Search] | None:
    """See whether a program takes this line of an opening as the secret, and needs no answers."""
    secrets = subject.at(37), subject.at(71)
    sides = set.intersection(*(_where_met(subject, typed, told, secret) for secret in secrets))
    searches = [
        Search(subject, typed, {}, -1, set(), set(), told=told, alone=s) for s in sorted(sides)
    ]
    if not searches:
        return None
    search = max(searches, key=lambda each: sum(len({*each.play(n).guesses}) for n in secrets))
    rounds = list(map(search.play, secrets))
    run = rounds[0].run
    is_random = any(turn.draws for turn in run.turns) and not run.last.place and not run.fault
    is_random &= told == len(typed) - 1  # an earlier number may be a limit on tries
    takes_answers = run.typed[len(typed) :] and keys.taken(subject, run.until(len(typed)))
    if takes_answers or not (is_random or any(len({*each.guesses}) > 1 for each in rounds)):
        return None
    return Fit(0.45 + 0.2 * (rounds[0].found + rounds[1].found), search, not run.last.place)


def _where_met(subject: Subject, typed: Lines, told: int, secret: int) -> set[Side]:
    """Return where a typed number meets others, at once or after a pause."""
    run = subject.after(with_line(typed, told, secret))
    meeting = met(run.last, secret) or met(subject.then(run, "").last, secret)
    return {side for side in meeting if "in" not in side[0][2]}
