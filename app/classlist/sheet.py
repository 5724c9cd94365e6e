"""A paste as a table: its rows, which of them is the header, and what its columns hold."""

import re
from collections import Counter
from dataclasses import dataclass

from app.classlist.cells import MAIL, Row, is_plain_data, is_words
from app.classlist.columns import Column, guess_columns, profile
from app.classlist.headings import NAMING, Hint, hint_of
from app.classlist.split import split_lines, split_off_data, split_rows

DEEPEST_HEADER = 30  # In rows, under titles and summaries.
MOST_COLUMNS = 40  # Names are never further right than this.


@dataclass
class Sheet:
    rows: list[Row]
    header: int | None  # Its index in the rows.
    columns: list[Column]
    guess: list[int]  # The columns of the name.
    joiner: str  # What goes between them.
    loose: list[Row]  # A row for each cell of words, in case every one is a player.

    @property
    def is_a_grid_of_names(self) -> bool:
        """With no header, so many columns of words are more likely people than parts of a name."""
        return self.header is None and sum(column.could_be_names for column in self.columns) > 2


def read_sheet(text: str) -> Sheet:
    rows, separator = split_rows(split_lines(text))
    rows = [row._replace(cells=row.cells[:MOST_COLUMNS]) for row in rows]
    header = find_header(rows) if separator else None
    body = rows[0 if header is None else header + 1 :]
    loose = [Row(row.line, [cell]) for row in body for cell in row.cells if is_words(cell)]
    if separator == ",":
        rows = rejoin_commas(rows, header)
    if header is not None:
        rows = stack_blocks(rows, header)
    if all(len(row.cells) < 2 for row in rows):
        rows = split_off_data(rows)

    width = max((len(row.cells) for row in rows), default=0) or 1
    if header is None:
        columns = profile(None, rows, width)
    else:
        columns = profile(rows[header], first_table(rows[header + 1 :]), width)
    by_commas = separator == "," and header is None
    guess = guess_columns(columns, by_commas and bool(re.search(r"\w, \w", text)))
    return Sheet(rows, header, columns, guess, ", " if by_commas else " ", loose)


def is_header_again(row: Row) -> bool:
    """Further down, only a heading for names marks a header."""
    return any(hint_of(cell) in NAMING for cell in row.cells[:8] if is_words(cell))


def first_table(rows: list[Row]) -> list[Row]:
    end = next((index for index, row in enumerate(rows[:60]) if is_header_again(row)), 60)
    return rows[:end]


def find_header(rows: list[Row]) -> int | None:
    """The row with the best claim, if any has one. Of equals, the first."""
    claims = [claim(rows, index) for index in range(min(len(rows), DEEPEST_HEADER))]
    best = max(claims, default=(0, 0))
    return claims.index(best) if best[0] else None


def claim(rows: list[Row], index: int) -> tuple[int, int]:
    """How surely a row is the header, from 0 to 3; and then how many cells it has."""
    row, below = rows[index], rows[index + 1 : index + 9]
    hints = [hint_of(cell) for cell in row.cells]
    size = sum(map(bool, row.cells))
    if any(map(MAIL.search, row.cells)):
        return 0, 0
    if any(hint in NAMING for hint in hints):  # Even beside dates, as in a register.
        return 3, size
    if not below or any(map(is_plain_data, row.cells[1:] if hints[0] else row.cells)):
        return 0, 0
    is_first = all(len(above.cells) < len(row.cells) for above in rows[:index])
    if not (is_first or Hint.PERSON in hints):
        return 0, 0
    columns = profile(row, below, len(row.cells))
    if any(c.heading and 2 * c.cells.count(c.heading) >= len(c.cells) > 0 for c in columns):
        return 0, 0  # A heading seldom recurs as a cell below it.
    if len(columns) == 1:
        # With one name under it, 'Player' is as likely the first of two.
        is_heading = hints[0] is Hint.PERSON and (len(below) > 1 or row.cell(0).lower() != "player")
        return (1, size) if is_heading else (0, 0)

    over_data = any(c.mostly(lambda cell: not is_words(cell)) and unlike(c) for c in columns)
    known = Hint.OTHER in hints or hints[0] is Hint.PERSON
    like_a_student = any(
        c.has_whole_names and c.has_words and is_whole_name(c.heading) for c in columns[:2]
    )
    if known or (over_data and not like_a_student):
        return (2 if Hint.PERSON in hints else 1), size
    return 0, 0


def unlike(column: Column) -> bool:
    """Whether the top cell is words, or 'Quiz 1' over plain numbers, and not one more of a kind."""
    return is_words(column.heading) or (
        column.mostly(is_plain_data)
        and bool(re.match(r"[^\W\d]{2}", column.heading))
        and " " in column.heading
    )


def is_whole_name(cell: str) -> bool:
    return " " in cell and is_words(cell) and cell.split()[-1][0].isupper()


def rejoin_commas(rows: list[Row], header: int | None) -> list[Row]:
    """A row with a cell too many has a comma inside its name, as in Doe, Jon."""
    widths = Counter(len(row.cells) for row in rows)
    if header is not None:
        usual = len(rows[header].cells)
        at = next(
            (
                i
                for i, cell in enumerate(rows[header].cells)
                if hint_of(cell) in (*NAMING, Hint.PERSON)
            ),
            0,
        )
    else:
        usual, at = min(widths, key=lambda width: (-widths[width], width), default=0), 0

    def rejoined(row: Row) -> Row:
        before, name, after = row.cells[:at], row.cells[at : at + 2], row.cells[at + 2 :]
        if (
            len(row.cells) != usual + 1
            or len(name) < 2
            or not all(is_words(row.cell(i)) for i in (at, at + 1))
        ):
            return row
        return row._replace(cells=[*before, ", ".join(name), *after])

    return [rejoined(row) for row in rows]


def stack_blocks(rows: list[Row], header: int) -> list[Row]:
    """Where the headings of names come round again, the table goes on beside itself."""
    cells = rows[header].cells
    name = next((cell for cell in cells if hint_of(cell) in (*NAMING, Hint.PERSON)), None)
    starts = [index for index, cell in enumerate(cells) if cell == name]
    if len(starts) < 2:
        return rows
    width = starts[1] - starts[0]
    blocks = [
        row._replace(cells=row.cells[left : left + width])
        for left in range(0, len(starts) * width, width)
        for row in rows[header + 1 :]
    ]
    top = rows[header]._replace(cells=cells[:width])
    return [*rows[:header], top, *(row for row in blocks if any(row.cells))]
