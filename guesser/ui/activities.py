"""The one table of activities. Flags, addresses, the page, Share and the build all go by it."""

from typing import NamedTuple

from guesser.ui.language import later


class Activity(NamedTuple):
    """One value of `mode`. Its view is in the module of that name in `ui.dom.activities`."""

    view: str  # the name of the class
    title: str  # of an embed or a SCORM package
    uses: tuple[str, ...]  # the settings that matter to it, besides those that do to all
    lowest: int = 1  # the default of `min`
    extra: bool = False  # whether a build keeps it out of the download that start-up waits for
    in_menu: bool = True


ACTIVITIES = {
    "player": Activity(
        "PlayerView",
        later("Guesser: find my number, {low} to {high}"),
        ("seed", "hints", "host"),
        lowest=0,
    ),
    "computer": Activity(
        "ComputerView",
        later("Guesser: the computer finds your number, {low} to {high}"),
        ("seed", "strategy", "lies", "promise"),
    ),
    "compare": Activity(
        "CompareView", later("Guesser: three ways to find a number, {low} to {high}"), ()
    ),
    "lab": Activity(
        "LabView",
        later("Guesser: write a guesser, {low} to {high}"),
        ("seed", "task", "starter"),
        extra=True,
    ),
    "mark": Activity(
        "MarkView", later("Guesser: mark a class"), ("seed", "task"), extra=True, in_menu=False
    ),
}
