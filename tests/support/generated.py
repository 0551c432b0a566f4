"""The two files that are made from the sources. `python3 tests/run.py --update` writes them."""

import io
import re
from html.parser import HTMLParser
from pathlib import Path

from babel.messages import Catalog, extract, pofile

from guesser.publish.sources import browser_sources

ROOT = Path(__file__).parents[2]
KEYWORDS = {"_": None, "later": None, "ngettext": (1, 2)}
HEADER = (
    "# Every sentence of Guesser. `python3 tests/run.py --update` writes this from the sources."
)


class Markup(HTMLParser):
    """Finds the sentences of index.html where static/js/page/site.js does."""

    def __init__(self, html):
        super().__init__()
        self.sentences = []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.sentences += [v for name, v in attributes if name in ("aria-label", "placeholder")]

    def handle_data(self, text):
        if self.lasttag not in ("script", "kbd") and re.search("[A-Za-z]", text):
            self.sentences.append(text.strip())


def catalogue():
    """Return every sentence of the package, the scripts and the markup."""
    found = Catalog("Guesser", header_comment=HEADER, charset="utf-8", fuzzy=False)
    for method, pattern in [("python", "guesser/**/*.py"), ("javascript", "static/js/**/*.js")]:
        for file in sorted(ROOT.glob(pattern)):
            place = [(file.relative_to(ROOT).as_posix(), None)]
            options = {"parse_template_string": True}
            for _, text, *_ in extract.extract_from_file(method, file, KEYWORDS, options=options):
                found.add(text, locations=place)
    for text in Markup((ROOT / "index.html").read_text("utf-8")).sentences:
        found.add(text, locations=[("index.html", None)])
    return found


def template():
    """Return guesser.pot. It has no dates or line numbers, so it changes only with its words."""
    file = io.BytesIO()
    pofile.write_po(file, catalogue(), width=100, include_lineno=False)
    unfilled = "Project|Report|POT|PO-|Last|Language|Generated"
    return re.sub(f'(?m)^"({unfilled}).*\\\\n"\n', "", file.getvalue().decode()).rstrip() + "\n"


def config():
    """Return pyscript.toml with its list of files, which a checkout needs in order to be a site."""
    head = (ROOT / "pyscript.toml").read_text("utf-8").partition("[files]")[0]
    return head + "[files]\n" + "".join(f'"./{path}" = "./{path}"\n' for path in browser_sources())


GENERATED = {"guesser/locales/guesser.pot": template, "pyscript.toml": config}

if __name__ == "__main__":
    for path, make in GENERATED.items():
        (ROOT / path).write_text(make(), "utf-8", newline="\n")
