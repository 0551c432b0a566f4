"""The page while the computer guesses."""

from functools import partial

from guesser.logic.computer_round import ComputerRound
from guesser.logic.diagnosis import diagnose
from guesser.logic.rules import Answer, Move
from guesser.logic.session import new_computer_round
from guesser.logic.settings import Settings
from guesser.ui.dom.browser import by_id, fill, focus, say
from guesser.ui.dom.course import Course
from guesser.ui.dom.funnel_view import legend
from guesser.ui.dom.round_view import RoundView
from guesser.ui.messages import computer, page
from guesser.ui.messages import diagnosis as diagnosis_text
from guesser.ui.messages.phrases import statement
from guesser.ui.parsing import InputError, parse_answer, parse_revealed
from guesser.ui.saving import decode_computer_round


class ComputerView(RoundView[ComputerRound]):
    """Three answer buttons, Undo, and an offer to explain an accusation."""

    def __init__(self, settings: Settings, course: Course) -> None:
        super().__init__(settings, course, new_computer_round, decode_computer_round)
        self.first_control = by_id("low")
        self._working = ""  # the arithmetic behind the question on the page
        for answer in Answer:
            self.actions[answer.value] = partial(self._answer, answer)
        for key in "lhc=":
            self.actions[f"key {key}"] = partial(self._answer, parse_answer(key))
        self.actions["undo"] = self.actions["key u"] = self._undo
        self.actions["arithmetic"] = self._toggle_arithmetic
        self.actions["reveal"] = self._reveal
        by_id("task").textContent = computer.task(self.session.round)
        by_id("reveal-offer").textContent = diagnosis_text.OFFER
        fill(by_id("legend"), *legend(settings.lies))
        by_id("legend").hidden = not settings.lies
        self.draw()

    def _answer(self, answer: Answer) -> None:
        self.play(self.session.round.answer(answer))

    def _undo(self) -> None:
        """Take an answer back. If Undo has the focus, a second Enter must not be an answer."""
        focused = by_id("undo").matches(":focus")
        self.play(self.session.round.undo())
        if focused:
            focus(by_id("undo"))

    def _toggle_arithmetic(self) -> None:
        shown = by_id("card").toggleAttribute("data-arithmetic")
        by_id("show-arithmetic").ariaPressed = "true" if shown else "false"

    def _reveal(self) -> None:
        """Hear the real number, say what happened, and offer to go on."""
        round_ = self.session.round
        try:
            number = parse_revealed(by_id("number").value)
        except InputError as error:
            say(diagnosis_text.not_understood(str(error)))
            return
        diagnosis = diagnose(round_, number)
        say(diagnosis_text.explain(round_, number, diagnosis))
        self.funnel.flag(list(diagnosis.false), page.FALSE_ANSWER)
        by_id("go-on").hidden = not diagnosis.false
        if diagnosis.false:
            by_id("go-on").textContent = diagnosis_text.go_on(diagnosis)
            self.actions["go-on"] = lambda: self.play(round_.back_to(diagnosis.false[0]))

    def draw(self) -> None:
        """Show the round as it stands."""
        super().draw()
        round_ = self.session.round
        say(computer.status(round_))
        self.funnel.draw(round_.moves, self._note)
        self.funnel.flag(computer.lies_told(round_), page.FALSE_ANSWER)
        self._working = "" if round_.over else computer.arithmetic(round_)
        by_id("arithmetic").textContent = self._working
        # Not `disabled`, which would drop the focus after the last Undo.
        by_id("undo").ariaDisabled = "false" if round_.moves else "true"
        by_id("reveal").hidden = not round_.cheated
        if round_.cheated:
            by_id("number").value = ""
            by_id("go-on").hidden = True
        elif not round_.over:
            for answer in Answer:
                by_id(f"{answer.value}-label").textContent = statement(
                    Move(round_.question, answer)
                )

    def _note(self, index: int, _bar: object) -> str:
        """Return the arithmetic behind a move. Only a resumed round has to work it out again."""
        return self._working or computer.arithmetic(self.session.round.back_to(index))
