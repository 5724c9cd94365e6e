"""A paste as a table: its rows, which of them is the header, and what its columns hold."""

import re
from collections import Counter
from dataclasses import dataclass

from app.classlist.cells import Row, is_plain_data, is_words, tidy
from app.classlist.columns import ADDRESSES, Column, guess_columns, profile
from app.classlist.header import find_header, is_header_again, name_column
from app.classlist.split import LONGEST_CELL, MAX_LINES, split_lines, split_rows
from app.classlist.tails import split_tails


@dataclass
class Sheet:
    rows: list[Row]
    header: int | None  # Its index in the rows.
    columns: list[Column]
    guess: list[int]  # The columns of the name.
    joiner: str  # What goes between them.
    as_split: list[Row]  # The rows under the header, before any cells were joined or parted.

    @property
    def loose(self) -> list[Row]:
        """A row for each cell of words, in case every one is a player."""
        words = [(row.line, cell) for row in self.as_split for cell in row.cells if is_words(cell)]
        return [Row(line, [cell]) for line, cell in words[:MAX_LINES]]

    @property
    def is_a_grid_of_names(self) -> bool:
        """Whether it has no header and so many columns of words that each cell may be a person."""
        named = [column for column in self.columns if column.could_be_names and column.is_filled]
        return self.header is None and len(named) > 2


def read_sheet(text: str) -> Sheet:
    lines = split_lines(text)
    rows, separator = split_rows(lines)
    header = find_header(rows) if separator else None
    start = 0 if header is None else header + 1
    as_split = rows[start:]
    if separator == ",":
        rows = rejoin_commas(rows, header)
    if header is None:
        rows = fold_records(rows)

    by_commas = separator == "," and header is None
    columns = columns_of(rows, header)
    guess = guess_columns(columns)
    has_names = any(columns[number].has_words for number in guess)
    if separator == "," and len(columns) > 1 and not has_names and not re.search(r",\S", text):
        # The commas are in the names, and only spaces part the cells, as in a copy from a PDF.
        rows = [Row(number, [tidy(line)[:LONGEST_CELL]]) for number, line in lines]
        header, start, columns = None, 0, columns_of(rows, None)
    if len(columns) == 1 or len(guess) == 1:
        column = 0 if len(columns) == 1 else guess[0]
        rows = rows[:start] + split_tails(rows[start:], column, len(columns))
        columns = columns_of(rows, header)
        guess = [] if columns[column].holds == ADDRESSES else [column]
    return Sheet(rows, header, columns, guess, ", " if by_commas else " ", as_split)


def columns_of(rows: list[Row], header: int | None) -> list[Column]:
    width = max((len(row.cells) for row in rows), default=0) or 1
    if header is None:
        return profile(None, rows, width)
    return profile(rows[header], first_table(rows[header + 1 :]), width)


def fold_records(rows: list[Row]) -> list[Row]:
    """Rebuild a table that was pasted with a cell on each line, as one from a web page may be.

    Its width is the step at which numbers come round.
    """
    cells = [row.cell(0) for row in rows]
    if len(rows) < 6 or any(len(row.cells) != 1 for row in rows):
        return rows
    for width in range(2, min(len(rows) // 3, 6) + 1):
        is_data = [all(map(is_plain_data, cells[first::width])) for first in range(width)]
        if any(is_data) and not all(is_data):
            return [Row(rows[i].line, cells[i : i + width]) for i in range(0, len(rows), width)]
    return rows


def first_table(rows: list[Row]) -> list[Row]:
    end = next((index for index, row in enumerate(rows[:60]) if is_header_again(row)), 60)
    return rows[:end]


def rejoin_commas(rows: list[Row], header: int | None) -> list[Row]:
    """Join the first two cells of a name where a row has a cell too many, as Doe, Jon gives."""
    if header is None:
        widths = Counter(len(row.cells) for row in rows)
        usual, at = min(widths, key=lambda width: (-widths[width], width), default=0), 0
    else:
        usual, at = len(rows[header].cells), name_column(rows[header]) or 0

    body = rows if header is None else rows[header + 1 :]
    is_usual = 2 * sum(len(row.cells) == usual + 1 for row in body) > len(body)
    has_whole_names = 2 * sum(" " in row.cell(at) for row in body) >= len(body)

    def rejoined(row: Row) -> Row:
        # Otherwise the extra cell may be a note, as in 'Ann Roe, Asthma'.
        fits = is_usual or (has_whole_names and " " not in row.cell(at))
        if fits and len(row.cells) == usual + 1 and all(map(is_words, row.cells[at : at + 2])):
            name = ", ".join(row.cells[at : at + 2])
            return row._replace(cells=[*row.cells[:at], name, *row.cells[at + 2 :]])
        return row

    return [rejoined(row) for row in rows]
