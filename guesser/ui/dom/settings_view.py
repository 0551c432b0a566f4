"""The settings form and the address bar, which always show the set-up that is in play."""

from contextlib import suppress

from pyscript import window

from guesser.logic.settings import Settings
from guesser.ui.dom.browser import Element, by_id, element, fill
from guesser.ui.options import OPTIONS, Problem, Values, all_values


def _fields() -> list[Element]:
    return list(by_id("settings").querySelectorAll("[name]"))


def show_settings(settings: Settings) -> None:
    """Fill in the form."""
    values = all_values(settings)
    for field in _fields():
        field.value = values[field.name]
    show_problems([])


def edited_values(settings: Settings) -> dict[str, str]:
    """Return those values in the form that differ from the settings in play."""
    values = all_values(settings)
    return {field.name: field.value for field in _fields() if field.value != values[field.name]}


def show_problems(problems: list[Problem]) -> None:
    """Say why the form was not applied, and mark the fields concerned."""
    notices = [element("p", "notice", problem.describe()) for problem in problems]
    fill(by_id("settings-problems"), *notices)
    for field in _fields():
        wrong = any(field.name in problem.names for problem in problems)
        field.ariaInvalid = "true" if wrong else "false"


def write_address(values: Values) -> None:
    """Put these settings in the address bar. Parameters that a course platform added stay."""
    url = window.URL.new(window.location.href)
    for name in list(url.searchParams.keys()):
        if name.lower() in OPTIONS:
            url.searchParams.delete(name)
    for name, text in values.items():
        url.searchParams.set(name, text)
    with suppress(Exception):  # some sandboxes forbid it, and have no address bar anyway
        window.history.replaceState(None, "", url.href)
