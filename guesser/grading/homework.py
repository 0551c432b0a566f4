"""Checks a console program against one of the homework tasks."""

from importlib import import_module
from types import ModuleType

from guesser.grading import limits
from guesser.grading.checklist import BLOCKED, Checklist, Item
from guesser.grading.finding import found
from guesser.grading.fitting import task_that_fits
from guesser.grading.running.library import ALONE, Library
from guesser.grading.tasks.common import Homework, UnplayableError
from guesser.grading.work import OutOfWorkError, Work
from guesser.logic.rules import Span
from guesser.logic.settings import span_of


def sheet_of(task: str) -> ModuleType:
    return import_module(f"guesser.grading.tasks.{task.replace('-', '_')}")


def check(
    code: str,
    task: str,
    span: Span,
    seed: int | str | None = None,
    work: Work | None = None,
    library: Library = ALONE,
) -> Checklist:
    """Play the program, and judge each item of the task. The same seed gives the same checklist."""
    sheet = sheet_of(task)
    homework = Homework(code, span_of(task, span), seed or 0, work or Work(), [], library)
    items = {each.__name__: Item(None, BLOCKED) for each in sheet.CHECKS}
    fits = ""
    try:
        seen = sheet.study(homework)
        for each in sheet.CHECKS:
            items[each.__name__] = each(seen)
    except UnplayableError as error:
        item, name = error.args
        items[name if name in items else next(iter(items))] = item
        fits = task_that_fits(code, homework.span, homework.work, library) if name != "runs" else ""
    except Exception as error:  # ours, not the student's: so the rest is in doubt
        why = "too much work" if isinstance(error, OutOfWorkError) else "checker failed"
        unjudged = [name for name, item in items.items() if item.finding == BLOCKED]
        items |= dict.fromkeys(unjudged, Item(None, found(why, text=repr(error)[:100])))
    if homework.span.size > limits.EVERY_SECRET_UP_TO:
        homework.notes.append(found("sampled", n=limits.SAMPLE_SIZE))
    return Checklist(task, items, homework.notes, "" if fits == task else fits)
