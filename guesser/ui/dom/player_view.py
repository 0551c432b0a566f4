"""The page while the player guesses."""

from guesser.logic.player_round import OutOfRangeError, PlayerRound
from guesser.logic.review import GuessReview, review_guess
from guesser.logic.session import new_player_round
from guesser.logic.settings import Settings
from guesser.ui.dom.browser import by_id, element, fill, focus, say, scripts
from guesser.ui.dom.course import Course
from guesser.ui.dom.round_view import RoundView
from guesser.ui.funnel import Bar
from guesser.ui.messages import player, review
from guesser.ui.parsing import InputError, parse_number
from guesser.ui.saving import decode_player_round


class PlayerView(RoundView[PlayerRound]):
    """A field for guesses, and a review when the round is over."""

    def __init__(self, settings: Settings, course: Course) -> None:
        super().__init__(settings, course, new_player_round, decode_player_round)
        self._reviews: list[GuessReview] = []
        self.first_control = self._field = by_id("guess")
        # A phone's number pad has no minus.
        self._field.inputMode = "text" if settings.min < 0 else "numeric"
        self.actions["guess"] = self._submit
        self.actions["give-up"] = lambda: self.play(self.session.round.give_up())
        by_id("task").textContent = player.task(self.session.round)
        self.draw()
        self._answer_early_guesses()

    def _answer_early_guesses(self) -> None:
        """Take the guesses that were submitted while Python was loading."""
        early = list(scripts.earlyGuesses.splice(0))
        if early and self.session.round.over:
            self.play_again()
        for text in early:
            if not self._guess(text) and not self._field.value:
                self._field.value = text

    def _submit(self) -> None:
        """Take the guess in the field. One that is refused stays there, to be mended."""
        if self.session.round.over:
            return
        if self._guess(self._field.value):
            self._field.value = ""
        if not self.session.round.over:
            focus(self._field)
            self._field.select()

    def _guess(self, text: str) -> bool:
        """Play a typed guess, and tell whether it counted."""
        try:
            number = parse_number(text)
            self.play(self.session.round.guess(number))
        except InputError as error:
            say(player.not_counted(str(error)))
        except OutOfRangeError:
            say(player.not_counted(player.out_of_range(number, self.settings.span)))
        else:
            return True
        return False

    def play_again(self) -> None:
        self._field.value = ""
        super().play_again()

    def draw(self) -> None:
        """Show the round as it stands."""
        super().draw()
        round_ = self.session.round
        say(player.status(round_))
        del self._reviews[len(round_.moves) :]
        self.funnel.draw(round_.moves, self._review)
        paragraphs = review.afterword(round_, self._reviews) if round_.over else []
        fill(by_id("afterword"), *(element("p", "", text) for text in paragraphs))
        ruled_out = [i for i, guess in enumerate(self._reviews) if guess.ruled_out]
        self.funnel.flag(ruled_out if round_.over else [], review.RULED_OUT)

    def _review(self, index: int, bar: Bar) -> str:
        """Review a guess as it is drawn. The style sheet hides the note until the round is over."""
        round_ = self.session.round
        self._reviews.append(review_guess(round_, bar.before[0].span, round_.moves[index]))
        return review.note(self._reviews[-1])
