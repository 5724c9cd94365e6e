"""`cardtable mark`: check a class's submissions, and report on them."""

import argparse
import os
import signal
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack, suppress
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from app.common.options import Commands
from app.common.saving import is_hers, keep_a_copy, write_whole
from app.teaching.exercises.checker.checks import Checks
from app.teaching.exercises.handout import EXERCISES, check_program
from app.teaching.exercises.marking import gradebook
from app.teaching.exercises.marking.downloads import Work, works_in
from app.teaching.exercises.marking.entries import in_folder, in_zip, is_clutter
from app.teaching.exercises.marking.gradebook import one_line
from app.teaching.exercises.marking.marks import Mark, checks_of, mark, not_marked
from app.teaching.frozen import frozen_contents
from app.teaching.sandbox.host import Sandbox, SandboxError
from app.wording import counted

LESSONS = 5  # How many of the checks that were failed most are listed.
MOST_AT_ONCE = 4
NOT_A_CSV = (".py", ".zip", ".xlsx", ".xls", ".ods")
INTERRUPTED = 130  # The exit status that a shell reports after Ctrl-C.


def add_command(commands: Commands) -> None:
    parser = commands.add_parser("mark", help="check a class's answers to an exercise")
    parser.add_argument("name", choices=EXERCISES, type=str.lower)
    parser.add_argument("download", type=Path, metavar="DOWNLOAD", help="a folder or a zip file")
    parser.add_argument(
        "--csv", type=Path, metavar="FILE", help="also write the marks to this file"
    )
    parser.add_argument(
        "--feedback", type=Path, metavar="FOLDER", help="write a file for each student here"
    )
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    return mark_download(options.name, options.download, options.csv, options.feedback)


def printable(text: str) -> str:
    """Return text that can neither steer the terminal nor fail to print in it."""
    encoding = sys.stdout.encoding
    return one_line(text).encode(encoding, "replace").decode(encoding)


def say(text: str) -> None:
    with suppress(OSError):  # Marking goes on, even if nobody is reading any more.
        print(printable(text), file=sys.stderr)


def mark_all(exercise: str, works: list[Work]) -> list[Mark | None]:
    """Mark a few submissions at once. After Ctrl-C, those that were not finished are None."""
    sandbox = Sandbox(frozen_contents())
    sandbox.set_up(say)
    check_program(exercise)  # It parses Python, which two threads must not do at once.
    with ThreadPoolExecutor(min(os.cpu_count() or 1, MOST_AT_ONCE)) as pool:
        jobs = [pool.submit(mark, sandbox, exercise, work) for work in works]
        try:
            for number, job in enumerate(jobs, 1):
                while not job.done():
                    wait([job], timeout=0.2)  # On Windows, Ctrl-C cannot end a wait.
                say(f"Checked {number} of {len(works)}: {job.result().work.name}")
        except KeyboardInterrupt:
            signal.signal(signal.SIGINT, signal.SIG_IGN)  # A second press must not lose the marks.
        finally:
            finished = [job.done() for job in jobs]
            sandbox.stop()
            pool.shutdown(cancel_futures=True)
    return [job.result() if is_done else None for job, is_done in zip(jobs, finished, strict=True)]


def print_table(checks: Checks, marks: list[Mark]) -> None:
    names = Counter(one.work.name for one in marks)
    labels = []
    for one in marks:
        label = one.work.name if names[one.work.name] == 1 else f"{one.work.name} {one.work.id}"
        labels.append(f"{label} (late)" if one.work.is_late else label)
    width = max(len("Submission"), *map(len, labels))
    print(f"\n{'Submission':{width}}    Passed  Notes, and what failed")
    for one, label in zip(marks, labels, strict=True):
        score = f"{sum(one.scores(checks)):2} of {len(checks.marked()):2}" if one.results else "-"
        lines = [one.note] if one.note else []
        for name, failure in one.failures.items():
            place = f" ({failure.place})" if failure.place else ""
            lines.append(
                f"{name}. Expected: {failure.expected}. Got: {failure.got}{place}. {failure.hint}"
            )
        if any(result.status == "wait" for result in one.results.values()):
            lines.append("So some other checks could not run.")
        start = f"{label:{width}}  {score:>8}"
        for line in lines or [""]:
            print(printable(f"{start}  {line}").rstrip())
            start = " " * len(start)


