"""It runs without an error: in any round, and after any answer that its screen offers."""

from collections.abc import Iterator
from itertools import chain

from guesser.homework.checks import crashes
from guesser.homework.checks.bounds import Trace
from guesser.homework.checks.proof import Played, dialogue, failed, share_right
from guesser.homework.reading.hidden_rounds import HiddenPlay
from guesser.homework.reading.keys import honest_crashes, taken
from guesser.homework.reading.search_rounds import SearchPlay, SearchRound
from guesser.homework.reading.subject import Subject
from guesser.homework.result import PASSED, Item
from guesser.homework.running.terminal import Transcript
from guesser.logic.rules import Answer


def runs(play: HiddenPlay | SearchPlay) -> Item:
    """It runs without an error."""
    rounds: list[Played] = [*play.rounds]
    crashed = [played for played in rounds if played.run.fault]
    right = share_right(rounds, crashed)
    if crashed:
        first = min(crashed, key=lambda each: (not _is_proved(each.run), len(each.run.typed)))
        return stopped_by(play.subject, first, right)
    other_levels = play.at_other_levels() if isinstance(play, HiddenPlay) else ()
    others = chain(_off_the_path(play, rounds), other_levels)
    crash = next((run for run in others if _is_proved(run)), None)
    return stopped_by(play.subject, crash, right) if crash else PASSED


def _is_proved(run: Transcript) -> bool:
    return run.fault is not None and run.fault.proved


def _off_the_path(play: HiddenPlay | SearchPlay, rounds: list[Played]) -> Iterator[Transcript]:
    """Yield the errors that other choices lead to, in the opening and after each kind of ending."""
    subject, lies = play.subject, set[str]()  # in a further game, any direction may be a lie
    if isinstance(play, SearchPlay) and play.search.keys:
        lies = {play.search.keys[answer][-1].lower() for answer in (Answer.LOW, Answer.HIGH)}
    for asked in range(len(play.opening) if rounds else 0):
        run, line = rounds[0].run.until(asked), rounds[0].run.typed[asked:][:1]
        if not "".join(line).isdecimal() or line[0] in taken(subject, run):  # else it is no choice
            yield from honest_crashes(subject, run)
    over = [played.run for played in rounds if played.is_over]
    endings = {
        (run.last.place, tuple(line for line, _ in run.last.parts)): run for run in over[::-1]
    }
    for run in list(endings.values())[:4]:
        yield from honest_crashes(subject, run, depth=2, lies=lies)


def stopped_by(subject: Subject, shown: Played | Transcript, right: float = 0) -> Item:
    """Return the item for a run that ended in a fault, which may not be the student's."""
    run = shown if isinstance(shown, Transcript) else shown.run
    assert run.fault
    if not run.fault.proved:
        return Item(None, run.fault.why, None, dialogue(subject, shown))
    tree, hint = subject.program.tree, crashes.behind(run, subject.program.tree)
    if isinstance(shown, SearchRound) and not shown.alone and run.fault.kind != "endless":
        hint = hint or Trace(tree, subject.span, shown).contradiction()
    return failed(subject, shown, run.fault.why, hint, right)
