"""The shell: it starts the page, and swaps activities. It knows none of them by name."""

import gc
from collections.abc import Callable
from importlib import import_module

from pyscript import document, window

from guesser.logic.settings import Settings
from guesser.ui.activities import ACTIVITIES
from guesser.ui.dom import events, settings_form
from guesser.ui.dom.activities import View
from guesser.ui.dom.address import History
from guesser.ui.dom.archives import extras_missing, load_extras
from guesser.ui.dom.bridge import bridge
from guesser.ui.dom.browser import by_id, copy, fill, focus, notify
from guesser.ui.dom.progress import Progress
from guesser.ui.language import _
from guesser.ui.options import Problem


async def start() -> None:
    """Read the address, open its activity, and declare the page ready."""
    history = History()
    settings, problems = history.read()
    if ACTIVITIES[settings.mode].extra:
        await load_extras()
        settings = history.read()[0]  # another may have been chosen meanwhile
    _report(problems)
    events.connect(App(history, settings).find_action)
    gc.freeze()  # what start-up made is here to stay, so the collector need never look at it
    gc.enable()
    document.documentElement.dataset.state = "ready"
    window.dispatchEvent(window.Event.new("guesser:ready"))


def _report(problems: list[Problem]) -> None:
    for problem in problems:
        notify(_("This part of the address is ignored. {problem}", problem=problem.describe()))


class App:
    """The activity in play, and the actions that are there in every activity."""

    def __init__(self, history: History, settings: Settings) -> None:
        self._history = history
        self._progress = Progress()
        self._wanted = settings
        self._view = self._open(settings)
        self._actions: dict[str, events.Action] = {
            "mode": self._choose,
            "back or forward": self._follow_history,
            "edit-settings": lambda: settings_form.keep_consistent(self._view.settings),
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
        fill(by_id("remark"))
        settings_form.show_settings(settings)
        module = import_module(f"guesser.ui.dom.activities.{settings.mode}")
        kind: type[View] = getattr(module, ACTIVITIES[settings.mode].view)
        return kind(settings, self._progress, self._change)

    def _swap(self, settings: Settings, then: Callable[[], None] = lambda: None) -> None:
        """Go over to other settings. A round in progress is kept, and resumes on coming back."""
        self._wanted = settings
        if ACTIVITIES[settings.mode].extra and extras_missing():
            events.perform(self._swap_once_loaded, settings, then)
            return
        self._view.close()
        fill(by_id("notices"))
        self._view = self._open(settings)
        then()
        if by_id("share").open:
            events.perform(self._share)

    async def _swap_once_loaded(self, settings: Settings, then: Callable[[], None]) -> None:
        await load_extras()
        if settings is self._wanted:
            self._swap(settings, then)

    def _change(self, settings: Settings) -> None:
        self._history.write(settings)
        self._swap(settings)

    def _choose(self, mode: str) -> None:
        """Open an activity from the menu, as a new entry of the history."""
        if mode == self._wanted.mode == self._view.settings.mode:  # else its download is to come
            self._take_focus()
            return
        settings = self._history.settings_for(mode, self._wanted)
        self._history.write(settings, new_entry=mode != self._wanted.mode)
        self._swap(settings, self._take_focus)

    def _follow_history(self) -> None:
        settings, problems = self._history.read()
        self._history.write(settings)  # so that a reload here knows the later entries' settings too
        self._swap(settings, lambda: _report(problems))

    def _apply_form(self) -> None:
        """Play with the form's settings. A seed is there to repeat a game, so it starts again."""
        if settings := settings_form.read_form(self._view.settings):
            self._change(settings)
            if settings.seed is not None:
                self._view.restart()
            by_id("settings").open = False
            by_id("task").scrollIntoView(block="nearest")
            self._take_focus()

    def _take_focus(self) -> None:
        focus(by_id("card"))
        focus(by_id(self._view.typing_place))  # which does nothing if that is hidden

    async def _share(self) -> None:
        await load_extras()
        from guesser.ui.dom.share_panel import download, draw_share

        self._actions["download"] = lambda form: download(form, self._view.settings)
        await draw_share(self._view.settings)
