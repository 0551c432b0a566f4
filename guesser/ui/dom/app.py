"""The shell: it starts the page, and swaps activities. It knows none of them by name."""

import gc
from importlib import import_module

from pyscript import document, window

from guesser.logic.settings import Settings
from guesser.ui.activities import ACTIVITIES
from guesser.ui.dom import events, settings_form
from guesser.ui.dom.activities import View
from guesser.ui.dom.archives import extras_missing, load_extras
from guesser.ui.dom.bridge import bridge, opening, site
from guesser.ui.dom.browser import by_id, copy, notify
from guesser.ui.dom.progress import Progress
from guesser.ui.language import _
from guesser.ui.options import Values, fewest_values, read_settings


async def start() -> None:
    """Read the address, open its activity, and declare the page ready."""
    settings, problems = read_settings(opening.given, site["defaults"])
    for problem in problems:
        notify(_("Ignored in the address: {problem}", problem=problem.describe()))
    if opening.mode:
        settings = _changed(settings, {"mode": opening.mode})
        settings_form.write_address(settings)
    if ACTIVITIES[settings.mode].extra:
        await load_extras()
    events.connect(App(settings).find_action)
    gc.freeze()  # what start-up made is here to stay, so the collector need never look at it
    gc.enable()
    document.documentElement.dataset.state = "ready"
    window.dispatchEvent(window.Event.new("guesser:ready"))


def _changed(settings: Settings, values: Values) -> Settings:
    """Return the settings with these values, keeping whichever others go with them."""
    kept = fewest_values(settings, site["defaults"])
    return read_settings({**kept, **values}, site["defaults"])[0]


class App:
    """The activity in play, and the actions that are there in every activity."""

    def __init__(self, settings: Settings) -> None:
        self._progress = Progress()
        self._wanted = settings
        self._view = self._open(settings)
        self._actions: dict[str, events.Action] = {
            "mode": lambda mode: self._change(_changed(self._view.settings, {"mode": mode})),
            "apply": self._apply_form,
            "copy": copy,
            "share": self._share,
        }

    def find_action(self, name: str) -> events.Action | None:
        return self._view.actions.get(name) or self._actions.get(name)

    def _open(self, settings: Settings) -> View:
        """Lay the page out, and draw the activity. Importing it only now keeps start-up short."""
        bridge.dress(settings.mode, settings.embed, str(settings.min), str(settings.max))
        by_id("card").removeAttribute("data-over")
        settings_form.show_settings(settings)
        module = import_module(f"guesser.ui.dom.activities.{settings.mode}")
        kind: type[View] = getattr(module, ACTIVITIES[settings.mode].view)
        return kind(settings, self._progress, self._change)

    def _change(self, settings: Settings) -> None:
        """Go over to other settings. A round in progress is kept, and resumes on coming back."""
        self._wanted = settings
        if ACTIVITIES[settings.mode].extra and extras_missing():
            events.perform(self._change_once_loaded)
            return
        self._view.close()
        by_id("notices").replaceChildren()
        self._view = self._open(settings)
        settings_form.write_address(settings)
        if by_id("share").open:
            events.perform(self._share)

    async def _change_once_loaded(self) -> None:
        await load_extras()
        self._change(self._wanted)

    def _apply_form(self) -> None:
        if settings := settings_form.read_form(self._view.settings):
            self._change(settings)
            by_id("settings").open = False
            by_id("card").focus()

    async def _share(self) -> None:
        await load_extras()
        from guesser.ui.dom.share_panel import download, draw_share

        self._actions["download"] = lambda form: download(form, self._view.settings)
        await draw_share(self._view.settings)
