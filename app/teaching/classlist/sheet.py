"""A paste as a table: its rows, which of them is the header, and what its columns hold."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from app.teaching.classlist.cells import Row, is_words
from app.teaching.classlist.columns import Column, guess_columns, profile
from app.teaching.classlist.header import find_header
from app.teaching.classlist.headings import heads_names
from app.teaching.classlist.mail import is_mail, read_mail
from app.teaching.classlist.split import (
    MAX_LINES,
    Lines,
    is_a_typed_line,
    split_table,
    split_typed_line,
    within_limits,
)

SAMPLE = 60  # Rows enough to judge a column by.


@dataclass
class Sheet:
    rows: list[Row]
    start: int  # The index of the first row under the header, or 0 if there is none.
    columns: list[Column]
    guess: list[int]  # The columns of the name.
    classmates: Sequence[str]  # Names that the paste is added to. They show what is usual.
    is_typed: bool  # Whether it is one line of names, and not a column.

    @cached_property
    def loose(self) -> list[Row]:
        """A row for each cell of words, in case every one is a player."""
        cells = [(row.line, cell) for row in self.rows[self.start :] for cell in row.cells]
        return [Row(line, [cell]) for line, cell in cells if is_words(cell)][:MAX_LINES]

    @property
    def may_have_people_side_by_side(self) -> bool:
        """Whether another column has words under no header, or under the name's own heading."""
        headings = [self.columns[number].heading for number in self.guess]
        others = [one for one in self.columns if one.number not in self.guess and one.has_words]
        has_held_words = any(row.doubt for row in self.rows)
        return not has_held_words and any(
            not self.start or one.heading in headings for one in others
        )

    @property
    def is_a_grid_of_names(self) -> bool:
        """Whether it has no header and so many columns of words that each cell may be a person."""
        full = [one for one in self.columns if one.has_words and len(one.cells) >= one.rows - 1]
        return not self.start and sum(not column.is_label for column in full) > 2


def read_sheet(lines: Lines, classmates: Sequence[str] = ()) -> Sheet:
    classmates, header = classmates[:SAMPLE], None
    is_typed = not classmates and is_a_typed_line(lines)
    if is_typed:
        rows = split_typed_line(*lines[0])
    elif is_mail(lines):
        rows = within_limits(read_mail(lines))
    else:
        rows = split_table(lines, classmates)
        header = find_header(rows)
    start = 0 if header is None else header + 1
    sample = rows[start : start + SAMPLE]
    end = next((index for index, row in enumerate(sample) if heads_names(row.cells)), SAMPLE)
    width = max((len(row.cells) for row in rows), default=0) or 1
    columns = profile(rows[start - 1] if start else None, sample[:end], width)
    return Sheet(rows, start, columns, guess_columns(columns), classmates, is_typed)
