"""From clicks and keys to named actions. A held key or a double click counts once."""

import asyncio
from collections.abc import Callable
from typing import Any

from pyscript import document

from guesser.ui.dom.browser import listen, notify
from guesser.ui.language import _

Action = Callable[..., object]

_running: set[asyncio.Future[None]] = set()  # asyncio holds its tasks only weakly


def perform(action: Action, *arguments: object) -> None:
    """Call an action, plain or async, so that no error in it goes unseen."""
    try:
        result = action(*arguments)
    except Exception as error:
        cause = f"{type(error).__name__}: {error}"
        notify(_("Sorry, that did not work ({cause}). Try reloading the page.", cause=cause))
        raise
    if asyncio.iscoroutine(result):
        task = asyncio.ensure_future(result)
        _running.add(task)
        task.add_done_callback(_running.discard)
        task.add_done_callback(lambda done: perform(done.result))  # which raises its error


def connect(find: Callable[[str], Action | None]) -> None:
    """Listen to the whole page, once. `find` gives the action for a name, if there is one now."""

    def act(name: object, *arguments: str) -> None:
        if isinstance(name, str) and (action := find(name)):
            perform(action, *arguments)

    def on_click(event: Any) -> None:
        control = event.target.closest("[data-action]")
        if not control or (control.tagName == "A" and (_modified(event) or event.shiftKey)):
            return
        event.preventDefault()
        if event.detail <= 1:  # the second click of a double click has a detail of 2
            value = control.getAttribute("data-value")
            act(control.dataset.action, *([value] if value else []))

    def on_key(event: Any) -> None:
        key, target = getattr(event, "key", ""), event.target  # autofill sends no key
        # Safari marks the Enter that confirms composed text only by this old key code.
        if not key or event.isComposing or event.keyCode == 229:
            return
        if key == "Enter" and target.hasAttribute("data-enter"):
            event.preventDefault()  # or it would go on to press whatever gets the focus
            command = _modified(event) and target.getAttribute("data-control-enter")
            if not event.repeat or target.tagName == "TEXTAREA":
                act(command or target.dataset.enter)
        elif target.matches("input, textarea, select") or _modified(event):
            return
        elif not event.repeat:
            act(f"key {key.lower()}")
        elif key == "Enter":
            event.preventDefault()

    def on_toggle(event: Any) -> None:
        if event.target.open:
            act(event.target.getAttribute("data-toggle"))

    listen("click", on_click)
    listen("keydown", on_key)
    listen("input", lambda event: act(event.target.getAttribute("data-input")))
    listen("toggle", on_toggle)
    listen("storage", lambda event: act("stored in another tab"))
    for button in document.querySelectorAll(".stage button"):
        button.disabled = False


def _modified(event: Any) -> bool:
    return bool(event.ctrlKey or event.metaKey or event.altKey)
