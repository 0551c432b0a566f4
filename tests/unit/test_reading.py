"""Reading a program: its words, its keys, its opening, and its way of playing."""

import pytest

from guesser.homework.assignment import Assignment
from guesser.homework.checks.starting import subject_of
from guesser.homework.files import Source
from guesser.homework.reading import hidden_rounds, keys, searching, words
from guesser.homework.reading.opening import Openings
from guesser.homework.reading.roles import roles_in
from guesser.homework.reading.text import numbers
from guesser.homework.work import Work
from guesser.logic.rules import Answer, Span

HIDES = """
while (guess := int(input("Guess: "))) != secret:
    if guess < 1 or guess > 100: print("No such number")
    print("Too low" if guess < secret else "Too high")
"""
SEARCHES = """
turn = 0
while True:
    guess, turn = (low + high) // 2, turn + 1
    key = input(f"{guess}? (guess {turn}, from {low} to {high}) ")
    if key == "=": break
    if key == "+": low = guess + 1
    if key == "-": high = guess - 1
"""


def subject(code):
    return subject_of(Work(Source(code), Assignment("player", Span(1, 100))))


def protocol(code, read):
    best = Openings(subject(code), read).best
    return best and best.protocol


def test_a_dash_is_a_minus_only_where_it_could_be():
    assert numbers("1-100, from -5 to 2.5 --- 7.0") == [1, 100, -5, 2.5, 7]
    assert numbers("1,000", grouped=True) == [1000]


@pytest.mark.parametrize(
    ("answer", "sure", "lines"),
    [
        (Answer.LOW, True, "Too low!|# is to small|Go higher|Try a bigger number|Muy bajo|太小了"),
        (Answer.LOW, True, "My number is greater|Your guess is lower than mine|Zu klein|Prenisko"),
        (Answer.HIGH, True, "Too high, guess lower|Your guess should be smaller|Trop grand"),
        (Answer.LOW, True, "Try guessing higher|Choose a larger number|Elige un número más alto"),
        (Answer.LOW, True, "# is lower than the number|Die gesuchte Zahl ist höher"),
        (Answer.LOW, False, "You guess lower|You choose a lower number"),
        (Answer.LOW, False, "Higher!|The number is higher|Low|C'est plus"),
        (None, None, "Too high or too low?|Not too low|Too many guesses|Guess again|# more tries"),
    ],
)
def test_what_words_say_of_a_guess(answer, sure, lines):
    for line in lines.split("|"):
        assert words.reading(line) == (answer and (answer, sure)), line


@pytest.mark.parametrize(
    ("screen", "meant"),
    [
        ("Type h if my guess is too high, l if it is too low", Answer.HIGH),
        ("Too high (h) or too low (l)?", Answer.HIGH),
        ("Enter h if your number is higher, l if your number is lower", Answer.LOW),
        ("h, l or c?", None),
    ],
)
def test_what_a_screen_says_of_its_keys(screen, meant):
    found = words.meaning_of_keys("h", "l", screen)
    assert (found and found.answer) == meant


def test_keys_are_what_a_marker_is_compared_with():
    asked = subject('k = input().lower()\nif k in ("y", "yes"): pass\nelif int(k) == 3: pass')
    assert keys.taken(asked, asked.after([])) == ["y", "yes", "3"]


@pytest.mark.parametrize(
    ("start", "opening"),
    [
        ("secret = randint(1, 100)", ()),
        ("input('Name? '); input('Press Enter'); secret = randint(1, 100)", ("Player", "")),
        ("secret = randint(int(input('From? ')), int(input('To? ')))", ("1", "100")),
        (
            "top = int(input('Largest? ')); secret = randint(int(input('Smallest? ')), top)",
            ("100", "1"),
        ),
        ("secret = randint(1, {'a': 9, 'b': 100}[input('Level a or b? ')])", ("b",)),
        ("secret = 1 + int(random() * 100)", ()),
    ],
)
def test_the_secret_is_the_number_that_moves_with_the_dice(start, opening):
    hiding = protocol(f"from random import *\n{start}{HIDES}", hidden_rounds.read)
    assert hiding.opening == opening
    assert sorted(hidden_rounds.HiddenPlay(hiding).starts) == list(range(1, 101))


def test_a_menu_is_no_guess():
    assert (
        protocol("while int(input('1, 2 or 3? ')) not in (1, 2, 3): pass", hidden_rounds.read)
        is None
    )


def test_the_guess_is_the_number_that_the_keys_move_both_ways():
    search = protocol("low, high = 1, 100" + SEARCHES, searching.read)
    assert (search.spot, [*search.keys.values()]) == ("guess", [("+",), ("-",), ("=",)])
    assert search.play(37).guesses == [50, 25, 37]


def test_an_opening_never_answers_a_guess():
    broken = "low, high = 1, 100" + SEARCHES.replace("low = guess", "low == guess")
    assert protocol(broken, searching.read).opening == ()


def test_a_program_that_is_told_the_secret_is_watched():
    code = "mine, guess = int(input()), 0\nwhile guess != mine:\n    guess += 1\n    print(guess)"
    played = protocol(code, searching.read).play(4)
    assert (played.found, played.guesses) == (True, [1, 2, 3, 4])


STEERED = """
{start}
tries = 0
while True:
    {guess}
    tries += 1
    key = input(f"Is it {{guess}}? ")
    if key == "=": break
    if key == "+": {up}
    if key == "-": {down}
"""
ENDS, MOVES = "low, high = 1, 100", ("low = guess + 1", "high = guess - 1")


@pytest.mark.parametrize(
    ("start", "guess", "moves", "bounds"),
    [
        (ENDS, "guess = (low + high) // 2", MOVES, ("low", "high")),
        (ENDS, "width = high - low; guess = low + width // 2", MOVES, ("low", "high")),
        (
            "low, high = '1', '100'",
            "guess = (int(low) + int(high)) // 2",
            MOVES,
            ("low", "high"),
        ),
        (
            "left = list(range(1, 101))",
            "guess = left[len(left) // 2]",
            ("left = [n for n in left if n > guess]", "left = [n for n in left if n < guess]"),
            ("", ""),
        ),
        (
            "last, step = 50, 25",
            "guess = last; step = max(1, step * 2 // 3)",
            ("last = guess + step", "last = guess - step"),
            ("", ""),
        ),
    ],
)
def test_a_variable_has_its_role_for_every_secret(start, guess, moves, bounds):
    search = protocol(
        STEERED.format(start=start, guess=guess, up=moves[0], down=moves[1]), searching.read
    )
    tree, span = search.subject.program.tree, search.subject.span
    found = {roles_in(tree, span, search.play(secret)) for secret in range(1, 101)}
    assert found == {("guess", *bounds)}


def test_bounds_that_make_no_guess_variable_are_known_by_following_the_answers():
    code = STEERED.replace("{{guess}}", "{{(low + high) // 2}}").format(
        start=ENDS, guess="pass", up="low = (low + high) // 2", down="high = (low + high) // 2"
    )
    search = protocol(code, searching.read)
    tree, span = search.subject.program.tree, search.subject.span
    assert roles_in(tree, span, search.play(40)) == ("", "low", "high")
    assert roles_in(tree, span, search.play(2)) == ("", "", "high")
