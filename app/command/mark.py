"""`cardtable mark`: check a folder of submissions, and report on the class."""

import csv
import re
import sys
from collections import Counter
from pathlib import Path

from app.exercises.marking import Mark, check_names, is_clutter, is_submission, mark_each
from app.wording import counted

LESSONS = 5  # How many of the checks that were failed most are listed.
# A spreadsheet would take these for a formula, or change them as a number or a date.
NOT_TEXT = re.compile(r"\s*[=+\-@]|0\d+$|\d{12,}$|\d+(?:[-.,:eE ]\d+)+$")


def printable(text: str) -> str:
    """Return text that can neither steer the terminal nor fail to print in it."""
    encoding = sys.stdout.encoding
    visible = "".join(char if char.isprintable() else " " for char in text)
    return visible.encode(encoding, "replace").decode(encoding)


def mark_all(exercise: str, submissions: list[Path]) -> list[Mark]:
    marks: list[Mark] = []
    for one in mark_each(exercise, submissions):
        marks.append(one)
        progress = f"Marked {len(marks)} of {len(submissions)}: {printable(one.submission)}"
        print(progress, file=sys.stderr)
    return marks


def print_table(marks: list[Mark]) -> None:
    width = max(len("Submission"), *(len(one.submission) for one in marks))
    print(f"\n{'Submission':{width}}    Passed  What failed")
    for one in marks:
        start = f"{one.submission:{width}}  {one.passed:2} of {len(one.statuses):2}"
        failures = [f"{check}: {reason}" for check, reason in one.reasons.items()]
        for failure in failures or [""]:
            print(printable(f"{start}  {failure}").rstrip())
            start = " " * len(start)


def print_lessons(marks: list[Mark]) -> None:
    """List the checks that failed most. One that only waited for another is not counted."""
    failed = Counter(check for one in marks for check in one.reasons)
    print(
        "\nThe checks that the class failed most:" if failed else "\nEveryone passed every check."
    )
    for check, count in failed.most_common(LESSONS):
        print(f"{count:4} of {len(marks)}  {check}")


def write_csv(path: Path, exercise: str, marks: list[Mark]) -> None:
    # With this encoding, Excel reads names with accents rightly.
    with path.open("w", newline="", encoding="utf-8-sig", errors="replace") as file:
        writer = csv.writer(file)
        writer.writerow(["submission", "passed", "of", *check_names(exercise)])
        for one in marks:
            name = f"'{one.submission}" if NOT_TEXT.match(one.submission) else one.submission
            scores = [int(status == "pass") for status in one.statuses]
            writer.writerow([name, one.passed, len(scores), *scores])


def why_not_mark(folder: Path, csv_file: Path | None) -> str | None:
    if not folder.is_dir():
        return f"{folder} is not a folder. If it is a zip file, unpack it first."
    if not any(map(is_submission, folder.iterdir())):
        return f"{folder} has no .py file and no folder in it. Unpack any zip files first."
    if csv_file and (csv_file.suffix.lower() == ".py" or csv_file.is_dir()):
        return f"{csv_file} cannot take the marks. Give --csv a name such as marks.csv."
    if csv_file and not csv_file.parent.is_dir():
        return f"There is no folder {csv_file.parent} for the CSV file."
    return None


def mark_folder(exercise: str, folder: Path, csv_file: Path | None) -> int:
    if reason := why_not_mark(folder, csv_file):
        print(reason, file=sys.stderr)
        return 1
    paths = sorted(folder.iterdir(), key=lambda path: path.name.casefold())
    marks = mark_all(exercise, list(filter(is_submission, paths)))
    print_table(marks)
    others = [path for path in paths if not is_submission(path) and not is_clutter(path)]
    if names := [path.name for path in others if path.suffix.lower() != ".csv"]:
        files = counted(len(names), "file")
        print(printable(f"Left out {files} of other kinds than .py: {', '.join(names)}"))
    if any("no class called" in reason for one in marks for reason in one.reasons.values()):
        print("Each file is one submission. If a student sent several, put them in one folder.")
    print("Only the classes were checked, and not the main programs.")
    print_lessons(marks)
    try:
        if csv_file:
            write_csv(csv_file, exercise, marks)
    except OSError as error:
        print(f"Cannot write {csv_file}: {error.strerror}. Is it open elsewhere?", file=sys.stderr)
        return 1
    return 0
