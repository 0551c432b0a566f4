"""With a made-up catalogue, no word on the page is left in English."""

import json

from support.finds import KEEPS_THE_GUESS
from support.generated import catalogue
from support.pseudo import untranslated

USE_BRACKETS = """
import gettext, js
from guesser.ui import language

class Brackets(gettext.NullTranslations):
    def gettext(self, message): return f"«{message}»"
    def ngettext(self, one, many, count): return f"«{many}»"

language.catalogue = Brackets()
js.translating = True
"""

WORDS = """() => {
  const labels = [...document.querySelectorAll("[aria-label], [placeholder]")];
  for (const drawer of document.querySelectorAll("details")) drawer.open = true;
  const texts = labels.map((element) => element.ariaLabel ?? element.placeholder);
  return [document.title, document.body.innerText, ...texts].join(" ");
}"""


def test_all_that_the_page_says_is_translated(visit, host, url):
    sentences = {m.id: f"«{m.id}»" for m in catalogue() if m.id and not m.pluralizable}
    block = f'id="site">{{"catalogue": {json.dumps(sentences)}, '.encode()
    page = "course/guesser/index.html"
    host.files[page] = host.files[page].replace(b'id="site">{', block)
    game = visit("mode=compare")
    game.run_python(USE_BRACKETS)
    game.page.wait_for_function("window.translating")

    def switch(name):
        game.page.get_by_role("link", name=name).click()

    def words():
        return untranslated(game.page.evaluate(WORDS))

    switch("You guess")
    game.guess(50, "x")
    assert words() == []
    game.press("Give up")
    assert words() == []
    switch("Computer guesses")
    game.press("Show arithmetic")
    game.answer("LHHHHH")
    assert words() == []
    switch("Compare")
    assert words() == []
    switch("Lab")
    game.run(KEEPS_THE_GUESS)
    game.says("99 of 100", timeout=60_000)
    assert words() == []
