"""Reads the catalogues, for the terminal and for a build. language.js does so for the page."""

import json
import re

from guesser.ui import language
from guesser.ui.language import Entries


def compact(code: str) -> str:
    """Return a catalogue's finished entries, each part on one line, with no comments."""
    text = (language.FOLDER / f"{code}.po").read_text("utf-8-sig").replace('"\n"', "")
    blocks = [
        "\n".join(re.findall(r"(?m)^msg(?:id|str|str\[\d\]) .*", block))
        for index, block in enumerate(re.split(r"\n\s*\n", text))
        if not (index and re.search(r'(?m)^#,.*fuzzy|^msgstr\S* ""$', block))
    ]
    return "\n\n".join(filter(None, blocks)) + "\n"


def entries(code: str) -> Entries:
    """Return the forms of each sentence in a language. English needs none."""
    blocks = compact(code).split("\n\n") if code != "en" else []
    parts = [[json.loads(text) for text in re.findall(r'(?m)^\S+ (".*")', each)] for each in blocks]
    return {sentence: forms for sentence, *forms in parts}


def names() -> dict[str, list[str]]:
    """Return each language's name for itself, and its offer, with English first."""
    codes = sorted(language.known, key=lambda code: (code != "en", code))
    catalogues = {code: language.Catalogue(entries(code)) for code in codes}
    return {
        code: [*map(each.gettext, (language.NAME, language.OFFER))]
        for code, each in catalogues.items()
    }
