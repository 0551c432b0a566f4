"""The `guesser` command: serve, play, build and check."""

import argparse
import io
import sys
from collections.abc import Iterable
from pathlib import Path

from guesser.lab.check import check, read_code
from guesser.lab.report import SECONDS_UNTIL_KILLED
from guesser.logic.settings import Settings
from guesser.publish.output import write_file, write_folder
from guesser.publish.places import PublishError
from guesser.publish.serve import DEFAULT_PORT, serve
from guesser.publish.site import build_file, build_site
from guesser.share.files import FILE_NAMES
from guesser.ui.conversation import converse, lasting_problems
from guesser.ui.options import OPTIONS, Problem, Values, read_settings

__all__ = ["main"]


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
        options.parser.error("--port: choose a number from 0 to 65535.")
    serve(options.port, open_browser=not options.no_browser)
    return 0


def _play(options: argparse.Namespace) -> int:
    given = _given(options)
    _refuse(options, lasting_problems(given))
    if read_settings(given)[0].mode == "lab":
        options.parser.error('--mode: in a terminal, the lab is "guesser check FILE.py".')
    converse(given)
    return 0


def _build(options: argparse.Namespace) -> int:
    settings = _settings(options)
    out = options.out or Path(FILE_NAMES.get(options.format, "dist"))
    if options.format == "site":
        write_folder(build_site(settings), out)
    else:
        out = out / FILE_NAMES[options.format] if out.is_dir() else out
        write_file(build_file(options.format, settings), out)
    print(f"Wrote {out}")
    return 0


def _check(options: argparse.Namespace) -> int:
    settings = _settings(options)
    try:
        code = read_code(options.file)
    except OSError as error:
        options.parser.error(f"cannot read {options.file}: {error.strerror}.")
    return 0 if check(code, settings) else 1


def _given(options: argparse.Namespace) -> Values:
    return {
        name: text for name, text in vars(options).items() if name in OPTIONS and text is not None
    }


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
    parser = argparse.ArgumentParser(
        prog="guesser", description="Two number-guessing games that show why binary search works."
    )
    commands = parser.add_subparsers(title="commands", required=True)

    def command(name: str, about: str, settings: Iterable[str] = ()) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=about, description=about, allow_abbrev=False)
        added.set_defaults(parser=added)
        for setting in settings:
            added.add_argument(f"--{setting}", help=OPTIONS[setting].help)
        return added

    serving = command("serve", "Open the page in your browser (the default).")
    serving.add_argument("--port", type=int, default=DEFAULT_PORT, help="0 takes any free port")
    serving.add_argument("--no-browser", action="store_true", help="only print the address")
    serving.set_defaults(run=_serve)

    command("play", "Play in the terminal.", OPTIONS).set_defaults(run=_play)

    building = command("build", "Write a site or a file, with these defaults.", OPTIONS)
    building.add_argument(
        "--out", type=Path, help=f"default: dist, {' or '.join(FILE_NAMES.values())}"
    )
    building.add_argument("--format", type=str.lower, choices=["site", *FILE_NAMES], default="site")
    building.set_defaults(run=_build)

    checking = command(
        "check",
        "Test the find(low, high, ask) in a Python file, and exit with 1 if it misses a secret. "
        "This runs the file with your own rights, not in a sandbox, "
        f"for at most {SECONDS_UNTIL_KILLED} seconds.",
        ["min", "max", "seed"],
    )
    checking.add_argument("file", type=Path, metavar="FILE.py")
    checking.set_defaults(run=_check, mode="lab")
    return parser
