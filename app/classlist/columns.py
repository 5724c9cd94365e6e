"""Which columns make the name: by what they hold, with any headings as a hint.

Any other column may be private, so when in doubt the guess shows less.
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from app.classlist.cells import FIGURE, MAIL, TIME, Row, is_plain_data, is_words
from app.classlist.headings import Hint, hint_of, is_summary

ADDRESSES, TIMES = "mail addresses", "times"
SAMPLE = 60  # Rows enough to judge a column by.
MOST_KINDS = 6  # Of a role, a house or a verdict. A column with more is no mere label.


@dataclass
class Column:
    number: int
    heading: str
    cells: list[str]  # Those that are not empty.
    rows: int

    @property
    def is_filled(self) -> bool:
        """Whether nearly every row has something in it."""
        empty = self.rows - len(self.cells)
        return empty <= max(1, self.rows / 10) and empty < len(self.cells)

    def mostly(self, test: Callable[[str], object]) -> bool:
        return 2 * sum(bool(test(cell)) for cell in self.cells) > len(self.cells)

    def part_of_name(self, row: Row) -> str:
        """A row's cell, unless it is a stray number or address in a column that has words."""
        cell = row.cell(self.number)
        return "" if is_plain_data(cell) and self.has_any_words else cell

    @cached_property
    def has_any_words(self) -> bool:
        return any(map(is_words, self.cells))

    @cached_property
    def hint(self) -> Hint | None:
        return hint_of(self.heading)

    @cached_property
    def has_words(self) -> bool:
        return self.mostly(is_words)

    @cached_property
    def is_label(self) -> bool:
        """Whether it says one of a few things of each row, such as a role."""
        kinds = Counter(self.cells)
        is_few = len(kinds) <= min(MOST_KINDS, 0.75 * len(self.cells))
        # However common some names are, a class has several that come only once.
        repeats = is_few or 10 * list(kinds.values()).count(1) < len(self.cells)
        roles = sum(hint_of(cell) is Hint.PERSON for cell in self.cells)
        return repeats or 2 * roles >= len(self.cells)

    @cached_property
    def is_capitalized(self) -> bool:
        """Whether most cells end in a capitalized word, as names do and remarks do not."""
        return not self.mostly(lambda cell: cell.split()[-1].islower())

    @cached_property
    def has_whole_names(self) -> bool:
        return self.mostly(lambda cell: " " in cell)

    @cached_property
    def could_be_names(self) -> bool:
        return self.has_words and not self.is_label

    @cached_property
    def holds(self) -> str:
        """What it holds, in words that give no cell away."""
        if not self.cells:
            return "empty"
        for pattern, kind in [(MAIL, ADDRESSES), (TIME, TIMES), (FIGURE, "numbers")]:
            if self.mostly(pattern.fullmatch if pattern is FIGURE else pattern.search):
                return kind
        return "words" if self.has_words else "codes or grades"


def profile(header: Row | None, rows: list[Row], width: int) -> list[Column]:
    sample = [row for row in rows[:SAMPLE] if not row.aside and not is_summary(row.cell(0))]
    return [
        Column(
            number,
            header.cell(number) if header else "",
            [cell for row in sample if (cell := row.cell(number))],
            len(sample),
        )
        for number in range(width)
    ]


def guess_columns(columns: list[Column]) -> list[int]:
    """The columns of the name, first name first. There may be none."""
    chosen = by_headings(columns) or by_contents(columns)
    return [column.number for column in chosen]


def by_headings(columns: list[Column]) -> list[Column]:
    def find(hint: Hint) -> list[Column]:
        # Under such a heading, a digit or two does not unmake a name.
        fitting = [c for c in columns if c.hint is hint and c.holds in ("words", "codes or grades")]
        fitting = [
            c for c in fitting if c.has_words or hint is not Hint.PERSON or c.has_whole_names
        ]
        return sorted(fitting, key=lambda column: -len(column.cells))[:1]

    first, last = find(Hint.FIRST), find(Hint.LAST)
    if first and last:
        return first + last
    # Beside 'First name', a column called 'Name' may be the last name or the whole name.
    found = first + (find(Hint.NAME) or find(Hint.PERSON)) + last
    return completed(found[0], columns) if len(found) == 1 else found


def completed(column: Column, columns: list[Column]) -> list[Column]:
    """Return a column whose heading is known, with any neighbor that has the rest of the name.

    If another column holds the same names and more, return that one instead.
    """
    for other in columns:
        if len(other.cells) > len(column.cells) and set(column.cells) <= set(other.cells):
            return [other]
    before = columns[column.number - 1]
    if column.hint is Hint.LAST and column.number > 0 and are_one_name(before, column):
        return [before, column]
    return with_surname(column, columns)


def with_surname(column: Column, columns: list[Column]) -> list[Column]:
    following = columns[column.number + 1 : column.number + 2]
    return [column, *(one for one in following if not one.heading and are_one_name(column, one))]


def by_contents(columns: list[Column]) -> list[Column]:
    worded = [column for column in columns if column.has_words]
    if not worded:
        # Seats may be called 1, 2, 3, or Team 1, Team 2.
        alone = columns[0].holds != ADDRESSES and all(
            c.holds in ("empty", ADDRESSES) for c in columns[1:]
        )
        return columns[:1] if alone or columns[0].has_any_words else []
    best = max(
        worded,
        key=lambda c: (
            c.hint is not Hint.OTHER,
            2 * len(c.cells) > c.rows,
            c.could_be_names or c.has_whole_names,
            c.is_capitalized,
        ),
    )
    return with_surname(best, columns)


def are_one_name(first: Column, second: Column) -> bool:
    """Tell whether one column holds single words, and the next is filled as a surname would be."""
    is_alike = first.is_capitalized == second.is_capitalized
    are_names = first.could_be_names and second.could_be_names and second.is_filled
    return are_names and is_alike and not first.has_whole_names and not second.has_whole_names
