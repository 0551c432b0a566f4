"""The few things that only words can show. Whatever is not listed here is left unread.

A reading is `sure` only if the words cannot be meant the other way: "too low" is sure, but a bare
"Higher!" may describe the guess or the secret. Only a sure reading can count against a program.
"""

import re
from functools import lru_cache
from typing import NamedTuple

from guesser.logic.rules import Answer


def _any_of(words: str) -> str:
    """Return a pattern for any of these words. A * stands for any ending, a _ for a space."""
    patterns = [word.replace("*", r"\w*").replace("_", " ") for word in words.split()]
    unspaced = [word for word in patterns if word[0] >= "\N{CJK RADICAL REPEAT}"]
    return "(?:" + "|".join([rf"\b(?:{'|'.join(patterns)})\b", *unspaced]) + ")"


YES = ("y", "yes", "s", "si", "sí", "sim", "o", "oui", "j", "ja", "是", "نعم", "да")
NO = ("n", "no", "non", "nein", "não", "nao", "否", "لا", "нет")
RIGHT = ("c", "correct", "=", "==", "right", "equal", "e", *YES)
QUIT = ("q", "quit", "exit")

_BIG = _any_of("""high big large great much alt[oa] grande? haute? élevée? hoch gross hoog groot
    duż* wysok* büyük yüksek besar tinggi больш[оа]* велик* много 大 高 كبير* مرتفع*""")
_SMALL = _any_of("""low small little less baj[oa] baix[oa] peque[ñn][oa] chic[oa] petite? bas
    bass[oae] piccol[oa] niedrig klein tief laag mał* nisk* küçük düşük kecil rendah мал* 小 低
    صغير* منخفض*""")
_BIGGER = _any_of("""higher bigger larger greater more above over up upwards? increase raise mayor
    maior m[aá]s_(?:alt|grand|arrib)* mais_(?:alt|para_cim)* plus(?!_petit|_bas) supérieur* grösser
    groesser höher hoger groter più_(?:alt|grand)* maggiore więk* więcej daha_büyük lebih_besar
    ^m(?:ais|[aá]s)$ больше выше 更大 大一点 أكبر أعلى""")
_SMALLER = _any_of("""lower smaller lesser less below under down downwards? decrease reduce menor
    m[aá]s_(?:baj|peque|abaj|chic)* mais_(?:baix|para_baix)* plus_(?:petit|bas)* moins inférieur*
    kleiner niedriger tiefer lager più_(?:bass|piccol)* minore mniej* daha_küçük lebih_kecil меньше
    ^menos$ ниже 更小 小一点 أصغر أقل""")
_TOO = _any_of("to{1,5} muy demasiado muito trop zu te troppo za çok terlalu слишком 太")
_NOT = _any_of(r"not never neither \w+n't nicht pas ليس 不 没")

# Who a clause is about, when the program hides the number and when it guesses.
_YOURS = _any_of("your yours you you're you've tu su seu votre ton dein* ihr* ваш* тво*")
_MINE = _any_of("my mine i i'm mi el_mío meu mon mein* мо[её]")
_A_GUESS = _any_of("guess guessed entered typed input intento palpite chute tipp")
_A_SECRET = _any_of("""secret* hidden actual real correct right target answer thinking looking
    gesucht* oculto загадан* 答案(?<!比答案)""")
_AN_ORDER = _any_of("go guess aim try think look pick choose enter be")
_PLAIN_ENDING = (
    r"( (number|guess|one|value))?( than (that|this|#|\d+|(my|your|the) (\w+ )?\w+|mine|yours))?"
    r"( (please|next time))?\W*"
)

_SURELY_TRIES = _any_of("""try tries trys guess guesses att?em* turns? goes intentos? tentativ*
    essais? coups? versuch* poging* prób* denemede percobaan попыт* محاول*""")
