"""The lab: an editor, a Run button and a report. The code itself runs in a sandbox."""

import shutil
from functools import cache
from pathlib import Path
from typing import Any

from pyscript import document, js_import
from pyscript.ffi import to_js

from guesser.lab.report import MAX_CODE, SECONDS_UNTIL_KILLED, Report, from_json, job
from guesser.logic.settings import Settings
from guesser.ui import saving
from guesser.ui.dom import events
from guesser.ui.dom.browser import by_id, element, fill, say, scripts, site, table
from guesser.ui.dom.course import Course
from guesser.ui.dom.extras import ARCHIVE
from guesser.ui.dom.funnel_view import FunnelView
from guesser.ui.dom.storage import Slot
from guesser.ui.dom.view import View
from guesser.ui.messages import lab

_MIN_ROWS, _MAX_ROWS = 12, 2000


@cache
def _archives() -> dict[str, list[bytes]]:
    """Return this package as zip files, for the sandbox's Python."""
    if site["kind"] == "checkout":
        sources = Path(shutil.make_archive("sources", "zip", base_dir="guesser"))
        return {"sources": [sources.read_bytes()]}
    return {"tables": [Path("guesser.zip").read_bytes(), ARCHIVE.read_bytes()]}


class LabView(View):
    """Each run gets a Python of its own, so that one run cannot spoil the next."""

    def __init__(self, settings: Settings, course: Course) -> None:
        super().__init__(settings, course)
        self._sandbox: Any = None
        self._running = self._closed = False
        self._draft = Slot(course.lasting, "draft", saving.decode_draft)
        self._editor = by_id("code")
        self._editor.value = self._draft.load() or self._editor.value or lab.STARTER
        self._editor.disabled = by_id("run").disabled = False
        self.actions = {"run": self._run, "edit": self._edited, "new-line": self._new_line}
        by_id("task").textContent = lab.task(settings.span)
        say(lab.WELCOME)
        self._clear_report()
        self._number_lines()
        events.perform(self._warm_up)

    def close(self) -> None:
        self._closed = True
        if self._sandbox:
            self._sandbox.close()

    def _edited(self) -> None:
        self._draft.save(saving.dump(code=self._editor.value))
        self._number_lines()

    def _number_lines(self) -> None:
        """Grow the editor to fit its text, so that the numbers beside it never have to scroll."""
        lines = min(self._editor.value[:MAX_CODE].count("\n") + 1, _MAX_ROWS)
        self._editor.rows = max(lines, _MIN_ROWS)
        by_id("line-numbers").textContent = "\n".join(map(str, range(1, lines + 1)))

    def _new_line(self) -> None:
        """Start a line with the indent of the one before, and more after a colon."""
        # The browser counts the cursor's place in UTF-16 units, of two bytes each.
        before = self._editor.value.encode("utf-16-le", "replace")[
            : 2 * self._editor.selectionStart
        ]
        line = before.decode("utf-16-le", "replace").rpartition("\n")[2]
        indent = line.removesuffix(line.lstrip())
        if line.rstrip().endswith(":"):
            indent += "\t" if "\t" in indent else "    "
        document.execCommand("insertText", False, "\n" + indent)  # unlike `value`, Ctrl+Z undoes it

    async def _warm_up(self) -> None:
        """Have a sandbox start, unless there is one."""
        (module,) = await js_import(scripts.url(f"{site['app']}static/js/sandbox.js"))
        if not self._sandbox and not self._closed:
            self._sandbox = module.Sandbox.new(to_js(_archives()))

    async def _run(self) -> None:
        """Grade the code in the editor."""
        if self._running:
            return
        self._running = True
        settings, code = self.settings, self._editor.value
        say(lab.RUNNING)
        self._clear_report()
        try:
            await self._warm_up()
            wanted = job(code, settings.min, settings.max, settings.random_seed)
            reply = await self._sandbox.run(wanted, SECONDS_UNTIL_KILLED)
        except Exception as error:
            if not self._closed:
                say(lab.cannot_start(getattr(error, "message", str(error))))
            return
        finally:
            self._sandbox, self._running = None, False
        if self._closed:
            return
        report = from_json(reply or "")
        if report:
            self._draw(report)
        else:
            say(lab.KILLED if reply is None else lab.CRASHED)
        score = lab.score(report, settings.span) if report else 0
        self.course.report(score, settings, code=code[:MAX_CODE])
        self.course.commit()
        await self._warm_up()

    def _clear_report(self) -> None:
        by_id("report").replaceChildren()
        by_id("lab-funnel").hidden = True

    def _draw(self, report: Report) -> None:
        """Show a report."""
        span = self.settings.span
        say(lab.status(report, span))
        parts = [element("p", "notice", remark) for remark in lab.remarks(report, span)]
        if report.counts:
            parts.append(table(lab.costs_table(report, span)))
        if report.printed:
            parts.append(element("h2", "", lab.printed_heading(report)))
            parts.append(element("pre", "", lab.printed(report)))
        if report.failure and report.failure.guesses:
            parts.append(element("h2", "", lab.guesses_heading(report.failure)))
            FunnelView(by_id("lab-bars"), span).draw(lab.failing_moves(report.failure))
            by_id("lab-funnel").hidden = False
        fill(by_id("report"), *parts)
