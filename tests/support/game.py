"""Plays the page as a person would: by role and label."""

import re

from playwright.sync_api import expect

from support.classes import zipped

BUTTONS = {"L": "too low", "H": "too high", "C": "correct", "=": "correct"}


class Game:
    """The game in a page or in a frame."""

    def __init__(self, page):
        self.page = page
        self.status = page.get_by_role("status")
        self.field = page.get_by_label("Your guess")
        self.editor = page.get_by_label("Your code")
        self.bars = page.get_by_role("group", name="The funnel").get_by_role("listitem")

    def reaches(self, state, timeout=60_000):
        expect(self.page.locator("html")).to_have_attribute("data-state", state, timeout=timeout)
        return self

    def ready(self):
        return self.reaches("ready")

    def reload(self):
        self.page.reload()
        return self.ready()

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    def press(self, name):
        self.button(name).click()

    def says(self, text, timeout=15_000):
        expect(self.status).to_contain_text(text, timeout=timeout)

    def message(self):
        return " ".join(self.status.inner_text().split())

    def guess(self, *guesses):
        for guess in guesses:
            self.field.fill(str(guess))
            self.field.press("Enter")

    def answer(self, answers):
        for answer in answers:
            self.press(BUTTONS[answer])

    def question(self):
        asked = re.search(r"Is it (\S+)\?", self.message())
        return asked and int(asked[1].replace(",", ""))

    def answer_for(self, secret, lie_at=()):
        """Answer until the round is over, and return the guesses."""
        asked = []
        while (guess := self.question()) is not None:
            truth = "C" if guess == secret else "L" if guess < secret else "H"
            self.answer(("H" if truth == "L" else "L") if len(asked) in lie_at else truth)
            asked.append(guess)
        return asked

    def repeat_until_over(self, name):
        """Press an answer button for as long as it is there, all in one call to the page."""
        self.button(name).evaluate(
            "(button) => { while (button.checkVisibility()) button.click(); }"
        )

    def halve(self, low, high):
        """Find the computer's number by binary search, and return it."""
        while True:
            guess = (low + high) // 2
            self.guess(guess)
            if "You won" in (message := self.message()):
                return guess
            low, high = (guess + 1, high) if "Too low!" in message else (low, guess - 1)
            assert low <= high, message

    def drawer(self, name):
        """Open a folded section, and return it."""
        summary = self.page.locator("summary").filter(has_text=re.compile(f"^{name}"))
        section = summary.locator("..")
        if section.get_attribute("open") is None:
            summary.click()
        return section

    def record(self):
        return " ".join(self.drawer("Record").inner_text().split())

    def has_code(self, code):
        """Expect code that is short enough for the editor to draw it all."""
        lines = [re.compile(f"^{re.escape(line)}$") for line in code.split("\n")]
        expect(self.editor.locator("> div")).to_have_text(lines)

    def run(self, code):
        self.editor.fill(code)
        self.press("Run")

    def check(self, code, words):
        self.editor.fill(code)
        self.press("Check")
        self.says(words, timeout=60_000)

    def send(self, *lines):
        for line in lines:
            self.page.get_by_label("Your input").fill(str(line))
            self.page.get_by_label("Your input").press("Enter")

    def prints(self, text):
        expect(self.page.get_by_role("log")).to_contain_text(text, timeout=60_000)

    def hand_in(self, files, name="class.zip"):
        contents = files if isinstance(files, bytes) else zipped(files)
        upload = {"name": name, "mimeType": "application/zip", "buffer": contents}
        self.page.get_by_label("Submissions").set_input_files(upload)

    def run_python(self, code):
        """Run code in the page's own Python."""
        self.page.evaluate(
            """(code) => document.head.append(
              Object.assign(document.createElement("script"), { type: "py", text: code }))""",
            code,
        )

    def alerts(self):
        return " ".join(self.page.get_by_role("alert").all_inner_texts()).strip()
