"""The marks as a CSV file, and each student's feedback as a text file."""

import calendar
import csv
import io
import re
from pathlib import Path

from app.teaching.exercises.checker.checks import Checks
from app.teaching.exercises.marking.downloads import Work
from app.teaching.exercises.marking.marks import Mark
from app.teaching.exercises.marking.unpacking import file_name

# How each kind of file is known again, even after a spreadsheet or an editor has saved it.
MARK_OF_A_CSV = rb"^\W*submission\W+passed\W+of\b"
MARK_OF_FEEDBACK = rb"(?m)^(Score: |Not marked: )"

MONTH = "|".join(name for month in calendar.month_name[1:] for name in (month, month[:3]))
# A spreadsheet would take these for a formula, a truth value, or a number or date that it rewrites.
NOT_TEXT = re.compile(
    rf"\s*[=+\-@#'].*|true|false|(?![1-9]\d{{0,10}}$)(?=.*\d)(?:{MONTH}|sept|[ap]m|[\d\Wet])+",
    re.IGNORECASE,
)


def one_line(text: str) -> str:
    """Return text that can neither steer a terminal nor break a row."""
    return "".join(char if char.isprintable() else " " for char in text)


def as_text(cell: str) -> str:
    cell = one_line(cell)
    return f"'{cell}" if NOT_TEXT.fullmatch(cell) else cell


def csv_file(checks: Checks, marks: list[Mark]) -> bytes:
    names = [check.name for check in checks.marked()]
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(["submission", "passed", "of", *names, "id", "late", "note"])
    for mark in marks:
        work = mark.work
        passed: object = sum(mark.scores(checks)) if mark.results else ""
        scores = mark.scores(checks) if mark.results else [""] * len(names)
        # A spreadsheet that splits a row at semicolons sees only the first cell's quotes.
        last_cells = [work.id, "yes" if work.is_late else "", mark.note]
        last_cells = [as_text(cell.replace(";", ",")) for cell in last_cells]
        writer.writerow([as_text(work.name), passed, len(names), *scores, *last_cells])
    return text.getvalue().encode("utf-8-sig")  # With this, Excel reads accents rightly.


def feedback_paths(folder: Path, works: list[Work]) -> list[Path]:
    names: dict[str, str] = {}  # By their lower case, which is all that some disks can tell apart.
    for work in works:
        stem = work.name[:50] if work.id in ("", work.name) else f"{work.name[:50]} {work.id}"
        stem = file_name(one_line(stem)).lstrip(".-") or "_"
        name, copy = f"{stem}.txt", 1
        while name.casefold() in names:
            copy += 1
            name = f"{stem} ({copy}).txt"
        names[name.casefold()] = name
    return [folder / name for name in names.values()]


def feedback_file(checks: Checks, mark: Mark) -> bytes:
    lines = [mark.work.name]
    if mark.results:
        lines.append(f"Score: {sum(mark.scores(checks))} of {len(checks.marked())}")
    if mark.note:
        lines.append(mark.note)
    if mark.results:
        lines += ["", *checks.report(mark.results).splitlines()]
    return "".join(f"{one_line(line)}\n" for line in lines).encode()