def print_summary(marks: list[Mark]) -> None:
    """List the checks that failed most. One that only waited for another is not counted."""
    marked = [one for one in marks if one.results]
    failed = Counter(name for one in marked for name in one.failures)
    if failed:
        print("\nThe checks that the class failed most:")
    for name, count in failed.most_common(LESSONS):
        print(f"{count:4} of {len(marked)}  {name}")
    print(f"\nMarked {len(marked)} of {counted(len(marks), 'submission')}.")
    if len(marked) < len(marks):
        print(f"{len(marks) - len(marked)} not marked. The table says why.")
    elif not failed:
        print("Everyone passed every check.")


def why_not_write(csv_file: Path | None, feedback: Path | None, download: Path) -> str | None:
    if csv_file and (csv_file.suffix.lower() in NOT_A_CSV or csv_file == feedback):
        return f"{csv_file} cannot take the marks. Give --csv a name such as marks.csv."
    if csv_file and is_hers(csv_file, gradebook.MARK_OF_A_CSV):
        return (
            f"{csv_file} was left alone, since it does not start with our columns submission, "
            "passed and of. Give --csv a new name."
        )
    if feedback and (feedback.is_file() or may_hold_work(feedback, download)):
        return f"{feedback} cannot take the feedback. Give --feedback a folder of its own."
    for path in (csv_file, feedback):
        if path and not path.parent.is_dir() and path.parent != feedback:
            return f"There is no folder {path.parent} in which to put {path.name}."
    return None


def may_hold_work(feedback: Path, download: Path) -> bool:
    """The folder for feedback is never marked, so it must not be a student's."""
    if not (feedback.is_dir() and feedback.resolve().is_relative_to(download.resolve())):
        return False
    ours = gradebook.MARK_OF_FEEDBACK + b"|" + gradebook.MARK_OF_A_CSV
    return any(is_hers(path, ours) for path in feedback.iterdir() if not is_clutter(path.name))


def find_works(download: Path, left_out: list[Path], open_files: ExitStack) -> list[Work]:
    download = download.resolve()
    if download.is_dir():
        entries = list(in_folder(download, [path.resolve() for path in left_out]))
    else:
        entries = in_zip(open_files.enter_context(ZipFile(download)))
    return works_in(entries, download.name)


def mark_download(
    exercise: str, download: Path, csv_file: Path | None, feedback: Path | None
) -> int:
    if reason := why_not_write(csv_file, feedback, download):
        say(reason)
        return 1
    try:
        with ExitStack() as open_files:
            works = find_works(
                download, [path for path in (csv_file, feedback) if path], open_files
            )
            if not works:
                say(f"{download} has no submission in it.")
                return 1
            feedback_files = gradebook.feedback_paths(feedback, works) if feedback else []
            for path in feedback_files:
                if is_hers(path, gradebook.MARK_OF_FEEDBACK):
                    say(f"{path} was left alone, since it lacks our 'Score:'. Choose a new folder.")
                    return 1
            results = mark_all(exercise, works)
    except (BadZipFile, NotImplementedError, OSError) as error:
        cause = getattr(error, "strerror", error)
        say(f"{download} cannot be read as a folder or a zip file: {cause}.")
        return 1
    except SandboxError as error:
        say(f"Nothing was marked, since the sandbox cannot start: {error}.")
        return 1

    checks = checks_of(exercise)
    marks = [
        one or not_marked(work, "marking was stopped")
        for one, work in zip(results, works, strict=True)
    ]
    files = {csv_file: gradebook.csv_file(checks, marks)} if csv_file else {}
    for path, one in zip(feedback_files, results, strict=False):
        if one:  # After Ctrl-C, the others keep any feedback that they had.
            files[path] = gradebook.feedback_file(checks, one)
    status = report(checks, marks, files)
    return INTERRUPTED if None in results else status


def report(checks: Checks, marks: list[Mark], files: dict[Path, bytes]) -> int:
    """Write the files before the table, since whoever reads that may stop reading."""
    messages, status = [], 0
    for path, content in files.items():
        try:
            path.parent.mkdir(exist_ok=True)
            if copy := keep_a_copy(path, content):
                messages.append(f"The earlier {path} is kept as {copy.name}.")
            write_whole(path, content)
        except OSError as error:
            advice = " Is it open elsewhere?" if isinstance(error, PermissionError) else ""
            messages.append(f"Cannot write {path}: {error.strerror}.{advice}")
            status = 1
    print_table(checks, marks)
    print_summary(marks)
    for message in messages:
        say(message)
    return status
