"""The self-contained site, put together in memory.

All files but index.html and its like go in two folders that are named after their contents.
So a page can never get files of two versions, whatever a cache has kept.
"""

import gzip
import hashlib
import json
from pathlib import PurePosixPath

from guesser.publish import Files
from guesser.publish.cache import digest
from guesser.publish.licences import notices
from guesser.publish.runtime.bytecode import archives
from guesser.publish.runtime.packages import node_modules, runtime_files, start_tags
from guesser.publish.runtime.scripts import EDITOR, shrunk
from guesser.publish.sources import page_files, with_plain_line_ends
from guesser.share.markup import SiteBlock, fill
from guesser.text import language
from guesser.text.language import translatable
from guesser.ui.options import fewest_values
from guesser.ui.settings import Settings
from guesser.ui.sharing import make_file

# Not from `mimetypes`, which on Windows can call a script text/plain.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".zip": "application/zip",
}

# What PyScript and Pyodide fetch one after another at every start. The page asks for all at once.
_FETCHED_EARLY = (".wasm", "stdlib.zip", "lock.json", "guesser.zip", "main.py")


def media_type(path: str) -> str:
    return _TYPES.get(PurePosixPath(path).suffix, "text/plain; charset=utf-8")


def _assets(settings: Settings) -> tuple[SiteBlock, Files]:
    """Return the files that the page loads, and the JSON block that says where they are."""
    modules = node_modules()
    compiled = archives(modules)
    runtime = runtime_files(modules) | {"pyodide/python_stdlib.zip": compiled["python_stdlib.zip"]}
    runtime = with_plain_line_ends(runtime)
    runtime_folder = f"runtime-{digest(runtime)}/"
    del compiled["python_stdlib.zip"]
    app = page_files() | compiled | {"licences.txt": notices(modules).encode()}
    for code in sorted(language.known - {"en"}):
        data = json.dumps(language.read(code), ensure_ascii=False, separators=(",", ":"))
        app[f"locales/{code}.json"] = data.encode()
    app = with_plain_line_ends(app)
    app |= shrunk(modules, app)
    defaults = fewest_values(settings)
    app_folder = f"app-{digest(app | {'also': json.dumps([defaults, runtime_folder]).encode()})}/"

    files = {runtime_folder + path: data for path, data in runtime.items()}
    files |= {app_folder + path: data for path, data in app.items()}
    site = {
        "kind": "site",
        "defaults": defaults,
        "app": app_folder,
        "catalogues": f"{app_folder}locales/*.json",
        "languages": language.names(),
        "pyscript": f"{runtime_folder}pyscript/core.js",
        "pyodide": f"{runtime_folder}pyodide/",
        "qr": f"{runtime_folder}uqr/index.mjs",
        "downloads": {path: len(files[path]) for path in files if path.endswith(_FETCHED_EARLY)},
        "files": {path: len(data) for path, data in files.items()},
        "extra": [app_folder + path for path in ("extras.zip", "sandbox.zip", EDITOR)],
        "start": start_tags(app_folder, f"{runtime_folder}pyodide/"),
    }
    return site, files


def build_site(settings: Settings) -> Files:
    """Return every file of the site, with these settings as its defaults."""
    site, files = _assets(settings)
    app = site["app"]
    modules = [p for p in files if p.endswith("js") and not p.startswith((app, site["qr"]))]
    head = [
        *(f'<link rel="modulepreload" href="{path}">' for path in modules),
        '<link rel="manifest" href="manifest.webmanifest">',
        f'<link rel="apple-touch-icon" href="{app}static/icon-192.png">',
    ]
    footer = f'<a href="{app}licences.txt">' + translatable("Licences") + "</a>"
    page = fill(files[f"{app}template.txt"].decode(), site, "\n".join(head), footer)
    files["manifest.webmanifest"] = _manifest(app)
    files[f"{app}files.json"] = _list_of(files)
    return files | {
        "index.html": page.encode(),
        "sw.js": files[f"{app}static/js/page/sw.js"],
        ".nojekyll": b"",
    }


def build_file(form: str, settings: Settings) -> bytes:
    """Return the single HTML file or the SCORM zip."""
    site, files = _assets(settings)
    packed = {path: gzip.compress(data, mtime=0) for path, data in files.items()}
    return make_file(form, site, packed, settings)


def _manifest(app: str) -> bytes:
    """Return what a browser needs in order to install the site as an app."""
    icons = [
        {"src": f"{app}static/icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png"}
        for size in (192, 512)
    ]
    manifest = {
        "name": "Guesser",
        "start_url": "./",
        "display": "standalone",
        "background_color": "#f3f2fb",
        "theme_color": "#4f46e5",
        "icons": icons,
    }
    return json.dumps(manifest, indent=2).encode()


def _list_of(files: Files) -> bytes:
    """Return the list of the files that the service worker must hold."""
    listed = {
        path: {
            "sha256": hashlib.sha256(data).hexdigest(),
            "size": len(data),
            "type": media_type(path),
        }
        for path, data in files.items()
    }
    return json.dumps(listed).encode()
