"""The `cardtable` command."""

import argparse
import errno
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from app.address.kinds import Number, Parameter
from app.address.parameters import SEED
from app.address.refusal import Refusal
from app.teaching.exercises import console_programs
from app.teaching.exercises.command import list_exercises, write_exercise
from app.teaching.exercises.handout import EXERCISES

VERSION = "2.0.0"
PORT = Number("port", None, 8000, low=0, high=65535)


def argument(parameter: Parameter) -> Callable[[str], object]:
    """Read an option as an address's parameter is read, and refuse it in the same words."""

    def convert(text: str) -> object:
        try:
            return parameter.read([text])
        except Refusal as refusal:
            raise argparse.ArgumentTypeError(str(refusal)) from None

    return convert


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="cardtable",
        description="Deal playing cards onto a classroom wall. With no command, serve the pages.",
    )
    parser.add_argument(
        "--host", default="127.0.0.1", help="0.0.0.0 lets the class in (default: %(default)s)"
    )
    parser.add_argument(
        "--port",
        default=PORT.default,
        type=argument(PORT),
        help="0 picks a free one (default: %(default)s)",
    )
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    parser.add_argument("--version", action="version", version=f"%(prog)s {VERSION}")
    commands = parser.add_subparsers(dest="command")
    tester = commands.add_parser("tester", help="print a deck, shuffle it and deal a hand")
    tester.add_argument(
        "--seed",
        type=argument(SEED),
        help="the same seed deals the same hand",
    )
    commands.add_parser("check-cards", help="attempt good and bad cards, and show what happens")
    watch = commands.add_parser("watch", help="run a Python card program, and replay it as cards")
    watch.add_argument("--out", type=Path, metavar="FILE", help="(default: PROGRAM.replay.html)")
    watch.add_argument(
        "--no-browser", action="store_true", default=argparse.SUPPRESS, help="do not open it"
    )
    watch.add_argument("program", metavar="PROGRAM.py")
    arguments = watch.add_argument(
        "arguments", nargs=argparse.REMAINDER, metavar="ARGUMENT", help="these go to the program"
    )
    arguments.required = False
    exercise = commands.add_parser("exercise", help="list the exercises, or write one to hand out")
    exercise.add_argument("name", nargs="?", choices=EXERCISES, type=str.lower)
    exercise.add_argument("folder", nargs="?", type=Path, metavar="FOLDER")
    exercise.add_argument("--solution", action="store_true", help="write the model answer")
    mark = commands.add_parser("mark", help="check a class's answers to an exercise")
    mark.add_argument("name", choices=EXERCISES, type=str.lower)
    mark.add_argument("download", type=Path, metavar="DOWNLOAD", help="a folder or a zip file")
    mark.add_argument("--csv", type=Path, metavar="FILE", help="also write the marks to this file")
    mark.add_argument(
        "--feedback", type=Path, metavar="FOLDER", help="write a file for each student here"
    )
    return parser


def run_server(options: argparse.Namespace) -> int:
    # Imported here, so that the console programs start without loading the web app.
    from app.command.server import CannotListen, serve

    try:
        serve(options.host, options.port, open_browser=not options.no_browser)
    except CannotListen as reason:
        print(reason, file=sys.stderr)
        return 1
    return 0


def run(options: argparse.Namespace) -> int:
    if options.command == "tester":
        console_programs.tester(options.seed or None)
        return 0
    if options.command == "check-cards":
        return 0 if console_programs.check_cards() else 1
    if options.command == "watch":
        from app.teaching.replay.command import watch

        return watch(options.program, options.arguments, options.out, not options.no_browser)
    if options.command == "exercise":
        if not options.name:
            return list_exercises()
        if not options.folder:
            print(f"Name a folder too: cardtable exercise {options.name} FOLDER", file=sys.stderr)
            return 2
        return write_exercise(options.name, options.folder, options.solution)
    if options.command == "mark":
        from app.teaching.exercises.marking.command import mark_download

        return mark_download(options.name, options.download, options.csv, options.feedback)
    return run_server(options)


def main(arguments: Sequence[str] | None = None) -> int:
    options = make_parser().parse_args(arguments)
    try:
        status = run(options)
        sys.stdout.flush()
    except OSError as error:
        if error.errno not in (errno.EPIPE, errno.EINVAL):  # Windows reports the second.
            status = 1
            print(f"{error.filename or 'Card Table stopped'}: {error.strerror}.", file=sys.stderr)
        else:  # A reader such as `head` has all that it wants.
            status = 0
        # Python must not try to flush the output again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return status
