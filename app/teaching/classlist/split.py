"""Pasted text, to rows of cells."""

import csv
import re
from collections.abc import Sequence

from app.address.names import CONTROL, MAX_PLAYERS, read_names
from app.address.refusal import Refusal
from app.teaching.classlist.cells import MARKER, Row, is_plain_data, tidy, tidy_lines
from app.teaching.classlist.commas import people_of
from app.teaching.classlist.headings import is_row_of_headings
from app.teaching.classlist.mail import is_mail

# Far more than a full table needs, even with a title and headers. It keeps refusals quick.
MAX_LINES = 5 * MAX_PLAYERS
MAX_LINE = 20_000
MOST_COLUMNS, LONGEST_CELL = 40, 200  # No name lies further right, or is longer. The rest is cut.

INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u202a-\u202e\u2060\u00ad]")
# Separators alone, a rule, a code fence, or a spreadsheet's note of its separator.
NO_CONTENT = re.compile(r'[\s,;|:="_-]*|\s*```\w*\s*|"?sep=."?')
GAP = re.compile(r"(?<=\S)  +(?=\S)")
SEVERAL_NAMES = re.compile(r"(?:[^\W\da-z][^\W\d]+(?:, |,?$)){3,}")  # As in 'Amy, Ben, Cara'.
SURNAME_FIRST = re.compile(r"(?:\d+ )?(?:[a-z]+ )*[^\s,]+, [^\W\da-z][^\W\d]")
# In a file whose commas have no spaces, the comma of 'Doe, Jon' or '(Last, First)' parts nothing.
COMMA_IN_A_NAME = re.compile(r"(?<=[^\W\d]), (?=[^\W\d])")
BRACKET = re.compile(r"\([^()]*\)")

Lines = list[tuple[int, str]]


def split_lines(text: str) -> Lines:
    """Number the lines, and keep those that hold something."""
    numbered = enumerate(INVISIBLE.sub("", text).replace("،", ",").splitlines(), start=1)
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


def is_a_typed_line(lines: Lines) -> bool:
    """Tell whether the text is just names side by side, as in 'Bob, Sue'."""
    return len(lines) == 1 and not is_mail(lines) and not is_one_record(lines[0][1])


def split_typed_line(number: int, line: str) -> list[Row]:
    """Split a line as an address is split, but let a name begin with a nickname in quotes."""
    line = with_whole_brackets(line)
    try:
        names = read_names(line)
    except Refusal:  # Its message quotes the line, which may hold a note.
        if line.count('"') % 2:
            reason = f"players has a stray quote in line {number}. Close it, or remove it."
            raise Refusal("players", reason) from None
        names = [name for name in map(tidy, re.split(";" if ";" in line else ",", line)) if name]
    return within_limits([Row(number, [name]) for name in names])


def split_table(lines: Lines, classmates: Sequence[str]) -> list[Row]:
    lines = [(number, with_whole_brackets(MARKER.sub("", text) or text)) for number, text in lines]
    separator = choose_separator([text for _, text in lines], classmates)
    rows = within_limits(read_cells(lines, separator))
    is_one_more_line = len(rows) == 1 and bool(classmates)
    has_a_name_to_a_line = 2 * sum(len(row.cells) == 1 for row in rows) >= len(rows)
    if separator == "," and (has_a_name_to_a_line or is_one_more_line):
        rows = [one for row in rows for one in people_of(row, classmates)]
    return within_limits(rows)


def with_whole_brackets(line: str) -> str:
    """Take the commas out of a bracket such as '(IEP, EAL)', so that they part nothing."""
    return BRACKET.sub(lambda bracket: re.sub("[,;] ", " ", bracket[0]), line)


def within_limits(rows: list[Row]) -> list[Row]:
    if len(rows) > MAX_LINES:
        raise too_many(f"{len(rows):,} names")
    for row in rows:
        row.cells[:] = [cell[:LONGEST_CELL] for cell in row.cells[:MOST_COLUMNS]]
    return rows


def is_one_record(line: str) -> bool:
    """Whether a lone line is one row of a table, and not names side by side."""
    cells = [tidy(cell) for cell in re.split(r"[\t,;](?![^()]*\))", line[:2000])]
    return is_row_of_headings(cells) or ("\t" in line.strip() and any(map(is_plain_data, cells)))


def choose_separator(lines: list[str], classmates: Sequence[str]) -> str:
    """Choose what separates the cells. A comma is tried last, since a name may hold one."""
    bare = [re.sub(r'"[^"]*"', "x", line) for line in lines]
    tabbed = sum("\t" in line.rstrip() for line in bare)
    punctuated = sum("\t" not in line and bool(re.search("[,;]", line)) for line in bare)
    if tabbed and tabbed >= punctuated:
        return "\t"
    for mark in "|;":
        if 2 * sum(mark in line.rstrip(" ;") for line in bare) >= len(lines):
            return mark
    if any(re.search(r",\S", line) for line in bare) or is_one_record("".join(bare[:1])):
        return ","
    if 2 * sum(bool(SEVERAL_NAMES.fullmatch(line)) for line in bare) >= len(bare):
        return ","
    if all(GAP.search(line) for line in bare[1:] or bare):
        return "  "
    bare += classmates
    with_commas = [bool(SURNAME_FIRST.match(line)) for line in bare if "," in line]
    are_in_names = 2 * len(with_commas) >= len(bare) and 2 * sum(with_commas) >= len(with_commas)
    return "\t" if are_in_names else ","


def read_cells(lines: Lines, separator: str) -> list[Row]:
    """Read as a spreadsheet would. A quoted cell may run over several lines."""
    if separator == "  ":
        return [
            Row(number, list(map(tidy, GAP.split(text, MOST_COLUMNS)))) for number, text in lines
        ]
    texts = [re.sub(f'" +(?=[{separator}]|$)', '"', text) for _, text in lines]
    if separator == ",":
        texts = [re.sub("[，、]", ",", text) for text in texts]
        if 2 * sum(bool(re.search(r",\S", text)) for text in texts) >= len(texts):
            texts = [COMMA_IN_A_NAME.sub("，", text) for text in texts]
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
        cells = [tidy_lines(cell.replace("，", ", ")) for cell in cells[:MOST_COLUMNS]]
        while cells and not cells[-1]:
            cells.pop()
        rows.append(Row(lines[start][0], cells))
        start += used
    return rows
