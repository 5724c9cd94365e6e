"""Which columns make the name: by what they hold, with any headings as a hint."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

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
        )
        for number in range(width)
    ]


def guess_columns(columns: list[Column], joined_by_commas: bool) -> list[int]:
    """The columns of the name, first name first. There may be none."""
    chosen = by_headings(columns) or by_contents(columns, joined_by_commas)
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
        # Between them may stand the 'van' or 'de' of a surname.
        between = columns[first[0].number + 1 : last[0].number]
        particles = [c for c in between if c.mostly(lambda cell: cell.islower() and len(cell) < 8)]
        return first + [c for c in particles if c.has_words and not c.hint][:1] + last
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
    if not column.has_whole_names:
        for other in columns[max(column.number - 1, 0) : column.number + 2]:
            if other.hint or not (other.could_be_names and other.is_capitalized):
                continue
            if column.hint is Hint.LAST:
                return [other, column]
            if other.number > column.number and not other.heading:
                return [column, other]
    return [column]


def by_contents(columns: list[Column], joined_by_commas: bool) -> list[Column]:
    worded = [column for column in columns if column.has_words]
    if not worded:
        # Seats may be called 1, 2, 3, or Team 1, Team 2.
        alone = columns[0].holds != ADDRESSES and not any(c.cells for c in columns[1:])
        return columns[:1] if alone or columns[0].has_any_words else []
    best = max(
        worded,
        key=lambda c: (
            c.hint is not Hint.OTHER,
            c.could_be_names or c.has_whole_names,
            c.is_capitalized,
        ),
    )
    for before, after in pairwise(columns):
        if before is best and are_one_name(before, after, joined_by_commas):
            return [before, after]
    return [best]


def are_one_name(before: Column, after: Column, joined_by_commas: bool) -> bool:
    if after.hint or not after.could_be_names or before.is_capitalized != after.is_capitalized:
        return False
    # After a whole name, it takes a few rows to tell more names from labels that chance to differ.
    return (
        not before.has_whole_names
        or after.has_whole_names
        or joined_by_commas
        or len(after.cells) > 3
    )
