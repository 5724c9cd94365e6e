"""Check each submission in a process of its own, on a copy, with a time limit."""

import importlib
import json
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from app.exercises.checker.loading import NOT_THE_STUDENTS
from app.exercises.handout import check_program

MOST_AT_ONCE = 4
SECONDS = 20  # For all of a submission's checks. Each call has a shorter limit of its own.


class Mark(NamedTuple):
    submission: str
    statuses: list[str]  # For each check, 'pass', 'fail' or 'wait'.
    reasons: dict[str, str]  # What happened in each check that failed, by its name.

    @property
    def passed(self) -> int:
        return self.statuses.count("pass")


def check_names(exercise: str) -> list[str]:
    checks = importlib.import_module(f"app.exercises.checker.{exercise}").checks
    return [check.name for check in checks.all]


def is_clutter(path: Path) -> bool:
    return path.name in NOT_THE_STUDENTS or path.name.startswith(".")


def is_submission(path: Path) -> bool:
    return not is_clutter(path) and (path.is_dir() or path.suffix.lower() == ".py")


def copy_submission(submission: Path, copy: Path) -> None:
    def left_out(folder: str, names: list[str]) -> list[str]:
        paths = [Path(folder, name) for name in names]
        return [path.name for path in paths if is_clutter(path) or path.is_symlink()]

    if submission.is_dir():
        shutil.copytree(submission, copy, ignore=left_out, copy_function=shutil.copyfile)
    else:
        copy.mkdir()
        shutil.copyfile(submission, copy / "cards.py")


def run_checks(checker: str, submission: Path, scratch: Path) -> tuple[list[str], str]:
    """Return a line of JSON for each check that finished, and why any others did not."""
    copy, program, report = scratch / "submission", scratch / "check.py", scratch / "report"
    program.write_text(checker, encoding="utf-8")
    report.touch()
    why_not = "the code ended the whole process"
    try:
        copy_submission(submission, copy)
        subprocess.run(
            [sys.executable, "-I", "-B", str(program), "--mark", str(copy), str(report)],
            cwd=copy,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            timeout=SECONDS,
        )
    except subprocess.TimeoutExpired:
        why_not = f"no answer in {SECONDS} seconds, so there may be an endless loop"
    except OSError as error:
        why_not = f"the submission could not be copied: {error}"
    lines = report.read_text(encoding="ascii", errors="replace") if report.exists() else ""
    return lines.split("\n")[:-1], why_not


def mark_each(exercise: str, submissions: list[Path]) -> Iterator[Mark]:
    """Yield the marks in order. A few submissions are checked at once."""
    mark_one = partial(mark, check_program(exercise), check_names(exercise))
    with ThreadPoolExecutor(min(os.cpu_count() or 1, MOST_AT_ONCE)) as pool:
        yield from pool.map(mark_one, submissions)


def mark(checker: str, names: list[str], submission: Path) -> Mark:
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        lines, why_not = run_checks(checker, submission, Path(scratch))
    statuses, reasons = [], {}
    for index, name in enumerate(names):
        if index < len(lines):
            status, failure = json.loads(lines[index])
            if failure:
                place = failure["place"]
                if not submission.is_dir():  # Its copy was called cards.py.
                    place = place.removeprefix("cards.py, ")
                reasons[name] = f"{failure['got']} ({place})" if place else failure["got"]
        elif index == len(lines):
            status, reasons[name] = "fail", why_not
        else:
            status = "wait"
        statuses.append(status)
    return Mark(submission.name, statuses, reasons)
