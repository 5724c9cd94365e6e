"""A sheet's rows as people: each one's name, and whether it is taken for a player."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from app.classlist.cells import Row, is_words
from app.classlist.columns import ADDRESSES, TIMES, Column
from app.classlist.header import is_header_again
from app.classlist.headings import Hint, hint_of, is_summary
from app.classlist.sheet import Sheet

NO_NAME = "has no name"
HEADING = "a heading"


class Person(NamedTuple):
    line: int
    name: str
    aside: str = ""  # Why it is not taken for a player, if it is not.


def people(sheet: Sheet, chosen: Sequence[int]) -> list[Person]:
    """Every row, with the name that the chosen columns give it."""
    columns = [sheet.columns[number] for number in chosen]
    names = [name_of(row, columns, sheet.joiner) for row in sheet.rows]
    start = 0 if sheet.header is None else sheet.header + 1
    asides = [
        HEADING if index < start else row.aside or why_not(sheet, index, name)
        for index, (row, name) in enumerate(zip(sheet.rows, names, strict=True))
    ]
    for index in margins(sheet, columns, start):
        asides[index] = "unlike the other rows"
    for index in repeats(sheet, names, asides):
        asides[index] = "listed already"
    return [Person(row.line, *pair) for row, *pair in zip(sheet.rows, names, asides, strict=True)]


def name_of(row: Row, columns: list[Column], joiner: str) -> str:
    """Join the parts of a name, unless one of them is the whole name already."""
    parts = [part for column in columns if (part := column.part_of_name(row))]
    for whole in parts:
        words = set(whole.replace(",", " ").split())
        if all(part is whole or set(part.split()) < words for part in parts):
            return whole
    return joiner.join(parts)


def why_not(sheet: Sheet, index: int, name: str) -> str:
    row, following = sheet.rows[index], sheet.rows[index + 1 : index + 2]
    if sheet.header is not None:
        starts_a_table = len(row.cells) == 1 < len(sheet.columns) and any(
            map(is_header_again, following)
        )
        if starts_a_table or is_header_again(row) or hint_of(name) is Hint.PERSON:
            return HEADING
    if len(sheet.rows) > 2 and is_summary(name or row.cell(0)):
        return "not a student"
    if not name:
        return NO_NAME
    return HEADING if name.endswith(":") else ""


def margins(sheet: Sheet, columns: list[Column], start: int) -> list[int]:
    """The rows at the top and the bottom that lack what students have, as a row of dates does."""
    rows = sheet.rows
    has_addresses = any(column.holds == ADDRESSES for column in sheet.columns)

    def lacks_much(index: int) -> bool:
        parts = [column.part_of_name(rows[index]) for column in columns[:1] + columns[-1:]]
        return has_addresses and not rows[index].addresses and any(parts) and not all(parts)

    def is_above(index: int) -> bool:
        row = rows[index]
        if sheet.header is None:  # A title over a table of names and data.
            heads_names = index == 0 and sum(is_words(one.cell(0)) for one in rows[1:3]) == 2
            is_alone = len(row.cells) == 1 and (len(sheet.columns) > len(columns) or heads_names)
            return row.cell(0).startswith("# ") or (is_alone and is_title(row.cell(0)))
        return lacks_much(index) or not (row.addresses or name_of(row, columns, " "))

    if not columns:
        return []
    indexes = range(start, len(rows))
    at_the_top = list(takewhile(is_above, indexes))
    at_the_bottom = list(takewhile(lacks_much, reversed(indexes)))
    return at_the_top + at_the_bottom


def is_title(cell: str) -> bool:
    """Tell a title, such as 'Quiz 3' or 'Quiz results', from a student who has no grade yet."""
    return not is_words(cell) or (" " in cell and cell[0].isupper() and cell.split()[-1].islower())


def repeats(sheet: Sheet, names: list[str], asides: list[str]) -> list[int]:
    """Find the rows that list a person for a second time.

    Two Sams are two players, unless they share an address or the rows are a log of times.
    """
    is_log = any(column.holds == TIMES for column in sheet.columns)
    seen: dict[str, set[str]] = {}
    found = []
    for index, (row, name) in enumerate(zip(sheet.rows, names, strict=True)):
        if asides[index]:
            continue
        known, addresses = seen.get(name.casefold()), row.addresses
        if known is not None and (known & addresses or (is_log and not (known and addresses))):
            found.append(index)
        seen[name.casefold()] = (known or set()) | addresses
    return found
