"""Filling in index.html, which is both the checkout's page and the template of every build."""

import json
import re
from html import escape
from typing import Any

Site = dict[str, Any]  # the JSON block in index.html: kind, defaults, and where the files are

_START = '<script type="py" src="main.py" config="pyscript.toml"></script>'
_UNUSED_PLUGINS = (
    "codemirror",
    "deprecations-manager",
    "donkey",
    "py-editor",
    "py-game",
    "py-terminal",
)


def fill(template: str, site: Site, head: str, footer: str) -> str:
    """Return the page for a site, with more markup in its head and its footer."""
    # With "<" escaped, no seed can end the script element.
    block = json.dumps(site).replace("<", "\\u003c")
    app = site["app"]
    page = template.replace('="static/', f'="{app}static/')
    page = page.replace(_START, _start_tags(site))
    page = page.replace("</head>", f"{head}\n</head>").replace("</footer>", f"{footer}\n</footer>")
    return re.sub(r'(?<=id="site">).*?(?=</script>)', lambda _: block, page, count=1, flags=re.S)


def _start_tags(site: Site) -> str:
    """Return the markup that starts Python. Its configuration is inline, so needs no download."""
    plugins = {"plugins": [f"!{name}" for name in _UNUSED_PLUGINS]}
    # No "packages" key: even an empty one makes PyScript ask for micropip.
    config = {
        "interpreter": f"./{site['pyodide']}pyodide.mjs",
        "files": {f"./{site['app']}guesser.zip": "./guesser.zip"},
        **plugins,
    }
    return (
        f'<script type="py" src="{site["app"]}main.py" config="{escape(json.dumps(config))}">'
        # PyScript loads its plugins for MicroPython as well, unless told not to.
        f"</script><mpy-config hidden>{json.dumps(plugins)}</mpy-config>"
    )
