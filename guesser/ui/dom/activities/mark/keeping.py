"""A class on this device: its downloads and the checker's results, and a note of what they are."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, NamedTuple

from guesser.homework.marking.students import digest
from guesser.homework.sentences import CodeError, Sentence
from guesser.text.language import _
from guesser.ui import saving
from guesser.ui.dom.activities.mark.intake import Part, read_part
from guesser.ui.dom.bridge import JsObject, site
from guesser.ui.dom.browser import notify
from guesser.ui.dom.storage import Slot, Store
from guesser.ui.options import all_values, read_settings
from guesser.ui.settings import Settings

Ask = Callable[[str], Awaitable[str | Sentence]]  # has a sandbox do a job

_NAME = "class"


class Note(NamedTuple):
    """Which downloads make up the class, and how it is marked."""

    layouts: dict[str, str]  # by the number of each download, in the order of their coming
    settings: Settings
    answers: dict[str, str]


class Keeper:
    """Large things are in static/js/page/vault.js. The note is in the store, which tabs watch."""

    def __init__(self, vault: JsObject, store: Store) -> None:
        self._vault, self._store = vault, store
        self._replies: dict[str, str | Sentence] = {}
        self._items: JsObject = {}
        self.lasting = True

    def _slot(self) -> Slot[Note]:
        return Slot(self._store, _NAME, _decode_note, _("The kept class cannot be read."))

    def note(self) -> Note | None:
        return self._slot().load()

    async def parts(self, note: Note, known: list[Part]) -> list[Part]:
        """Return the downloads of a note. Those that this tab does not have are read again."""
        have = {part.number: part for part in known}
        if note.layouts.keys() - have.keys():
            self._items = await self._vault.everything()
        parts = []
        for number, layout in note.layouts.items():
            with suppress(CodeError):
                part = have.get(number) or await read_part(self._items.get(number), number, layout)
                parts.append(part if part.download.layout == layout else part.read_as(layout))
        if len(parts) < len(note.layouts):
            notify(_("The browser has lost some files of the kept class. Drop them here again."))
        return parts

    async def add(self, part: Part) -> None:
        self.lasting &= bool(await self._vault.put(part.number, part.picked))

    def write_note(self, parts: list[Part], settings: Settings, answers: dict[str, str]) -> None:
        if self.lasting and parts:
            (slot := self._slot()).load()
            layouts = {part.number: part.download.layout for part in parts}
            text = saving.dump(layouts=layouts, settings=all_values(settings), answers=answers)
            self.lasting = slot.save(text)

    async def reply(self, job: str, ask: Ask) -> str | Sentence:
        """Return the reply to a job, or why there is none. Only a new job is asked."""
        key = digest(site["app"], job)
        if not (reply := self._replies.get(key) or self._items.get(key)):
            reply = self._replies[key] = await ask(job)
            if isinstance(reply, str):  # else the device may be to blame: the next visit asks again
                self._stored = asyncio.ensure_future(self._vault.put(key, reply))
        return reply

    async def clear(self) -> None:
        self._store.remove(_NAME)
        self._replies, self._items, self.lasting = {}, {}, True
        await self._vault.clear()


def _decode_note(data: Any) -> Note:
    texts = [*data["layouts"].values(), *data["answers"].values()]
    saving.require(
        all(type(text) is str for text in texts) and all(map(str.isalnum, data["layouts"]))
    )
    return Note(data["layouts"], read_settings(data["settings"])[0], data["answers"])
