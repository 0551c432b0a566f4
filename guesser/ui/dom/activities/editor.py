"""The lab's editor and its draft. Whatever replaces the code can be undone."""

from pyscript import document

from guesser.grading.report import MAX_CODE
from guesser.ui import saving
from guesser.ui.dom.browser import Markup, button, by_id, element, fill, focus, offer_download
from guesser.ui.dom.events import Action
from guesser.ui.dom.progress import Progress
from guesser.ui.dom.storage import Slot
from guesser.ui.language import _

_MIN_ROWS, _MAX_ROWS = 12, 2000


class Editor:
    """Saves at every key, and follows what other tabs save."""

    def __init__(self, progress: Progress, starter: str) -> None:
        warning = _("The saved draft cannot be read.")
        self._draft = Slot(progress.lasting, "draft", saving.decode_draft, warning)
        self._set_aside = progress.set_aside
        self._starter = starter
        self._notices: list[Markup] = []
        self._field = by_id("code")
        stored = self._draft.load()
        self._saved = not self._draft.locked and (stored is None or progress.lasting.lasting)
        self._field.value = stored or self._field.value or starter
        self._field.disabled = by_id("reset").disabled = False
        self.actions: dict[str, Action] = {
            "edit": self._edited,
            "new-line": self._new_line,
            "reset": self._reset,
            "swap-code": self._swap,
            "stored in another tab": self._follow_other_tab,
            "save-anyway": self._save_anyway,
            "download-code": lambda: offer_download("find.py", self.code.encode(errors="replace")),
        }
        self._draw()

    @property
    def code(self) -> str:
        return str(self._field.value)

    def _edited(self) -> None:
        """Save, unless this tab has slept through newer work in another."""
        if self._follow_other_tab():
            return
        if self._set_aside.get("by") == "tab":  # going on with the newer code settles the matter
            self._set_aside.clear()
        self._save()

    def _save(self) -> None:
        saved = self._draft.save(saving.dump(code=self.code))
        if saved and not self._saved:  # the notices about storage no longer hold
            fill(by_id("notices"))
        self._saved = saved
        self._draw()

    def _follow_other_tab(self) -> bool:
        """Show what another tab has saved, and tell whether there was any such thing."""
        newer = self._draft.load()
        if newer is None or newer == self.code:
            return False
        if self._set_aside.get("by") != "tab":  # keep this tab's own, not each step of the other's
            self._set_aside.update(code=self.code, by="tab")
        self._field.value = newer
        self._draw()
        return True

    def _reset(self) -> None:
        if self.code != self._starter:
            self._replace(self._starter, "reset")

    def _swap(self) -> None:
        self._replace(self._set_aside["code"], "swap")

    def _replace(self, code: str, by: str) -> None:
        """Put other code in the editor, and set its own aside."""
        self._set_aside.update(code=self.code, by=by)
        self._field.value = code
        self._save()
        focus(self._field)

    def _save_anyway(self) -> None:
        self._draft.unlock()
        self._save()
        focus(self._field)

    def _draw(self) -> None:
        """Grow the editor to fit its text, so that the numbers beside it never have to scroll."""
        code = self.code[:MAX_CODE]
        lines = min(code.count("\n") + 1, _MAX_ROWS)
        self._field.rows = max(lines, _MIN_ROWS)
        by_id("line-numbers").textContent = "\n".join(map(str, range(1, lines + 1)))
        by_id("code-on-paper").textContent = self.code
        notices = [self._warning(), self._way_back()]
        if notices != self._notices:  # or a screen reader would hear them at every key
            self._notices = notices
            fill(by_id("draft-notices"), *notices)

    def _warning(self) -> Markup:
        """Describe what to say, and to offer, if the code is not being saved."""
        if self._saved:
            return ""
        offers = [button(_("Download my code"), "download-code")]
        if self._draft.locked:
            offers.append(button(_("Save this code from now on"), "save-anyway"))
        return element("p", "notice", _("Your code is not being saved."), *offers)

    def _way_back(self) -> Markup:
        """Describe the offer to bring back the code that was set aside, if there is any."""
        if self._set_aside.get("code", self._starter) == self._starter:
            return ""
        said, label = {
            "reset": (_("Your code from before Reset is not lost."), _("Undo Reset")),
            "tab": (_("This is the newer code from another tab."), _("Bring my older code back")),
            "swap": (_("Your earlier code is back."), _("Bring the other code back")),
        }[self._set_aside["by"]]
        return element("p", "notice calm", said, button(label, "swap-code"))

    def _new_line(self) -> None:
        """Start a line with the indent of the one before, and more after a colon."""
        # The browser counts the cursor's place in UTF-16 units, of two bytes each.
        before = self._field.value.encode("utf-16-le", "replace")
        before = before[: 2 * self._field.selectionStart].decode("utf-16-le", "replace")
        line = before.rpartition("\n")[2]
        indent = line.removesuffix(line.lstrip())
        if line.rstrip().endswith(":"):
            indent += "\t" if "\t" in indent else "    "
        document.execCommand("insertText", False, "\n" + indent)  # unlike `value`, Ctrl+Z undoes it
