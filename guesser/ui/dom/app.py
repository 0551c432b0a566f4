"""Starts the page, and swaps activities when the settings change."""

import gc
import json

from pyscript import document, window

from guesser.logic.settings import Settings
from guesser.ui.dom import events, settings_view
from guesser.ui.dom.browser import by_id, copy, listen, notify, scripts, site
from guesser.ui.dom.course import Course
from guesser.ui.dom.extras import extras_missing, load_extras
from guesser.ui.dom.record_view import draw_record
from guesser.ui.dom.view import View
from guesser.ui.messages import page
from guesser.ui.options import Values, doubled, fewest_values, halved, read_settings


async def start() -> None:
    """Read the address, open its activity, and declare the page ready."""
    given = json.loads(window.JSON.stringify(scripts.given))
    settings, problems = read_settings(given, site["defaults"])
    for problem in problems:
        notify(page.ignored(problem))
    if (scripts.earlyMode or settings.mode) == "lab":
        await load_extras()
    if scripts.earlyMode:  # a link was clicked while Python was loading
        settings = _in_mode(settings, scripts.earlyMode)
        settings_view.write_address(fewest_values(settings, site["defaults"]))
    events.connect(App(settings).find_action)
    gc.freeze()  # what start-up made is here to stay, so the collector need never look at it
    gc.enable()
    document.documentElement.dataset.state = "ready"
    window.dispatchEvent(window.Event.new("guesser:ready"))


def _in_mode(settings: Settings, mode: str) -> Settings:
    """Return the settings for another activity, keeping whichever suit it."""
    values = fewest_values(settings, site["defaults"])
    return read_settings({**values, "mode": mode}, site["defaults"])[0]


def _view_for(mode: str) -> type[View]:
    """Return a mode's view. Each is imported only when opened, to keep start-up short."""
    match mode:
        case "player":
            from guesser.ui.dom.player_view import PlayerView

            return PlayerView
        case "computer":
            from guesser.ui.dom.computer_view import ComputerView

            return ComputerView
        case "compare":
            from guesser.ui.dom.compare_view import CompareView

            return CompareView
        case _:
            from guesser.ui.dom.lab_view import LabView

            return LabView


class App:
    """The activity in play, and the actions that are there in every activity."""

    def __init__(self, settings: Settings) -> None:
        self._course = Course()
        self._wanted = settings
        self._view = self._open(settings)
        self._actions: dict[str, events.Action] = {
            "mode": lambda mode: self._change(_in_mode(self._view.settings, mode)),
            "apply": self._apply_form,
            "double": lambda: self._change(doubled(self._view.settings)),
            "halve": lambda: self._change(halved(self._view.settings)),
            "copy": copy,
            "share": self._share,
            "download": self._download,
        }
        listen("storage", self._on_change_in_another_tab)

    def find_action(self, name: str) -> events.Action | None:
        return self._view.actions.get(name) or self._actions.get(name)

    def _open(self, settings: Settings) -> View:
        """Lay the page out for these settings, and draw their activity."""
        scripts.dress(settings.mode, settings.embed, str(settings.min), str(settings.max))
        by_id("card").removeAttribute("data-over")
        settings_view.show_settings(settings)
        return _view_for(settings.mode)(settings, self._course)

    def _change(self, settings: Settings) -> None:
        """Go over to other settings. A round in progress is kept, and resumes on coming back."""
        self._wanted = settings
        if settings.mode == "lab" and extras_missing():
            events.perform(self._change_once_loaded)
            return
        self._view.close()
        by_id("notices").replaceChildren()
        self._view = self._open(settings)
        settings_view.write_address(self._values())
        if by_id("share").open:
            events.perform(self._share)

    async def _change_once_loaded(self) -> None:
        await load_extras()
        self._change(self._wanted)

    def _values(self) -> Values:
        return fewest_values(self._view.settings, site["defaults"])

    def _apply_form(self) -> None:
        """Play with the form's settings, or leave everything as it is and say why not."""
        values = {**self._values(), **settings_view.edited_values(self._view.settings)}
        settings, problems = read_settings(values, site["defaults"])
        if problems:
            settings_view.show_problems(problems)
            return
        self._change(settings)
        by_id("settings").open = False
        by_id("card").focus()

    def _on_change_in_another_tab(self, _event: object) -> None:
        self._course.record.refresh()
        draw_record(self._course.record, self._view.settings)

    async def _share(self) -> None:
        await load_extras()
        from guesser.ui.dom.share_view import draw_share

        await draw_share(self._view.settings)

    async def _download(self, form: str) -> None:
        from guesser.ui.dom.share_view import download

        await download(form, self._view.settings)