_PERHAPS_TRIES = _any_of("tried go rounds? steps? times? moves? shots? chances? trials? count 次")
_TRIES = f"(?:{_SURELY_TRIES}|{_PERHAPS_TRIES})"
_NOT_TRIES = _any_of("""left remain* spare more wrong* incorrect* fail* miss* mistakes? errors? best
    record points? score seconds? average lives""")
_LOSING = _any_of("lost lose loose loser failed ran_out out_of better_luck")
_CHEATING = _any_of("cheat* lying liar lied dishonest")
_CHEATING_ELSEWHERE = _any_of("tramp[ao]* trich* *schummel* betrog* trapace* 作弊 غش*")
_EXCUSES = _any_of(
    "if unless no without dont sin si sem não se sans ohne kein* wenn لا بدون 别 如果"
)


class Reading(NamedTuple):
    """What some words say about a guess."""

    answer: Answer
    sure: bool


def _has(pattern: str, text: str) -> bool:
    return re.search(pattern, text) is not None


def _clauses(text: str) -> list[str]:
    return re.split(r"[.,;!?\n|，。！]| - ", text.casefold().replace("’", "'"))


@lru_cache(maxsize=4096)
def reading(line: str, program_guesses: bool = False) -> Reading | None:
    """Return what a line says about a guess, or None if it says nothing, or both things."""
    readings = [_clause(clause, program_guesses) for clause in _clauses(line)]
    found = [each for each in readings if each]
    best = {each for each in found if each.sure} or set(found)
    return best.pop() if len(best) == 1 else None


def _clause(clause: str, program_guesses: bool) -> Reading | None:
    """Read one clause: "too low", "go higher", "your guess is low", "mine is bigger"."""
    for big, small in [
        (rf"{_TOO}\s*{_BIG}", rf"{_TOO}\s*{_SMALL}"),
        (_BIGGER, _SMALLER),
        (_BIG, _SMALL),
    ]:
        matches = [match for match in (re.search(big, clause), re.search(small, clause)) if match]
        if not matches:
            continue
        before, after = clause[: matches[0].start()], clause[matches[0].end() :]
        counts = re.match(rf"\s*{_TRIES}", after) and matches[0][0] in ("more", "less")
        if len(matches) > 1 or _has(_NOT, before) or counts:
            return None
        if big.startswith(_TOO):
            of_guess, sure = True, not _about_the_secret(before, program_guesses)
        else:
            of_guess, sure = _subject(before, after, big is _BIGGER, program_guesses)
        return Reading(Answer.HIGH if _has(big, clause) == of_guess else Answer.LOW, sure)
    return None


def _about_the_secret(before: str, program_guesses: bool) -> bool:
    hiders = _YOURS if program_guesses else _MINE
    elsewhere = "你.{0,2}的|عددك|رقمك" if program_guesses else "我.{0,2}的|عددي|رقمي|السري|答案"
    named = rf"{hiders} (\w+ )?(number|n[úu]mero|nombre|zahl)|{_A_SECRET}|{elsewhere}"
    return _has(named, before) and not _has(_A_GUESS, before)


