"""The settings form and the address bar, which always show the set-up that is in play."""

from contextlib import suppress

from pyscript import window

from guesser.logic.settings import Settings
from guesser.ui.dom.bridge import JsObject, site
from guesser.ui.dom.browser import by_id, element, fill
from guesser.ui.options import OPTIONS, Problem, all_values, fewest_values, read_settings


def _fields() -> list[JsObject]:
    return list(by_id("settings").querySelectorAll("[name]"))


def show_settings(settings: Settings) -> None:
    values = all_values(settings)
    for field in _fields():
        field.value = values[field.name]
    _show_problems([])


def read_form(in_play: Settings) -> Settings | None:
    """Return the form's settings, or say why they cannot be used."""
    values = all_values(in_play)
    edited = {field.name: field.value for field in _fields() if field.value != values[field.name]}
    kept = fewest_values(in_play, site["defaults"])
    settings, problems = read_settings(kept | edited, site["defaults"])
    _show_problems(problems)
    return None if problems else settings


def _show_problems(problems: list[Problem]) -> None:
    """Say why the form was not applied, and mark the fields concerned."""
    notices = [element("p", "notice", problem.describe()) for problem in problems]
    fill(by_id("settings-problems"), *notices)
    for field in _fields():
        wrong = any(field.name in problem.names for problem in problems)
        field.ariaInvalid = "true" if wrong else "false"


def write_address(settings: Settings) -> None:
    """Put these settings in the address bar. Parameters that a course platform added stay."""
    url = window.URL.new(window.location.href)
    for name in list(url.searchParams.keys()):
        if name.lower() in OPTIONS:
            url.searchParams.delete(name)
    for name, text in fewest_values(settings, site["defaults"]).items():
        url.searchParams.set(name, text)
    with suppress(Exception):  # some sandboxes forbid it, and have no address bar anyway
        window.history.replaceState(None, "", url.href)
