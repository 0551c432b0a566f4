"""Filling in index.html, which is both the checkout's page and the template of every build."""

import json
import re
from typing import Any

SiteBlock = dict[str, Any]  # the JSON block in index.html: kind, defaults, and where the files are


def fill(template: str, site: SiteBlock, head: str, footer: str) -> str:
    """Return the page for a site, with more markup in its head and its footer."""
    # With "<" escaped, no seed can end the script element.
    block = json.dumps(site).replace("<", "\\u003c")
    page = template.replace('="static/', f'="{site["app"]}static/')
    page = re.sub('<script type="py".*</script>', lambda _: site["start"], page)
    page = page.replace("</head>", f"{head}\n</head>").replace("</footer>", f"{footer}\n</footer>")
    return re.sub(r'(?<=id="site">).*?(?=</script>)', lambda _: block, page, count=1, flags=re.S)
