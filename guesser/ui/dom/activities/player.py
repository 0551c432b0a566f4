"""The page while the player guesses."""

from guesser.logic.player_round import PlayerRound
from guesser.theory.review import GuessReview, review_guess
from guesser.theory.rounds import new_player_round
from guesser.ui import saving
from guesser.ui.dom.activities.game import GameView
from guesser.ui.dom.bridge import opening
from guesser.ui.dom.browser import by_id, element, fill, focus, say, write
from guesser.ui.language import _
from guesser.ui.messages import player, review
from guesser.ui.messages.phrases import Message
from guesser.ui.parsing import InputError, parse_in_range


class PlayerView(GameView[PlayerRound]):
    """A field for guesses, and a review when the round is over."""

    new_round = staticmethod(new_player_round)
    dump = staticmethod(saving.dump_player_round)
    decode = staticmethod(saving.decode_player_round)
    first_control = "guess"

    def open(self) -> None:
        """Draw the round, and take the guesses that were submitted while Python was loading."""
        super().open()
        self._reviews: list[GuessReview] = []
        self._field = by_id("guess")
        self._field.inputMode = "text" if self.settings.min < 0 else "numeric"  # a pad has no minus
        self.actions["guess"] = self._submit
        self.actions["give-up"] = lambda: self.play(self.session.round.give_up())
        write("task", player.task(self.session.round))
        self.draw()
        if opening.typed and self.session.round.over:
            self.play_again()
        while opening.typed:
            if not self._guess(text := opening.typed.pop(0)) and not self._field.value:
                self._field.value = text

    def _submit(self) -> None:
        """Take the guess in the field. One that is refused stays there, to be mended."""
        if not self.session.round.over and self._guess(self._field.value):
            self._field.value = ""
        if not self.session.round.over:
            focus(self._field)
            self._field.select()

    def _guess(self, text: str) -> bool:
        """Play a typed guess, and tell whether it counted."""
        try:
            self.play(self.session.round.guess(parse_in_range(text, self.settings.span)))
        except InputError as error:
            say(Message(_("Not counted."), str(error), "problem"))
            return False
        return True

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
        self.funnel.flag(ruled_out if round_.over else [], _(review.RULED_OUT))

    def _review(self, index: int) -> str:
        """Review a guess as it is drawn. The style sheet hides the note until the round is over."""
        self._reviews.append(review_guess(self.session.round, index))
        return review.note(self._reviews[-1])

    def as_lines(self) -> list[str]:
        return [*review.player_review(self.session.round), str(player.status(self.session.round))]
