"""`cardtable mark`: check a class's submissions, and report on them."""

import argparse
import os
import re
import signal
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack
from fractions import Fraction
from pathlib import Path
from zipfile import BadZipFile

from app.common.options import Commands
from app.teaching.exercises.handout import EXERCISES, check_program
from app.teaching.exercises.marking import report
from app.teaching.exercises.marking.downloads import Download, Work, read_download
from app.teaching.exercises.marking.entries import Entry, in_folder, in_zip, open_download
from app.teaching.exercises.marking.feedback import feedback_files, her_file_in_the_way
from app.teaching.exercises.marking.gradebook import (
    Gradebook,
    GradebookError,
    path_of_the_copy,
    read_gradebook,
)
from app.teaching.exercises.marking.marks import Mark, checks_of, mark, not_marked
from app.teaching.exercises.marking.marks_csv import csv_file
from app.teaching.exercises.marking.outputs import Outputs
from app.teaching.exercises.marking.report import say
from app.teaching.frozen import frozen_contents
from app.teaching.sandbox.host import Sandbox, SandboxError

MOST_AT_ONCE = 4
INTERRUPTED = 130  # The exit status that a shell reports after Ctrl-C.


class CannotStart(Exception):
    """Nothing is marked or written. The message says why, and what to do."""


def add_command(commands: Commands) -> None:
    parser = commands.add_parser("mark", help="check a class's answers to an exercise")
    add = parser.add_argument
    add("name", choices=EXERCISES, type=str.lower)
    add("download", type=Path, metavar="DOWNLOAD", help="a folder or a zip file")
    add("--csv", type=Path, metavar="FILE", help="also write the marks to this file")
    add("--feedback", type=Path, metavar="FOLDER or FILE.zip", help="write a text for each student")
    add("--gradebook", type=Path, metavar="FILE", help="put grades in a copy of the site's export")
    add("--column", metavar="TEXT", help="the gradebook's heading for them, or a part of it")
    add("--points", type=read_points, metavar="N", help="what full marks are worth there")
    parser.set_defaults(run=run)


def read_points(text: str) -> Fraction:
    number = text.strip().replace(",", ".")
    if not re.fullmatch(r"[0-9]{1,6}(\.[0-9]{1,2})?", number) or not Fraction(number):
        raise argparse.ArgumentTypeError(
            f"must be a number above 0, such as 10 or 12.5, not {text!r}"
        )
    return Fraction(number)


def run(options: argparse.Namespace) -> int:
    outputs = Outputs(options.csv, options.feedback, options.gradebook)
    try:
        check_options(options, outputs)
        with ExitStack() as open_files:
            entries = entries_of(options.download, outputs, open_files)
            download, gradebook = read_the_class(entries, options)
            if options.feedback and (path := her_file_in_the_way(options.feedback, download.works)):
                raise CannotStart(
                    f"{path} was left alone, since it is not feedback with our 'Score:'. "
                    "Give --feedback a new name."
                )
            report.print_how_it_was_read(download)
            results = mark_all(options.name, download.works)
    except (CannotStart, GradebookError) as reason:
        say(str(reason))
        return 1
    except SandboxError as error:
        say(f"Nothing was marked, since the sandbox cannot start: {error}.")
        return 1
    status = write_and_report(options, outputs, download, gradebook, results)
    return INTERRUPTED if None in results else status


def check_options(options: argparse.Namespace, outputs: Outputs) -> None:
    together = [options.gradebook, (options.column or "").strip(), options.points]
    if any(together) and not all(together):
        raise CannotStart(
            "--gradebook, --column and --points go together, as in: "
            '--gradebook book.csv --column "Lab 5" --points 10'
        )
    if reason := outputs.why_not_write(options.download):
        raise CannotStart(reason)


def entries_of(download: Path, outputs: Outputs, open_files: ExitStack) -> list[Entry]:
    try:
        if download.is_dir():
            return list(in_folder(download.resolve(), outputs.paths()))
        return in_zip(open_files.enter_context(open_download(download)))
    except UnicodeDecodeError:
        reason = f"The names in {download} are not in UTF-8. Unzip it, and mark the folder."
        raise CannotStart(reason) from None
    except (BadZipFile, NotImplementedError, OSError) as error:
        cause = getattr(error, "strerror", error)
        raise CannotStart(
            f"{download} cannot be read as a folder or a zip file: {cause}."
        ) from None


def read_the_class(
    entries: list[Entry], options: argparse.Namespace
) -> tuple[Download, Gradebook | None]:
    name = options.download.resolve().name
    download = read_download(entries, name)
    if not download.works:
        raise CannotStart(f"{options.download} has no submission in it.")
    if not options.gradebook:
        return download, None
    gradebook = read_gradebook(options.gradebook, download.site, options.column)
    ids = {student.id for student in gradebook.students}
    download = read_download(entries, name, usernames=ids)  # Blackboard's are now easier to tell.
    if ids.isdisjoint(work.id.casefold() for work in download.works):
        raise CannotStart(
            f"No row of {options.gradebook} has the id of a student in {options.download}. "
            "Export it from the same course and, in Moodle, from the same assignment."
        )
    return download, gradebook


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


def write_and_report(
    options: argparse.Namespace,
    outputs: Outputs,
    download: Download,
    gradebook: Gradebook | None,
    results: list[Mark | None],
) -> int:
    """Write the files before the table, since whoever reads that may stop reading."""
    checks = checks_of(options.name)
    marks = [
        result or not_marked(work, "marking was stopped")
        for result, work in zip(results, download.works, strict=True)
    ]
    scores = [(one.work, sum(one.scores(checks))) for one in marks if one.results]
    # A grade is never replaced, so a whole class's zeros could not be mended by marking again.
    is_another_exercise = len(scores) > 1 and not any(score for _, score in scores)
    files, grades = {}, {}
    if options.csv:
        files[options.csv] = csv_file(checks, marks)
    if options.feedback and not is_another_exercise:
        files |= feedback_files(options.feedback, download, checks, results)
    if gradebook:
        worth = options.points / len(checks.marked())
        if not is_another_exercise:
            grades = {work.id.casefold(): worth * score for work, score in scores}
        files[path_of_the_copy(options.gradebook)] = gradebook.with_grades(grades)

    messages, status = [], 0
    for path, content in files.items():
        try:
            if copy := outputs.write(path, content):
                messages.append(f"The earlier {path} is kept as {copy}.")
        except OSError as error:
            advice = " Is it open elsewhere?" if isinstance(error, PermissionError) else ""
            messages.append(f"Cannot write {path}: {error.strerror}.{advice}")
            status = 1
    report.print_table(checks, marks)
    report.print_summary(marks)
    if is_another_exercise:
        print(f"Nobody passed any check. Is {options.name} the exercise that you handed out?")
        print("No grade or feedback was given.")
    if gradebook:
        if not status:
            copy = path_of_the_copy(options.gradebook)
            report.print_where_the_grades_are(copy, gradebook, grades, options.points)
        report.print_whom_to_look_at(gradebook, marks, grades)
    if None in results:
        print("Marking was stopped, so the files are not complete. Mark again before you upload.")
    for message in messages:
        say(message)
    return status
