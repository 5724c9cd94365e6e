"""`cardtable watch`: record a program in a Python of its own, and open its replay."""

import argparse
import json
import signal
import subprocess
import sys
import webbrowser
from pathlib import Path
from typing import Any

from app.common.options import Commands
from app.common.saving import is_hers, keep_a_copy, write_whole
from app.common.scratch import scratch_folder
from app.teaching.replay.showing import drawing

LAUNCHER = Path(__file__).with_name("launch.py")
NO_CARDS = (
    "No cards were found. A card is an object that prints as one, such as 'Q♣' or '7 of Hearts', "
    "or that has a suit and a rank. In a list, it may also be a string such as '10H', or a pair "
    "such as ('Ace', 'Spades')."
)


def add_command(commands: Commands) -> None:
    parser = commands.add_parser("watch", help="run a Python card program, and replay it as cards")
    parser.add_argument("--out", type=Path, metavar="FILE", help="(default: PROGRAM.replay.html)")
    parser.add_argument(
        "--no-browser", action="store_true", default=argparse.SUPPRESS, help="do not open it"
    )
    parser.add_argument("program", metavar="PROGRAM.py")
    arguments = parser.add_argument(
        "arguments", nargs=argparse.REMAINDER, metavar="ARGUMENT", help="these go to the program"
    )
    arguments.required = False
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    return watch(options.program, options.arguments, options.out, not options.no_browser)


def record(arguments: list[str]) -> tuple[int, dict[str, Any] | None]:
    """Run a program, and return its exit status and its replay. One that cannot start has none."""
    with scratch_folder() as folder:
        saved = folder / "replay.json"
        status = subprocess.call([sys.executable, str(LAUNCHER), str(saved), *arguments])
        return status, json.loads(saved.read_bytes()) if saved.exists() else None


def why_not_write(out: Path, program: Path) -> str | None:
    if out.suffix.lower() == ".py" or out.resolve() == program.resolve():
        return f"The replay would overwrite a program, {out}. Give --out a name that ends in .html."
    if out.is_dir() or not out.parent.is_dir():
        return f"The replay cannot be written to {out}. Give --out a file in a folder that exists."
    if is_hers(out, rb'<script type="application/json" id="replay">'):
        return f"{out} is not a replay, so it was left alone. Give --out a new name."
    return None


def watch(program: str, arguments: list[str], out: Path | None, open_browser: bool) -> int:
    # Every student's program may be called main.py, so its replay may have another's name.
    may_be_a_namesake = not out and Path(program).resolve().parent != Path.cwd().resolve()
    out = out or Path(f"{Path(program).stem}.replay.html")
    if reason := why_not_write(out, Path(program)):
        print(reason, file=sys.stderr)
        return 2
    # Ctrl-C is for the program. This process must live on, to write the replay.
    usual, status = signal.signal(signal.SIGINT, lambda *_: None), 0
    try:
        status, replay = record([program, *arguments])
        if replay is None:
            return status
        content = drawing.replay_file(replay).encode(errors="replace")
        if may_be_a_namesake and (copy := keep_a_copy(out, content, out.parent)):
            print(f"The earlier {out} is kept as {copy.name}.", file=sys.stderr)
        write_whole(out, content)
    except OSError as error:
        print(f"The replay cannot be written to {out}: {error.strerror}.", file=sys.stderr)
        return status or 1
    finally:
        signal.signal(signal.SIGINT, usual)
    # These go to stderr, so that stdout holds just what the program printed.
    if not drawing.has_cards(replay):
        print(NO_CARDS, file=sys.stderr)
    if replay["notice"]:
        print(replay["notice"], file=sys.stderr)
    print(f"The replay is in {out}", file=sys.stderr)
    if open_browser:
        webbrowser.open(out.resolve().as_uri())
    return status
