"""The lab: an editor, a Run button and a report. The code itself runs in a sandbox."""

import shutil
from functools import cache
from pathlib import Path
from typing import Any

from pyscript import document
from pyscript.ffi import to_js

from guesser.grading.report import MAX_CODE, SECONDS_UNTIL_KILLED, Report, from_json, job
from guesser.ui import saving
from guesser.ui.dom import archives, events
from guesser.ui.dom.activities import View
from guesser.ui.dom.activities.funnel import FunnelView
from guesser.ui.dom.bridge import bridge, opening, site
from guesser.ui.dom.browser import by_id, element, fill, say, table, write
from guesser.ui.dom.storage import Slot
from guesser.ui.language import _
from guesser.ui.messages import lab
from guesser.ui.messages.phrases import Message

_MIN_ROWS, _MAX_ROWS = 12, 2000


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

    def open(self) -> None:
        """Show the draft, and have a sandbox start."""
        self._sandbox: Any = None
        self._running = self._closed = False
        warning = _("The saved draft cannot be read.")
        self._draft = Slot(self.progress.lasting, "draft", saving.decode_draft, warning)
        self._editor = by_id("code")
        self._editor.value = self._draft.load() or self._editor.value or _(lab.STARTER)
        self._editor.disabled = by_id("run").disabled = False
        self.actions = {"run": self._run, "edit": self._edited, "new-line": self._new_line}
        write("task", _("Write a guesser for {low} to {high}.", **vars(self.settings.span)))
        say(Message(_("Can your code find it?"), _("Edit find(), then run it on every secret.")))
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
        before = self._editor.value.encode("utf-16-le", "replace")
        before = before[: 2 * self._editor.selectionStart].decode("utf-16-le", "replace")
        line = before.rpartition("\n")[2]
        indent = line.removesuffix(line.lstrip())
        if line.rstrip().endswith(":"):
            indent += "\t" if "\t" in indent else "    "
        document.execCommand("insertText", False, "\n" + indent)  # unlike `value`, Ctrl+Z undoes it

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
        settings, code = self.settings, self._editor.value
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
            parts += [element("h2", "", heading), element("pre", "", output)]
        if report.failure and report.failure.guesses:
            heading, moves = lab.failing_guesses(report.failure)
            parts.append(element("h2", "", heading))
            FunnelView(by_id("lab-bars"), span).draw(moves)
            by_id("lab-funnel").hidden = False
        fill(by_id("report"), *parts)
