"""`cardtable exercise`: list the exercises, or write one into a folder."""

import argparse
import sys
from pathlib import Path

from app.common.options import Commands
from app.common.saving import write_whole
from app.teaching.exercises.handout import EXERCISES, files_of


def add_command(commands: Commands) -> None:
    parser = commands.add_parser("exercise", help="list the exercises, or write one to hand out")
    parser.add_argument("name", nargs="?", choices=EXERCISES, type=str.lower)
    parser.add_argument("folder", nargs="?", type=Path, metavar="FOLDER")
    parser.add_argument("--solution", action="store_true", help="write the model answer")
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    if not options.name:
        return list_exercises()
    if not options.folder:
        print(f"Name a folder too: cardtable exercise {options.name} FOLDER", file=sys.stderr)
        return 2
    return write_exercise(options.name, options.folder, options.solution)


def list_exercises() -> int:
    for name, summary in EXERCISES.items():
        print(f"{name:9}{summary}")
    print("\nTo write one into a folder: cardtable exercise NAME FOLDER")
    return 0


def write_exercise(name: str, folder: Path, with_solution: bool) -> int:
    files = files_of(name, with_solution)
    written: list[Path] = []
    try:
        if taken := [file for file in files if (folder / file).exists()]:
            print(
                f"{folder} already has {', '.join(taken)}, so nothing was written. "
                "Choose another folder.",
                file=sys.stderr,
            )
            return 1
        folder.mkdir(parents=True, exist_ok=True)
        for file, text in files.items():
            write_whole(folder / file, text.encode())
            written.append(folder / file)
    except OSError as error:
        for path in written:  # Half an exercise is no use, and would be in the way of another try.
            path.unlink()
        print(f"Cannot write to {folder}: {error.strerror}.", file=sys.stderr)
        return 1
    print(f"Wrote {', '.join(files)} in {folder}")
    if with_solution:
        print("This holds the model answer, so do not hand it out.")
    return 0
