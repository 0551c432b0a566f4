"""One question of a program that may be guessing: what can be answered, and where its guess is."""

from collections.abc import Hashable
from functools import cached_property

from guesser.homework.reading import keys, words
from guesser.homework.reading.hiding import met, with_line
from guesser.homework.reading.search_rounds import Keys, Search, Spot
from guesser.homework.reading.subject import NONSENSE, Lines, Subject
from guesser.homework.reading.text import Number, as_number, mentions
from guesser.homework.running.dice import Dice
from guesser.homework.running.terminal import Transcript

_MOST_FOLLOWED = 12  # answers that lead to a further question
_OTHER_DICE = 8  # under which an answer must steer a random guess the same way


class Question:
    """The question that follows an opening. A sheet may have `given` its keys."""

    def __init__(self, subject: Subject, opening: Lines, given: Keys | None) -> None:
        self.subject, self.opening, self.given = subject, opening, given
        self.run = subject.after(opening)
        self.turn = self.run.last
        self.screen = "\n".join(turn.text for turn in self.run.turns)
        own = keys.taken(subject, self.run)
        self.taken = [key for key in own if key and key.lower() not in words.COMMANDS]
        # The questions of the opening, but not its pauses: those may come before each guess.
        self._set_up = {t.place for t, line in zip(self.run.turns, opening, strict=False) if line}
        told = next((at for at in range(len(opening)) if self._is_the_secret(at)), -1)
        self._blank = Search(subject, opening, {}, -1, {self.turn.place}, set(), told=told)

    def _is_the_secret(self, at: int) -> bool:
        """Tell whether a line of the opening leaves the guess alone, and is compared with it."""
        subject, secret = self.subject, self.subject.at(37)
        if as_number(self.opening[at]) is None:
            return False
        run = subject.after(with_line(self.opening, at, secret))
        shown = {*subject.shown(run.last.text)} & {*subject.shown(self.turn.text)}
        shown -= {secret, *vars(subject.span).values(), 0, 1}
        if run.last.place != self.turn.place:
            return False
        turns = [*run.turns, *(subject.then(run, key).last for key in keys.taken(subject, run))]
        return any(shown & set(met(turn, secret).values()) for turn in turns)

    def after(self, answer: Lines, way: int = 0, dice: Dice | None = None) -> Transcript:
        """Return the run after an answer. A program that knows the secret is told one that fits."""
        secret = self.subject.span.high if way >= 0 else self.subject.span.low
        return self.subject.after([*self._blank.opening_for(secret), *answer], dice)

    def comes_again(self, answer: Lines) -> bool:
        """Tell whether an answer gets this question again, though maybe from another line."""
        run = self.after(answer)
        if run.last.place in (self.turn.place, ()):
            return bool(run.last.place)
        own, later = (keys.taken(self.subject, each) for each in (self.run, run))
        return len(own) > 2 and later == own

    def is_an_amount(self, answer: Lines) -> bool:
        """Tell whether an answer is a number, such as a top, that is no key of this question."""
        if as_number(answer[0]) is None or answer[0] in self.taken:
            return False
        return not self.taken or answer[0] not in keys.offered(self.subject, self.run, self.screen)

    def is_a_menu(self) -> bool:
        """Tell whether it takes numbers as keys, and shows no other that could be a guess."""
        subject, text = self.subject, self.turn.text
        own = {int(key) for key in keys.offered(subject, self.run, text) if key.isdecimal()}
        others = set(subject.shown(text)) - own - {subject.span.low, subject.span.high}
        return len(own) > 1 and not others and not subject.worked_out(text)

    def _leads_away(self, answer: Lines, way: int) -> bool:
        """Tell whether an answer leads to a question that takes none of this one's keys."""
        run = self.after(answer, way)
        later = keys.taken(self.subject, run) if run.last.place else self.taken
        return bool(self.taken) and {*self.taken}.isdisjoint(later)

    def only_waits(self) -> bool:
        """Tell whether it makes no difference what is typed."""
        lines = [*keys.offered(self.subject, self.run, self.turn.text), *keys.spoken(self.run)]
        lines += [*self.subject.written_keys[:12], NONSENSE, "y", "1", "h"]
        return not self.taken and len({keys.effect(self.after((line,))) for line in lines}) == 1

    @cached_property
    def answers(self) -> list[Lines]:
        """Every answer, the most fitting first. One that gets a further question is completed."""
        if self.given:
            return list(self.given.values())
        answers: list[Lines] = []
        unfinished: list[Lines] = [()]
        for start in unfinished:  # which grows, shortest first
            run, kinds = self.after(start), set[Hashable]()
            own = keys.taken(self.subject, run)
            lines = keys.choices(self.subject, run, run.last.text if start else self.screen)
            for line in filter(self.subject.may_be_a_key, lines):
                answers.append(answer := (*start, line))
                kind = keys.effect(self.after(answer)), line in own and line
                if kind not in kinds and len(unfinished) < _MOST_FOLLOWED and self._goes_on(answer):
                    unfinished.append(answer)
                kinds.add(kind)
        return sorted(answers, key=self._oddness)

    def _goes_on(self, answer: Lines) -> bool:
        """Tell whether an answer gets a further question, and not just the next guess."""
        after, shown = self.after(answer), self.subject.shown
        asked = {turn.place for turn in after.turns[len(self.opening) : -1]}
        is_new = after.last.place not in {(), *asked, *self._set_up}
        if len(answer) == 3 or self.is_an_amount(answer) or not is_new:
            return False
        if set(shown(after.last.text)) <= set(shown(self.turn.text)):
            return True
        return bool(self.taken) and not set(self.taken) & set(keys.taken(self.subject, after))

    def _oddness(self, answer: Lines) -> tuple[int, bool, bool]:
        """Rank an answer. The best is short, does not begin with a yes, and is in the question."""
        asked = self.after(answer[:-1]).last.text
        is_offered = mentions(asked, answer[-1]) if answer[-1] else words.asks_for_enter(asked)
        return len(answer), len(answer) > 1 and answer[0] in words.YES, not is_offered

    def searches(self) -> list[Search]:
        """Return one for each spot: the variables that are shown, the places, and the rest."""
        text, variables = self.turn.text, self.turn.variables
        names = [name for name, value in variables.items() if type(value) in (int, float)]
        numbers = self.subject.on_show(text)
        shown = [name for name in names if variables[name] in numbers]
        shown.sort(key=lambda name: text.rfind(str(variables[name])), reverse=True)
        spots: list[Spot] = [*shown, *([-1, -2, -3, -4, 0, 1] if self.subject.shown(text) else [])]
        unseen = [self._blank._replace(spot=n, hidden=True) for n in names if n not in shown]
        return [*(self._blank._replace(spot=spot) for spot in spots), *unseen]

    def steers(self, search: Search, answer: Lines, way: int) -> bool:
        """Tell whether an answer moves the guess up (1) or down (-1), whatever the dice."""
        moves: list[Number] = []
        for luck in range(_OTHER_DICE):
            run = self.after(answer, way, Dice(luck) if luck else None)
            if (move := self._move(search, answer, run)) is not None:
                moves.append(move * way)
            is_hopeless = moves[-1] < 0 if moves else not run.fault
            if is_hopeless or not any(turn.draws for turn in run.turns):
                break
        later = {turn.place for turn in self.after(answer).turns[len(self.opening) :]}
        restarts = later & self._set_up
        is_steered = bool(moves) and min(moves) >= 0 and max(moves) > 0
        return is_steered and not restarts and not self._leads_away(answer, way)

    def _move(self, search: Search, answer: Lines, run: Transcript) -> Number | None:
        """Return how far an answer has moved the guess, if another guess has followed it."""
        is_tiny = self.subject.span.size < 5  # so that one answer may leave one number
        if len(run.typed) < len(self.opening) + len(answer) or not (run.last.place or is_tiny):
            return None
        before, after = search.guess_in(run.turns[len(self.opening)]), search.guess_in(run.last)
        if before is None or after is None or after == as_number(answer[-1]):  # as an echo
            return None
        return after - before
