"""Every sentence that a user sees comes through here, and so through gettext.

Write it whole, with a named place for each value. `guesser/locales/guesser.pot` lists them all.
"""

import gettext

catalogue = gettext.NullTranslations()  # English, the language of the source


def _(sentence: str, /, **values: object) -> str:
    """Translate a sentence, and fill in its values.

    >>> _("Is it {guess}?", guess=1000)
    'Is it 1,000?'
    """
    return _filled(catalogue.gettext(sentence), values)


def ngettext(one: str, many: str, count: int, /, **values: object) -> str:
    """Translate a sentence whose form depends on a count, which fills the place {count}."""
    return _filled(catalogue.ngettext(one, many, count), values | {"count": count})


def later(sentence: str) -> str:
    """Mark a sentence in a table for the catalogue. Whoever takes it out passes it to `_`."""
    return sentence


def _filled(sentence: str, values: dict[str, object]) -> str:
    numbers = {name: f"{value:,}" for name, value in values.items() if isinstance(value, int)}
    return sentence.format_map(values | numbers)
