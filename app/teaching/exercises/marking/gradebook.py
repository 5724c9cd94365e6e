"""The gradebook that a course site exported, and a copy of it with the grades filled in."""

import csv
import io
import re
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from app.teaching.exercises.marking import sites
from app.wording import either, quoted, rounded

BOM = "\ufeff"
SEPARATORS = ",;\t"
NOT_YET_GRADED = ("", "needs grading")


class Export(NamedTuple):
    """How a site's file shows its students."""

    title: str
    id_heading: str
    id_form: str  # A pattern for a cell of that column, with a group for the id.
    name_headings: list[str]


EXPORTS = {
    sites.CANVAS: Export("Canvas's gradebook", "ID", r"(\d+)", ["Student"]),
    sites.MOODLE: Export("Moodle's grading worksheet", "Identifier", r"\D+(\d+)", ["Full name"]),
    sites.BLACKBOARD: Export(
        "Blackboard's Grade Center", "Username", r"(.+)", ["First Name", "Last Name"]
    ),
}


class GradebookError(Exception):
    """The grades cannot be put into this file. The message says why, and what to do."""


class Line(NamedTuple):
    """One row of the file. Its text is kept, so that a row with no new grade stays as it was."""

    text: str
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column].strip() if column < len(self.cells) else ""

    def columns_headed(self, heading: str) -> list[int]:
        wanted = simplified(heading)
        return [number for number, cell in enumerate(self.cells) if simplified(cell) == wanted]


class Student(NamedTuple):
    id: str  # In lower case.
    name: str
    grade: str  # The one that is in the file already, if any.
    line_number: int


@dataclass
class Gradebook:
    has_bom: bool
    separator: str
    lines: list[Line]
    column: int  # That of the grades.
    heading: str
    students: list[Student]
    full_marks: str  # As the file gives them, if it does.

    def with_grades(self, grades: dict[str, Fraction]) -> bytes:
        """Return the file with these grades, by id, in whichever of their cells are empty."""
        texts = [line.text for line in self.lines]
        for student in self.students:
            if student.id in grades and not student.grade:
                line = self.lines[student.line_number]
                texts[student.line_number] = self.with_grade(line, grades[student.id])
        text = (BOM if self.has_bom else "") + "".join(texts)
        return text.encode(errors="surrogateescape")

    def with_grade(self, line: Line, grade: Fraction) -> str:
        cells = line.cells + [""] * (self.column + 1 - len(line.cells))
        number = f"{rounded(grade, 2):f}"
        cells[self.column] = number.replace(".", ",") if self.separator == ";" else number
        without_ending = line.text.rstrip("\r\n")
        quotes_all = self.written(line.cells, quotes_all=True) == without_ending
        return self.written(cells, quotes_all) + line.text[len(without_ending) :]

    def written(self, cells: list[str], quotes_all: bool) -> str:
        text = io.StringIO()
        writer = csv.writer(
            text,
            delimiter=self.separator,
            quoting=csv.QUOTE_ALL if quotes_all else csv.QUOTE_MINIMAL,
        )
        writer.writerow(cells)
        return text.getvalue().removesuffix("\r\n")


def path_of_the_copy(path: Path) -> Path:
    return path.with_name(f"{path.stem}.marked{path.suffix}")


def simplified(heading: str) -> str:
    return " ".join(heading.split()).casefold()


def read_gradebook(path: Path, site: str, heading: str) -> Gradebook:
    """Read the export of the site that the download came from."""
    if site not in EXPORTS:
        raise GradebookError(
            f"--gradebook finds a student by the id in a download from {either(list(EXPORTS))}, "
            "and this download has no such ids. Use --csv instead."
        )
    export = EXPORTS[site]
    # Bytes that are not UTF-8 can only be in names and headings, and are written back as they are.
    text = path.read_bytes().decode(errors="surrogateescape")
    for separator in SEPARATORS:
        lines = lines_of(text.removeprefix(BOM), separator)
        for number, header in enumerate(lines):
            if header.cells[1:] and header.columns_headed(export.id_heading):
                column = grade_column(header, heading)
                students = students_in(lines, number, export, column)
                has_bom = text.startswith(BOM)
                title, most = header.cell(column), full_marks_in(lines[number:], column)
                return Gradebook(has_bom, separator, lines, column, title, students, most)
    raise GradebookError(
        f"{path} cannot be read as a CSV file with the column {quoted(export.id_heading)}. "
        f"The download is from {site}, so export {export.title}, in English, as a CSV."
    )


def lines_of(text: str, separator: str) -> list[Line]:
    """Return the rows, or none if this separator makes no CSV file of the text."""
    pieces = io.StringIO(text, newline="").readlines()
    reader = csv.reader(pieces, delimiter=separator, strict=True)
    lines, start = [], 0
    try:
        for cells in reader:
            lines.append(Line("".join(pieces[start : reader.line_num]), cells))
            start = reader.line_num
    except csv.Error:
        return []
    return lines


def grade_column(header: Line, heading: str) -> int:
    """Return the column that has this heading, or else the only one whose heading includes it."""
    wanted = simplified(heading)
    including = [number for number, cell in enumerate(header.cells) if wanted in simplified(cell)]
    found = header.columns_headed(heading) or including
    if len(found) == 1:
        return found[0]
    if found:
        headings = ", ".join(quoted(header.cells[number]) for number in found)
        raise GradebookError(f"--column {quoted(heading)} fits {headings}. Give more of just one.")
    headings = ", ".join(quoted(cell) for cell in header.cells if cell.strip())
    raise GradebookError(f"No heading has {quoted(heading)}. Give --column one of {headings}.")


def full_marks_in(lines: list[Line], column: int) -> str:
    """Canvas has a row for them, Moodle a column, and Blackboard puts them in the heading."""
    header, *rows = lines
    cells = [row.cell(column) for row in rows if row.cell(0) == "Points Possible"]
    cells += [row.cell(one) for one in header.columns_headed("Maximum Grade") for row in rows[:1]]
    cells += re.findall(r"Total Pts: ([\d.,]+)", header.cell(column))
    return next((cell for cell in cells if re.fullmatch(r"\d{1,6}([.,]\d+)?", cell, re.ASCII)), "")


def students_in(
    lines: list[Line], header_number: int, export: Export, column: int
) -> list[Student]:
    """Return the rows that have an id. Others, such as Points Possible, are not students."""
    header = lines[header_number]
    id_column = header.columns_headed(export.id_heading)[0]
    name_columns = [one for name in export.name_headings for one in header.columns_headed(name)]
    students = []
    for number, line in enumerate(lines[header_number + 1 :], start=header_number + 1):
        if found := re.fullmatch(export.id_form, line.cell(id_column)):
            name = " ".join(map(line.cell, name_columns)).strip() or found[0]
            grade = "" if line.cell(column).casefold() in NOT_YET_GRADED else line.cell(column)
            students.append(Student(found[1].casefold(), name, grade, number))
    return students