def _subject(before: str, after: str, comparing: bool, program_guesses: bool) -> tuple[bool, bool]:
    """Tell whether the words round a "higher" or a "high" are about the guess, and if surely so."""
    guessers, hiders = (_MINE, _YOURS) if program_guesses else (_YOURS, _MINE)
    if re.fullmatch(_PLAIN_ENDING, after):
        start = (
            r".*\bif " if program_guesses else r"\W*((please|now|so|nope|no|hint|clue|wrong)\W+)*"
        )
        much = "((much|way|even|still|a bit|a little) )?"
        for of_guess, pattern in [
            (True, rf"({guessers}|the) guess (is|was) |{guessers} guessed "),
            (False, rf"({hiders}( secret)? number|mine|yours|the secret( number)?) is "),
            (False, rf"(({guessers} )?(guess )?(should|must) )?{_AN_ORDER} (an? |something )?"),
        ]:
            if re.fullmatch(f"{start}({pattern}){much}", before) and (comparing or of_guess):
                return of_guess, not (program_guesses and "mine" in before)

    # What is left is a likely reading, and no more.
    named = [
        (match.end(), of_guess)
        for of_guess, pattern in [
            (True, f"{guessers}|{_A_GUESS}|that one"),
            (False, f"{hiders}|{_A_SECRET}"),
        ]
        for match in re.finditer(pattern, before)
    ]
    if _has(rf"{_AN_ORDER}( \w+){{0,2}} $", before) and not _has(
        r"\b(is|was|you \w+ed|went)\b|your guess", before
    ):
        return False, False
    if _has(r"\b(should|must|needs?|make)\b", before):
        return False, False
    if _has(r"[#\d] (is|was) $", before):
        return True, False
    if named:
        return max(named)[1], False
    return not comparing or _has(f"{hiders}|{_A_SECRET}", after), False


def meaning_of_key(key: str, instructions: str) -> Answer | None:
    """Return what a guessing program surely tells the player that one of its answers means."""
    own = reading(key, program_guesses=True)
    pieces = re.split(r"[.,;!?\n|/]|\bor\b|\band\b", instructions)
    pattern = rf"(?<!\w)(?<!\w'){re.escape(key)}(?!\w)"
    explained = [piece for piece in pieces if re.search(pattern, piece, re.IGNORECASE)]
    readings = [reading(piece, program_guesses=True) for piece in explained] or [own]
    sure = {each.answer for each in readings if each and each.sure}
    return sure.pop() if len(sure) == 1 else None


def speaks_of_direction(text: str) -> bool:
    pattern = f"{_BIG}|{_BIGGER}"
    return _has(pattern, text.casefold()) and _has(f"{_SMALL}|{_SMALLER}", text.casefold())


def names_a_count(before: str, after: str) -> bool | None:
    """Tell whether a number between these words is the count of tries. None: they do not say."""
    near = f"{before[-30:]} {after[:20]}".casefold()
    if _has(_NOT_TRIES, near):
        return False
    follows = re.match(rf"(st|nd|rd|th)?\W*(\w+ )?{_TRIES}", after.casefold())
    needed = _has(r"\b(took you|you needed) $", before.casefold()) and not after.strip(" .!")
    precedes = _has(rf"{_TRIES}( \w+){{0,3}}\W*$", before.casefold())
    return True if follows or needed or precedes else None


def names_tries(line: str) -> bool:
    return _has(_SURELY_TRIES, line.casefold())


def says_used(line: str) -> bool:
    return _has(r"\b(took( you)?|used|needed|in|after) \d", line.casefold())


def says_lost(line: str) -> bool:
    return _has(_LOSING, line.casefold())


def surely_says_lost(line: str) -> bool:
    """Tell whether a line says that the player has lost, and is no rule, question or score."""
    text = line.casefold().replace("’", "'")
    lost = _has(r"\byou('ve| have)? (lose|loose|lost|r[au]n out of)\b(?! \d|:)", text)
    return lost and not _has(rf"{_EXCUSES}|{_NOT}|\b(or|when|win|won)\b|\?", text)


def asks_to_stop(question: str) -> bool:
    return _has(_any_of("quit exit stop leave end done finish* enough"), question.casefold())


def asks_for_enter(question: str) -> bool:
    return _has(_any_of("press hit ready"), question.casefold())


@lru_cache(maxsize=4096)
def accuses(line: str, surely: bool = False) -> bool:
    """Tell whether a line calls the player a cheat. Only English is read well enough to be sure."""
    cheating = _CHEATING if surely else f"{_CHEATING}|{_CHEATING_ELSEWHERE}"
    sentences = re.split("[.!?]", line.casefold().replace("’", "'"))
    return any(_has(cheating, each) and not _has(f"{_NOT}|{_EXCUSES}", each) for each in sentences)
