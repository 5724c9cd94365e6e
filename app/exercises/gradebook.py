"""Write the marks as a CSV file, and each student's feedback as a text file."""

import calendar
import csv
import re
from pathlib import Path

from app.exercises.checker.running import Checks
from app.exercises.marking import Mark
from app.exercises.unpacking import file_name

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


def write_csv(path: Path, checks: Checks, marks: list[Mark], /) -> None:
    names = [check.name for check in checks.marked()]
    # With this encoding, Excel reads names with accents rightly.
    with path.open("w", newline="", encoding="utf-8-sig") as file:
        writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
        writer.writerow(["submission", "passed", "of", *names, "id", "late", "note"])
        for mark in marks:
            work = mark.work
            passed: object = sum(mark.scores(checks)) if mark.results else ""
            scores = mark.scores(checks) if mark.results else [""] * len(names)
            # A spreadsheet that splits a row at semicolons sees only the first cell's quotes.
            last_cells = [work.id, "yes" if work.is_late else "", mark.note]
            last_cells = [as_text(cell.replace(";", ",")) for cell in last_cells]
            writer.writerow([as_text(work.name), passed, len(names), *scores, *last_cells])


def write_feedback(folder: Path, checks: Checks, marks: list[Mark], /) -> None:
    folder.mkdir(exist_ok=True)
    taken: set[str] = set()
    for mark in marks:
        work = mark.work
        stem = work.name[:50] if work.id in ("", work.name) else f"{work.name[:50]} {work.id}"
        stem = file_name(one_line(stem)).lstrip(".-") or "_"
        name, copy = f"{stem}.txt", 1
        while name.casefold() in taken:
            copy += 1
            name = f"{stem} ({copy}).txt"
        taken.add(name.casefold())
        (folder / name).write_text(feedback(checks, mark), encoding="utf-8")


def feedback(checks: Checks, mark: Mark) -> str:
    lines = [mark.work.name]
    if mark.results:
        lines.append(f"Score: {sum(mark.scores(checks))} of {len(checks.marked())}")
    if mark.note:
        lines.append(mark.note)
    if mark.results:
        lines += ["", *checks.report(mark.results).splitlines()]
    return "\n".join(map(one_line, lines)) + "\n"
