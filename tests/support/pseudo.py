"""A made-up language that puts «brackets» round each sentence, to show up any that is missed."""

import gettext
import re


class Brackets(gettext.NullTranslations):
    def gettext(self, message):
        return f"«{message}»"

    def ngettext(self, one, many, count):
        return f"«{one if count == 1 else many}»"


def untranslated(text):
    """Return the words that stand outside all brackets."""
    while (shorter := re.sub("«[^«»]*»", " ", text)) != text:
        text = shorter
    return re.findall("[A-Za-z]{2,}", text)
