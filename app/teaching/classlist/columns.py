"""Which columns make the name: by what they hold, with any headings as a hint.

Any other column may be private, so when in doubt the guess shows less.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from app.teaching.classlist.cells import FIGURE, MAIL, TIME, Row, is_plain_data, is_words, tidy
from app.teaching.classlist.headings import Hint, heads_ids, hint_of, is_summary
from app.teaching.classlist.words import words_of

ADDRESSES, TIMES = "mail addresses", "times"
LONG_CODE = re.compile(r"[#A-Za-z]{0,4}\d{4,}")
MOST_KINDS = 6  # Of a role, a house or a verdict. A column with more is no mere label.


@dataclass
class Column:
    number: int
    heading: str
    cells: list[str]  # Those that are not empty.
    rows: int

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
        return len(set(self.cells)) <= min(MOST_KINDS, 0.6 * len(self.cells))

    @cached_property
    def has_whole_names(self) -> bool:
        return self.mostly(lambda cell: " " in cell)

    @cached_property
    def has_ids(self) -> bool:
        """Whether it tells two people of one name apart."""
        return heads_ids(self.heading) or self.mostly(LONG_CODE.fullmatch)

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
    sample = [row for row in rows if not row.aside and not is_summary(row, row.cell(0))]
    return [
        Column(
            number,
            tidy(header.cell(number)) if header else "",
            [cell for row in sample if (cell := row.cell(number))],
            len(sample),
        )
        for number in range(width)
    ]


def guess_columns(columns: list[Column]) -> list[int]:
    """Return the columns of the name, first name first. Only headings can make it two."""
    chosen = by_headings(columns) or by_contents(columns)
    return [column.number for column in chosen]


def by_headings(columns: list[Column]) -> list[Column]:
    def find(hint: Hint) -> list[Column]:
        # Under such a heading, a digit or two does not unmake a name.
        fitting = [c for c in columns if c.hint is hint and c.holds in ("words", "codes or grades")]
        if hint is Hint.PERSON:
            fitting = [c for c in fitting if c.has_words or c.has_whole_names]
        return sorted(fitting, key=lambda column: -len(column.cells))[:1]

    first, last = find(Hint.FIRST), find(Hint.LAST)
    if first and last:
        return first + last
    # Beside 'First name', a column called 'Name' may be the last name or the whole name.
    found = first + (find(Hint.NAME) or find(Hint.PERSON)) + last
    fuller = [c for c in columns if len(found) == 1 and set(found[0].cells) < set(c.cells)]
    return fuller[:1] or found


def by_contents(columns: list[Column]) -> list[Column]:
    worded = [column for column in columns if column.has_words]
    if not worded:  # Seats may be called 1, 2, 3, or Team 1, Team 2.
        is_alone = len(columns) == 1 and columns[0].holds != ADDRESSES
        has_letters = columns[0].has_any_words or columns[0].holds == "codes or grades"
        return columns[:1] if is_alone or has_letters else []

    def merit(one: Column) -> tuple[bool, ...]:
        is_capitalized = not one.mostly(begins_in_small_letters)
        is_filled = 2 * len(one.cells) > one.rows
        return one.hint is not Hint.OTHER, is_filled, not one.is_label, is_capitalized

    return [max(worded, key=merit)]


def begins_in_small_letters(cell: str) -> bool:
    """Tell 'jdoe' and 'Needs a reader' from a name, even one that has a note after it."""
    return any(word.is_in_small_letters for word in words_of(cell)[:2])


def with_the_rest(columns: list[Column], guess: list[int]) -> list[int]:
    """Return a lone column of single words with its neighbor, which may hold the rest."""
    if len(guess) != 1 or guess[0] < 0 or columns[guess[0]].has_whole_names:
        return []
    pair = (
        [guess[0] - 1, guess[0]]
        if columns[guess[0]].hint is Hint.LAST
        else [guess[0], guess[0] + 1]
    )
    others = [one for one in columns if one.number in pair and one.number not in guess]
    return pair if any(one.has_words and not one.hint for one in others) else []
