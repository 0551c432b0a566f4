"""Has a class checked, with a sandbox for each core."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from pyscript import window

from guesser.homework.marking.marks import Mark, mark_all
from guesser.homework.sentences import Sentence
from guesser.ui.dom.activities.lab.sandbox import Sandbox
from guesser.ui.dom.activities.mark.batch import Batch

_MOST_SANDBOXES = 4  # each is a whole Python


class Checking:
    """Marks whoever is waiting, until it is halted. A sandbox starts only when it is needed."""

    def __init__(self, batch: Batch) -> None:
        cores = min(window.navigator.hardwareConcurrency or 1, _MOST_SANDBOXES)
        self._batch = batch
        self._sandboxes = [Sandbox() for _each in range(cores)]
        self._work: asyncio.Future[None] | None = None

    @property
    def is_busy(self) -> bool:
        return self._work is not None

    async def warm_up(self) -> None:
        for sandbox in self._sandboxes:
            with suppress(Exception):  # marking tries again, and then says what is wrong
                await sandbox.start()

    def start(
        self, done: Callable[[Mark], None], ended: Callable[[Exception | None], None]
    ) -> None:
        async def work() -> None:
            batch, problem = self._batch, None
            judges = [partial(batch.judge, partial(_ask, each)) for each in self._sandboxes]
            try:
                await mark_all(batch.waiting, batch.settings.assignment, judges, done)
            except Exception as error:
                problem = error
            self._work = None
            ended(problem)

        self.halt()
        self._work = asyncio.ensure_future(work()) if self._batch.waiting else None

    def halt(self) -> None:
        if self._work:
            self._work.cancel()
        self._work = None

    def close(self) -> None:
        self.halt()
        for sandbox in self._sandboxes:
            sandbox.stop()


async def _ask(sandbox: Sandbox, job: str) -> str | Sentence:
    if (reply := await sandbox.ask(job)) is None:
        raise asyncio.CancelledError
    return reply
