"""What `cardtable mark` prints."""

import sys
from collections import Counter
from contextlib import suppress
from fractions import Fraction
from pathlib import Path

from app.teaching.exercises.checker.checks import Checks
from app.teaching.exercises.marking.downloads import CLASSROOM, NO_SITE, ONE_STUDENT, Download
from app.teaching.exercises.marking.gradebook import Gradebook
from app.teaching.exercises.marking.marks import Mark
from app.teaching.exercises.marking.plain_text import one_line
from app.wording import counted, quoted, rounded

READ_AS = {
    NO_SITE: "Read with each file or folder as one student's work",
    ONE_STUDENT: "Read as one student's work",
}
ABOUT_CLASSROOM = (
    "Its files have no students' names, so neither do the rows. A main(1).py cannot be paired with "
    "a cards(1).py, so each file is marked alone, and gets no mark for a separate main program."
)
LESSONS = 5  # How many of the checks that were failed most are listed.


def printable(text: str) -> str:
    """Return text that can neither steer the terminal nor fail to print in it."""
    encoding = sys.stdout.encoding
    return one_line(text).encode(encoding, "replace").decode(encoding)


def say(text: str) -> None:
    with suppress(OSError):  # Marking goes on, even if nobody is reading any more.
        print(printable(text), file=sys.stderr)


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


def print_how_it_was_read(download: Download) -> None:
    how = READ_AS.get(download.site, f"Read as a download from {download.site}")
    counts = f"{counted(len(download.works), 'student')}, {counted(download.file_count, 'file')}"
    with suppress(OSError):  # Marking goes on, even if nobody is reading any more.
        print(f"{how}: {counts}.", flush=True)
        if download.site == CLASSROOM:
            print(ABOUT_CLASSROOM, flush=True)


def print_where_the_grades_are(
    path: Path, gradebook: Gradebook, grades: dict[str, Fraction], points: Fraction
) -> None:
    count = sum(one.id in grades and not one.grade for one in gradebook.students)
    filled = f"{counted(count, 'new grade')} under {quoted(gradebook.heading)}"
    print(printable(f"Upload {path}, which has {filled}." if count else f"{path} has {filled}."))
    most = gradebook.full_marks
    if count and most and Fraction(most.replace(",", ".")) != points:
        print(f"But first check --points: the file says that full marks are worth {most}.")


def print_whom_to_look_at(
    gradebook: Gradebook, marks: list[Mark], grades: dict[str, Fraction]
) -> None:
    by_id = {mark.work.id.casefold(): mark for mark in marks}
    students = gradebook.students
    namesakes = Counter(one.name for one in students)
    name = {
        one: f"{one.name} {one.id}" if namesakes[one.name] > 1 else one.name for one in students
    }
    sent = [one for one in students if one.id in by_id]
    ids = {student.id for student in students}
    now = {id: f", and would now get {rounded(grade, 2):f}" for id, grade in grades.items()}
    names_by_reason = {
        "Got 0": [name[one] for one in sent if grades.get(one.id) == 0 and not one.grade],
        "Sent nothing": [name[one] for one in students if one.id not in by_id],
        "Not marked": [name[one] for one in sent if not by_id[one.id].results],
        "Had a grade already, which was kept": [
            f"{name[one]} (has {one.grade}{now.get(one.id, '')})" for one in sent if one.grade
        ],
        "Not in the gradebook": [
            mark.work.name for mark in marks if mark.work.id.casefold() not in ids
        ],
    }
    for reason, names in names_by_reason.items():
        if names:
            print(printable(f"{reason}: {'; '.join(names)}"))
