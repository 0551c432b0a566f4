import pytest
from playwright.sync_api import expect

from support.game import Game
from support.scenarios import check

RECORD = "guesser /course/guesser/ record"


def test_a_reload_keeps_the_round_and_records_a_win_once(visit):
    game = visit(f"max={10**20}")
    game.guess(10**19)
    before = game.message()
    assert game.reload().message() == before
    game = visit("mode=computer&strategy=random&max=1000000")
    game.answer("LH")
    question = game.question()
    assert game.reload().question() == question
    game.answer("C")
    game.reload().says("in 3 guesses")
    check(game.record(), ["1 round"], [])
    game.press("Undo")
    check(game.record(), ["no rounds"], [])


def test_what_format_1_stored_is_found_under_its_names(visit):
    game = visit("seed=7")
    game.page.evaluate("""() => {
      sessionStorage["guesser /course/guesser/ round -1 player 0 100 on binary fair 0 7"] =
        '{"version":1,"round":2,"moves":[{"guess":"9","answer":"low"}],"secret":"19","gave_up":false}';
      localStorage["guesser /course/guesser/ record"] =
        '{"version":1,"games":[{"settings":{"mode":"player"},"guesses":[5]}]}';
      localStorage["guesser /course/guesser/ draft"] = '{"version":1,"code":"mine"}';
    }""")
    game.reload().guess(19)
    check(game.record(), ["per round: 5, 2"], [])
    expect(visit("mode=lab").page.get_by_label("Your code")).to_have_value("mine")


def test_two_tabs_both_add_to_the_record_which_can_be_cleared(visit, context, url):
    first = visit("mode=computer")
    second = Game(context.new_page())
    second.page.goto(f"{url}index.html?mode=computer")
    second.ready().answer("LC")
    first.answer("C")
    check(second.reload().record(), ["2 rounds", "2, 1"], [])
    second.press("Clear the record")
    expect(first.drawer("Record")).to_contain_text("no rounds")
    check(first.reload().record(), ["no rounds"], [])


@pytest.mark.parametrize(("text", "why"), [("{oops", "damaged"), ('{"version":2}', "newer")])
def test_an_unreadable_record_is_left_alone(visit, text, why):
    game = visit("seed=7")
    game.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [RECORD, text])
    game.reload().guess(41)
    check(game.alerts(), ["record", why], [])
    check(game.record(), ["1 round", "this visit only"], [])
    assert game.page.evaluate("key => localStorage.getItem(key)", RECORD) == text


def test_full_storage_falls_back_on_memory(visit):
    game = visit("seed=7")
    game.page.evaluate("""() => {
      for (let size = 1 << 22; size; size >>= 1) {
        try { for (;;) localStorage[localStorage.length] = "x".repeat(size); } catch {}
      }
    }""")
    game.guess(41)
    game.press("Play again")
    game.guess(19)
    check(game.record(), ["2 rounds", "this visit only"], [])
