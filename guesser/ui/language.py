"""Every sentence that a user sees comes through here, and so through gettext.

Write it whole, with a named place for each value. `guesser/locales/guesser.pot` lists them all.
"""

import gettext
import re
from pathlib import Path
from typing import NamedTuple

Entries = dict[str, list[str]]  # each English sentence's forms in a language; "" has the header
FOLDER = Path(__file__).parents[1] / "locales"


def later(sentence: str) -> str:
    """Mark a sentence in a table for the catalogue. Whoever takes it out passes it to `_`."""
    return sentence


# Translators: the name of your language, in itself. It stands in the menu of languages.
NAME = later("English")
# Translators: a short link that offers your language to someone who sees the page in another.
OFFER = later("In English")
# Translators: "rtl" if your language is written from right to left, and otherwise "ltr".
_DIRECTION = later("ltr")
# Translators: this number, with your signs between groups and before decimals.
_SAMPLE = later("1,000.5")


class Signs(NamedTuple):
    """How a language writes numbers."""

    group: str = ","
    point: str = "."


class Catalogue(gettext.NullTranslations):
    """The entries of a .po file. What they lack stays English."""

    def __init__(self, entries: Entries) -> None:
        super().__init__()
        self._entries = entries
        rule = re.search(r"plural=([^;\n]+)", "".join(entries.get("", [])))
        self._form = gettext.c2py(rule[1] if rule else "n != 1")

    def gettext(self, message: str) -> str:
        return self._entries[message][0] if message and message in self._entries else message

    def ngettext(self, one: str, many: str, count: int) -> str:
        if one in self._entries:
            return str(self._entries[one][self._form(count)])
        return one if count == 1 else many


# Which languages there are. The page has no such folder, and adds its own.
known = {"en"} | {
    file.stem for file in (FOLDER.iterdir() if FOLDER.is_dir() else []) if file.suffix == ".po"
}

code = "en"  # of the language in use
catalogue = gettext.NullTranslations()
signs = Signs()
_right_to_left = False


def use(new_code: str, entries: Entries) -> None:
    """Speak this language from now on."""
    global code, catalogue, signs, _right_to_left
    code, catalogue = new_code, Catalogue(entries) if entries else gettext.NullTranslations()
    signs = Signs(*re.findall(r"\D", catalogue.gettext(_SAMPLE)))
    _right_to_left = catalogue.gettext(_DIRECTION) == "rtl"


def _(sentence: str, /, **values: object) -> str:
    """Translate a sentence, and fill in its values.

    >>> _("Is it {guess}?", guess=1000)
    'Is it 1,000?'
    """
    return _filled(catalogue.gettext(sentence), values)


def ngettext(one: str, many: str, count: int, /, **values: object) -> str:
    """Translate a sentence whose form depends on a count, which fills the place {count}."""
    return _filled(catalogue.ngettext(one, many, count), values | {"count": count})


def number(value: int | str) -> str:
    """Write a whole number, or a decimal that is given in English, in the language's way."""
    english = value if isinstance(value, str) else f"{value:,}"
    return english.translate({ord(","): signs.group, ord("."): signs.point})


def _filled(sentence: str, values: dict[str, object]) -> str:
    shown = {name: number(v) if isinstance(v, int) else str(v) for name, v in values.items()}
    if _right_to_left:  # a minus, a path or a line of code must keep its own direction
        shown |= {
            name: f"\u2068{text}\u2069"
            for name, text in shown.items()
            if not re.fullmatch(r"\d[\d,.]*", text)
        }
    return sentence.format_map(shown)
