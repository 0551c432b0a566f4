"""From settings to the four forms of `guesser.share`, for the page and the command line alike."""

import shlex

from guesser.share import links
from guesser.share.markup import SiteBlock
from guesser.share.scorm import scorm_package
from guesser.share.single_file import Packed, single_file
from guesser.text.language import _
from guesser.ui.activities import ACTIVITIES
from guesser.ui.options import all_values, fewest_values, overruled
from guesser.ui.settings import OWN, Settings

FILE_NAMES = {"html": "guesser.html", "scorm": "guesser-scorm.zip"}


def handed_out(settings: Settings) -> Settings:
    """Return what Share gives. An assignment has a title, so that students see nothing else."""
    mode = ACTIVITIES[settings.mode].hands_out
    title = settings.title or _(settings.assignment.sheet.name)
    return settings._replace(mode=mode, title=title) if mode else settings


def marking_command(settings: Settings) -> str:
    """Return the command that marks a class by this assignment, quoted for a Unix shell."""
    names = ["task", "min", "max", "seed", "title", *OWN, "lang"]
    values = fewest_values(settings._replace(mode="mark"))
    return shlex.join(
        ["guesser", "mark", "class.zip", *(f"--{n}={values[n]}" for n in names if n in values)]
    )


def link_and_snippet(address: str, settings: Settings) -> tuple[str, str]:
    """Return what opens, and what embeds, these settings, whatever the site's defaults become."""
    values = {name: all_values(settings)[name] for name in _used_by(settings)}
    embedded = links.link(address, values | {"embed": "1"})
    return links.link(address, values), links.snippet(embedded, _title(settings))


def _used_by(settings: Settings) -> list[str]:
    ends = [name for name in ("min", "max") if name not in overruled(settings)]
    return ["mode", *ends, *ACTIVITIES[settings.mode].uses, "title", "note", "embed", "lang"]


def described(settings: Settings) -> str:
    """Name an activity, with whichever of its settings are out of the ordinary."""
    unusual = fewest_values(settings).keys() & {*ACTIVITIES[settings.mode].uses}
    unusual -= {*OWN} - {"tries"}
    values = [f"{name}={text}" for name, text in all_values(settings).items() if name in unusual]
    return f"{_title(settings)} ({', '.join(values)})" if values else _title(settings)


def make_file(form: str, site: SiteBlock, packed: Packed, settings: Settings) -> bytes:
    """Return the offline HTML file, or the SCORM zip, which shows only the activity it scores."""
    if form == "scorm":
        unused = [
            site["catalogues"].replace("*", code)
            for code in site["languages"]
            if code != settings.lang
        ]
        unused += [] if ACTIVITIES[settings.mode].extra else site["extra"]
        packed = {path: data for path, data in packed.items() if path not in unused}
        site = site | {"files": {path: site["files"][path] for path in packed}}
        site = site | {"kind": "scorm", "defaults": fewest_values(settings._replace(embed=True))}
        return scorm_package(single_file(site, packed), _title(settings))
    site = site | {"kind": "file", "defaults": fewest_values(settings)}
    return single_file(site, packed).encode()


def _title(settings: Settings) -> str:
    activity = ACTIVITIES[settings.mode]
    span = settings.assignment.span if "task" in activity.uses else settings.span
    return settings.title or _(activity.title, **vars(span))
