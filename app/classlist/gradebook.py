"""A pasted table whose header row says which columns hold the names."""

import csv
import re
from collections.abc import Iterator

from app.classlist.pasted import FIGURE, MAIL, Line, bare, cells, first_separator, tidy

# Headings, in lower case and without spaces or punctuation.
WHO = "(?:student|pupil|player|learner|participant)s?"
FIRST = re.compile(f"(?:{WHO})?(?:first|firstnames?|givennames?|forenames?|vorname|prénom)")
LAST = re.compile(f"(?:{WHO})?(?:last|lastnames?|surnames?|familynames?|nachname|apellidos?)")
FULL = re.compile(f"(?:{WHO}|full|display)?names?|last(?:name)?first(?:name)?|nom|nombre|姓名")
PERSON = re.compile(WHO)
OTHER = re.compile("e?mail(?:address)?|grades?|scores?|marks|(?:student)?id")
# What gradebooks put in the name column of rows that are not students.
NOT_A_STUDENT = re.compile(
    r"points(?:possible)?|max(?:imum)?(?:points|score)|maximum|outof|(?:due)?dates?|weight(?:ing)?"
    r"|(?:class)?(?:average|mean|median|total)s?(?:\d+(?:students)?)?|category|muted"
)


def read_gradebook(lines: list[Line]) -> list[Line]:
    """Read the names under the header row. With no header there are none."""
    for first, line in enumerate(lines):
        if name_columns(read_header(line)[1]):
            # A title such as 'Students' can pass for a header, so look just below for a better.
            nearby = range(first, min(first + 6, len(lines)))
            start = max(nearby, key=lambda number: header_strength(lines[number]))
            separator, header = read_header(lines[start])
            return read_students(lines[start:], separator, name_columns(header))
    if lines and any(map(OTHER.fullmatch, read_header(lines[0])[1])):
        raise lines[0].refusal("is a header with no column of names; call that column Name")
    return []


def read_header(line: Line) -> tuple[str, list[str]]:
    """A line's separator, and its cells as headings. In a single column, commas are text."""
    text = re.sub(r"\([^()\t]*\)", "", line.text)  # As in 'Name (Last, First)'.
    separator = first_separator(text, "\t;|,") or "\t"
    return separator, [heading(cell) for cell in cells(text, separator)]


def header_strength(line: Line) -> tuple[bool, int]:
    """Whether a line has a column of names, and how many of its cells are words."""
    _, header = read_header(line)
    words = [cell for cell in header if cell and not cell.isdecimal()]
    return bool(name_columns(header)), len(words)


def is_only_a_header(line: Line) -> bool:
    _, header = read_header(line)
    columns = name_columns(header)
    return bool(columns) and len(columns) + sum(bool(OTHER.fullmatch(cell)) for cell in header) > 1


def heading(cell: str) -> str:
    return re.sub(r"[\W_]", "", cell.lower())


def name_columns(header: list[str]) -> list[int]:
    """The columns that make up a name, first name first."""

    def find(pattern: re.Pattern[str]) -> list[int]:
        return [column for column, cell in enumerate(header) if pattern.fullmatch(cell)][:1]

    first, last, full = find(FIRST), find(LAST), find(FULL)
    if first and last:
        return first + last
    # Beside 'First name', a column called 'Name' may be the last name or the whole name.
    return first + (full or find(PERSON)) + last


def read_students(lines: list[Line], separator: str, columns: list[int]) -> list[Line]:
    rows = read_rows(lines, separator)
    _, header = next(rows)
    students: list[Line] = []
    for line, row in rows:
        if any(row[len(header) :]):
            raise line.refusal("has more columns than the header; put quotes around a comma")
        if row == header:
            continue
        name = join_name([bare(row[column]) for column in columns if column < len(row)])
        if not name and any(map(MAIL.search, row)):
            raise line.refusal("has a mail address with no name")
        is_date = not students and FIGURE.fullmatch(name) and re.search("[/.-]", name)
        if is_date or not name.strip("-:") or NOT_A_STUDENT.fullmatch(heading(name)):
            continue
        if FIGURE.fullmatch(name):
            raise line.refusal("has a number where the header promises a name")
        if name_columns([heading(name)]):
            raise line.refusal("looks like a second header; paste one table at a time")
        students.append(Line(line.number, name))
    if not students:
        raise lines[0].refusal("is a header with no names under it")
    return students


def read_rows(lines: list[Line], separator: str) -> Iterator[tuple[Line, list[str]]]:
    """Each row with the line that it starts on; a quoted cell may run over several."""
    reader = csv.reader(
        (re.sub(f'" +(?=[{separator}]|$)', '"', line.text) + "\n" for line in lines),
        delimiter=separator,
        skipinitialspace=True,
        strict=True,
    )
    start = 0
    try:
        for row in reader:
            yield lines[start], [tidy(cell) for cell in row]
            start = reader.line_num
    except csv.Error:
        raise lines[start].refusal("has a quote that does not close its cell") from None


def join_name(parts: list[str]) -> str:
    """Join first and last names, unless one part is the whole name already."""
    for whole in parts:
        words = set(whole.replace(",", " ").split())
        if all(part is whole or set(part.split()) < words for part in parts):
            return whole
    return tidy(" ".join(parts))
