"""Pasted text, to rows of cells."""

import csv
import re

from app.address.names import CONTROL, MAX_PLAYERS, read_names
from app.address.refusal import Refusal
from app.classlist.cells import MARKER, Row, is_plain_data, tidy
from app.classlist.headings import is_row_of_headings
from app.classlist.mail import is_mail, read_mail

# Far more than a full table needs, even with a title and headers. It keeps refusals quick.
MAX_LINES = 5 * MAX_PLAYERS
MAX_LINE = 20_000
MOST_COLUMNS, LONGEST_CELL = 40, 200  # No name lies further right, or is longer. The rest is cut.

INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u202a-\u202e\u2060\u00ad]")
# Separators alone, a rule, a code fence, or a spreadsheet's note of its separator.
NO_CONTENT = re.compile(r'[\s,;|:="_-]*|\s*```\w*\s*|"?sep=."?')
GAP = re.compile(r"(?<=\S)  +(?=\S)")

Lines = list[tuple[int, str]]


def split_lines(text: str) -> Lines:
    """Number the lines, and keep those that hold something."""
    numbered = enumerate(INVISIBLE.sub("", text).splitlines(), start=1)
    lines = [
        (number, line.strip(" ")) for number, line in numbered if not NO_CONTENT.fullmatch(line)
    ]
    if len(lines) > MAX_LINES:
        raise too_many(f"{len(lines):,} lines")
    for number, line in lines:
        if len(line) > MAX_LINE:
            raise Refusal("players", f"players has over {MAX_LINE:,} characters in line {number}.")
        if CONTROL.search(line):
            raise Refusal(
                "players", f"players has a control character in line {number}. Remove it."
            )
    return lines


def too_many(what: str) -> Refusal:
    return Refusal("players", f"players has {what}, and a table seats {MAX_PLAYERS}.")


def split_rows(lines: Lines) -> tuple[list[Row], str]:
    """The rows, and the separator that was between their cells, if there was one."""
    if is_mail(lines):
        rows, separator = read_mail(lines), ""
    elif len(lines) == 1 and not is_one_record(lines[0][1]):
        number, text = lines[0]
        rows, separator = [Row(number, [name]) for name in read_names(text)], ""
    else:
        # A bullet is no column, though a tab follows it.
        lines = [(number, without_bullet(text)) for number, text in lines]
        separator = choose_separator([text for _, text in lines])
        rows = read_cells(lines, separator)
    if len(rows) > MAX_LINES:
        raise too_many(f"{len(rows):,} names")
    for row in rows:
        row.cells[:] = [cell[:LONGEST_CELL] for cell in row.cells[:MOST_COLUMNS]]
    return rows, separator


def is_one_record(line: str) -> bool:
    """Whether a lone line is one row of a table, and not names side by side."""
    cells = [tidy(cell) for cell in re.split("[\t,;]", line, maxsplit=20)]
    return is_row_of_headings(cells) or ("\t" in line.strip() and any(map(is_plain_data, cells)))


def without_bullet(line: str) -> str:
    rest = MARKER.sub("", line)
    return rest if rest and not line.lstrip()[0].isdigit() else line


def choose_separator(lines: list[str]) -> str:
    """Choose what separates the cells. A comma is tried last, since a name may hold one."""
    bare = [re.sub(r'"[^"]*"', "x", line) for line in lines]
    tabbed = sum("\t" in line.rstrip() for line in bare)
    punctuated = sum("\t" not in line and bool(re.search("[,;]", line)) for line in bare)
    if tabbed and tabbed >= punctuated:
        return "\t"
    for mark in "|;":
        if 2 * sum(mark in line.rstrip(" ;") for line in bare) >= len(lines):
            return mark
    has_gaps = [bool(GAP.search(line)) for line in bare]
    return "  " if all(has_gaps[1:]) and not any(re.search(r",\S", line) for line in bare) else ","


def read_cells(lines: Lines, separator: str) -> list[Row]:
    """Read as a spreadsheet would. A quoted cell may run over several lines."""
    if separator == "  ":
        return [
            Row(number, list(map(tidy, GAP.split(text, MOST_COLUMNS)))) for number, text in lines
        ]
    texts = [re.sub(f'" +(?=[{separator}]|$)', '"', text) for _, text in lines]
    if separator == ",":
        # The comma of 'Name (Last, First)' separates nothing.
        texts = [re.sub(r"\(([^(),]*),([^(),]*)\)", r"(\1 \2)", text) for text in texts]
        texts = [re.sub("[，、]", ",", text) for text in texts]
    elif separator == "|":
        texts = [text.strip().strip("|") for text in texts]

    rows, start = [], 0
    while start < len(lines):
        rest = (text + "\n" for text in texts[start:])
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            cells, used = next(reader), reader.line_num
        except csv.Error:  # A quote that does not close its cell is only a quote.
            cells, used = texts[start].split(separator), 1
        rows.append(Row(lines[start][0], trimmed(list(map(tidy, cells[:MOST_COLUMNS])))))
        start += used
    return rows


def trimmed(cells: list[str]) -> list[str]:
    while cells and not cells[-1]:
        cells.pop()
    return cells
