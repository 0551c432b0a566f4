"""The `guesser` command: serve, play, build and check."""

import argparse
import io
import sys
from collections.abc import Iterable
from pathlib import Path

from guesser.grading import child
from guesser.grading.report import SECONDS_UNTIL_KILLED, from_json, job
from guesser.logic.settings import Settings
from guesser.publish import PublishError
from guesser.publish.output import write_file, write_folder
from guesser.publish.serve import DEFAULT_PORT, serve
from guesser.publish.site import build_file, build_site
from guesser.ui import conversation
from guesser.ui.activities import ACTIVITIES
from guesser.ui.language import _, later
from guesser.ui.messages import lab
from guesser.ui.options import OPTIONS, Problem, Values, read_settings
from guesser.ui.sharing import FILE_NAMES

__all__ = ["main"]

_HELP = {
    "mode": later("the activity: {modes}"),
    "min": later("the lowest number (default: 0 in player mode, else 1)"),
    "max": later("the highest number (default: 100)"),
    "seed": later("a whole number or a text that makes the game repeat"),
    "hints": later("closeness hints: on or off"),
    "strategy": later("how the computer guesses: binary, random or linear"),
    "host": later("fair, or sneaky: commits to no secret"),
    "lies": later("how many false answers you may give: 0 to 3"),
    "promise": later("off hides how many guesses the computer needs, until you ask"),
    "embed": later("1 shows only the activity"),
}


def main(arguments: list[str] | None = None) -> int:
    """Run a command, and return its exit status."""
    for stream in (sys.stdin, sys.stdout):  # a stray byte is bad input, not a crash
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    options = _parser().parse_args(_tidied(sys.argv[1:] if arguments is None else arguments))
    try:
        return int(options.run(options))
    except BrokenPipeError:
        return 1
    except (PublishError, OSError) as error:
        print(f"guesser: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def _serve(options: argparse.Namespace) -> int:
    if not 0 <= options.port <= 65535:
        options.parser.error(_("--port: choose a number from 0 to 65535."))
    serve(options.port, open_browser=not options.no_browser)
    return 0


def _play(options: argparse.Namespace) -> int:
    given = _given(options)
    _refuse(options, conversation.lasting_problems(given))
    if read_settings(given)[0].mode not in conversation.MODES:
        options.parser.error(
            _('--mode: that is only on the page. Here, use "guesser check FILE.py".')
        )
    conversation.converse(given)
    return 0


def _build(options: argparse.Namespace) -> int:
    settings = _settings(options)
    out = options.out or Path(FILE_NAMES.get(options.format, "dist"))
    if options.format == "site":
        write_folder(build_site(settings), out)
    else:
        out = out / FILE_NAMES[options.format] if out.is_dir() else out
        write_file(build_file(options.format, settings), out)
    print(_("Wrote {path}", path=out))
    return 0


def _check(options: argparse.Namespace) -> int:
    settings = _settings(options)
    try:
        code = child.read_code(options.file)
    except OSError as error:
        options.parser.error(
            _("cannot read {path}: {cause}.", path=options.file, cause=error.strerror)
        )
    reply = child.run(job(code, settings.min, settings.max, settings.random_seed))
    report = from_json(reply or "")
    print(lab.as_text(report, settings.span) if report else lab.no_report(reply))
    return 0 if report and report.passed else 1


def _given(options: argparse.Namespace) -> Values:
    return {name: text for name, text in vars(options).items() if name in OPTIONS}


def _settings(options: argparse.Namespace) -> Settings:
    settings, problems = read_settings(_given(options))
    _refuse(options, problems)
    return settings


def _refuse(options: argparse.Namespace, problems: list[Problem]) -> None:
    """Exit with status 2, naming the flags, if there are problems."""
    if problems:
        options.parser.error(" ".join(problem.describe("--") for problem in problems))


def _tidied(arguments: list[str]) -> list[str]:
    """Lower the case of flags, and join settings to their values, which may start with "-"."""
    tidied: list[str] = []
    for argument in arguments:
        if argument.startswith("--"):
            flag, equals, value = argument.partition("=")
            tidied.append(flag.lower() + equals + value)
        elif tidied and tidied[-1] in [f"--{name}" for name in OPTIONS]:
            tidied[-1] += f"={argument}"
        else:
            tidied.append(argument)
    if not tidied or (tidied[0].startswith("--") and tidied[0] != "--help"):
        tidied.insert(0, "serve")
    return tidied


def _parser() -> argparse.ArgumentParser:
    """Describe the commands and their flags."""
    about = _("Two number-guessing games that show why binary search works.")
    parser = argparse.ArgumentParser(prog="guesser", description=about)
    commands = parser.add_subparsers(title=_("commands"), required=True)

    def command(name: str, about: str, settings: Iterable[str] = ()) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=about, description=about, allow_abbrev=False)
        added.set_defaults(parser=added)
        for setting in settings:
            purpose = _(_HELP[setting], modes=", ".join(ACTIVITIES))
            added.add_argument(f"--{setting}", default=argparse.SUPPRESS, help=purpose)
        return added

    serving = command("serve", _("Open the page in your browser (the default)."))
    serving.add_argument("--port", type=int, default=DEFAULT_PORT, help=_("0 takes any free port"))
    serving.add_argument("--no-browser", action="store_true", help=_("only print the address"))
    serving.set_defaults(run=_serve)

    command("play", _("Play in the terminal."), OPTIONS).set_defaults(run=_play)

    building = command("build", _("Write a site or a file, with these defaults."), OPTIONS)
    building.add_argument(
        "--out", type=Path, help=_("default: dist, {html} or {scorm}", **FILE_NAMES)
    )
    building.add_argument("--format", type=str.lower, choices=["site", *FILE_NAMES], default="site")
    building.set_defaults(run=_build)

    about = _(
        "Test the find(low, high, ask) in a Python file, and exit with 1 if it misses a secret. "
        "This runs the file with your own rights, not in a sandbox, for at most {n} seconds.",
        n=SECONDS_UNTIL_KILLED,
    )
    checking = command("check", about, ["min", "max", "seed"])
    checking.add_argument("file", type=Path, metavar="FILE.py")
    checking.set_defaults(run=_check, mode="lab")
    return parser
