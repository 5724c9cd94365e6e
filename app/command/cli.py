"""The `cardtable` command."""

import argparse
import errno
import os
import sys
from collections.abc import Sequence

from app.address.kinds import Number
from app.common.options import argument
from app.teaching.exercises import command as exercise
from app.teaching.exercises import console_programs
from app.teaching.exercises.marking import command as mark
from app.teaching.replay import command as watch

VERSION = "2.1.0"
PORT = Number("port", None, 8000, low=0, high=65535)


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
    parser.set_defaults(run=run_server)
    commands = parser.add_subparsers(dest="command")
    console_programs.add_commands(commands)
    watch.add_command(commands)
    exercise.add_command(commands)
    mark.add_command(commands)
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


def main(arguments: Sequence[str] | None = None) -> int:
    options = make_parser().parse_args(arguments)
    try:
        status: int = options.run(options)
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
