"""The lab: an editor, a Run button and a report. The code itself runs in a sandbox."""

import shutil
from functools import cache
from pathlib import Path
from typing import Any

from pyscript.ffi import to_js

from guesser.grading.report import MAX_CODE, SECONDS_UNTIL_KILLED, Report, from_json, job
from guesser.ui.dom import archives, events
from guesser.ui.dom.activities import View
from guesser.ui.dom.activities.editor import Editor
from guesser.ui.dom.activities.funnel import FunnelView
from guesser.ui.dom.bridge import bridge, opening, site
from guesser.ui.dom.browser import by_id, element, fill, say, table, write
from guesser.ui.language import _
from guesser.ui.messages import lab
from guesser.ui.messages.phrases import Message


@cache
def _archives() -> dict[str, list[bytes]]:
    """Return this package as zip files, for the sandbox's Python."""
    if opening.compiled:
        return {"tables": [archives.FIRST.read_bytes(), archives.EXTRAS.read_bytes()]}
    return {
        "sources": [Path(shutil.make_archive("sources", "zip", base_dir="guesser")).read_bytes()]
    }


class LabView(View):
    """Each run gets a Python of its own, so that one run cannot spoil the next."""

    typing_place = "code"

    def open(self) -> None:
        """Show the draft, and have a sandbox start."""
        self._sandbox: Any = None
        self._running = self._closed = False
        self._editor = Editor(self.progress, _(lab.STARTER))
        self.actions = self._editor.actions | {"run": self._run}
        by_id("run").disabled = False
        write("task", _("Write a guesser for {low} to {high}.", **vars(self.settings.span)))
        say(Message(_("Can your code find it?"), _("Edit find(), then run it on every secret.")))
        self._clear_report()
        events.perform(self._warm_up)

    def close(self) -> None:
        self._closed = True
        if self._sandbox:
            self._sandbox.close()

    async def _warm_up(self) -> None:
        """Have a sandbox start, unless there is one."""
        module = await bridge.load(f"{site['app']}static/js/page/sandbox.js")
        if not self._sandbox and not self._closed:
            self._sandbox = module.Sandbox.new(to_js(_archives()))

    async def _run(self) -> None:
        """Grade the code in the editor."""
        if self._running:
            return
        self._running = True
        settings, code = self.settings, self._editor.code
        say(Message(_("Running..."), _("Trying your code on each secret.")))
        self._clear_report()
        try:
            await self._warm_up()
            wanted = job(code, settings.min, settings.max, settings.random_seed)
            reply = await self._sandbox.run(wanted, SECONDS_UNTIL_KILLED)
        except Exception as error:
            if not self._closed:
                say(
                    Message(
                        _("The lab could not start."),
                        getattr(error, "message", str(error)),
                        "problem",
                    )
                )
            return
        finally:
            self._sandbox, self._running = None, False
        if self._closed:
            return
        report = from_json(reply or "")
        if report:
            self._draw(report)
        else:
            say(lab.no_report(reply))
        self.progress.report(report.score if report else 0, settings, code=code[:MAX_CODE])
        self.progress.commit()
        await self._warm_up()

    def _clear_report(self) -> None:
        by_id("report").replaceChildren()
        by_id("lab-funnel").hidden = True

    def _draw(self, report: Report) -> None:
        """Show a report."""
        span = self.settings.span
        say(lab.status(report))
        parts = [element("p", "notice", remark) for remark in lab.remarks(report, span)]
        if report.counts:
            parts.append(table(lab.costs_table(report, span)))
        if report.printed:
            heading, output = lab.printed(report)
            parts += [element("h2", "", heading), element("pre", "", output, translate="no")]
        if report.failure and report.failure.guesses:
            heading, moves = lab.failing_guesses(report.failure)
            parts.append(element("h2", "", heading))
            FunnelView(by_id("lab-bars"), span).draw(moves)
            by_id("lab-funnel").hidden = False
        fill(by_id("report"), *parts)
