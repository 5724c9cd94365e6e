"""The marks as a CSV file of our own, with a column for each check."""

import calendar
import csv
import io
import re

from app.teaching.exercises.checker.checks import Checks
from app.teaching.exercises.marking.marks import Mark
from app.teaching.exercises.marking.plain_text import one_line

# How the file is known again, even after a spreadsheet has saved it.
MARK_OF_A_CSV = rb"^\W*submission\W+passed\W+of\b"

MONTH = "|".join(name for month in calendar.month_name[1:] for name in (month, month[:3]))
# A spreadsheet would take these for a formula, a truth value, or a number or date that it rewrites.
NOT_TEXT = re.compile(
    rf"\s*[=+\-@#'].*|true|false|(?![1-9]\d{{0,10}}$)(?=.*\d)(?:{MONTH}|sept|[ap]m|[\d\Wet])+",
    re.IGNORECASE,
)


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
