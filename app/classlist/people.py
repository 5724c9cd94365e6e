"""A sheet's rows as people: each one's name, and whether it is taken for a player."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from app.classlist.cells import is_words
from app.classlist.columns import TIMES
from app.classlist.headings import Hint, heads_names, hint_of, is_summary
from app.classlist.names import read_column
from app.classlist.sheet import Sheet

NO_NAME = "has no name"
HEADING = "a heading"


class Person(NamedTuple):
    line: int
    name: str
    aside: str = ""  # Why it is not taken for a player, if it is not.
    whole: str = ""  # The name with the words that are held back, if any are.


def people(sheet: Sheet, chosen: Sequence[int]) -> list[Person]:
    """Return every row, with the name that the chosen columns give it."""
    columns = [
        read_column([sheet.columns[number].part_of_name(row) for row in sheet.rows])
        for number in chosen
    ]
    is_log = any(column.holds == TIMES for column in sheet.columns)
    found: list[Person] = []
    seen: dict[str, set[str]] = {}
    for index, row in enumerate(sheet.rows):
        name = joined([column[index].shown for column in columns])
        whole = joined([column[index].whole for column in columns])
        if row.doubt and list(chosen) == [0]:
            whole += f", {row.doubt}"
        if index < sheet.start:
            name, aside = whole, HEADING
        else:
            aside = row.aside or why_not(sheet, index, name)
        # Two Sams are two players, unless they share an address or the rows are a log of times.
        known, addresses = seen.get(name.casefold()), row.addresses
        if not aside:
            if known is not None and (known & addresses or (is_log and not (known and addresses))):
                aside = "listed already"
            seen[name.casefold()] = (known or set()) | addresses
        found.append(Person(row.line, name, aside, whole if whole != name and not aside else ""))
    return found


def joined(parts: list[str]) -> str:
    """Join the parts of a name, unless one of them is the whole name already."""
    parts = list(filter(None, parts))
    for whole in parts:
        words = set(whole.replace(",", " ").split())
        if all(part is whole or set(part.split()) < words for part in parts):
            return whole
    return " ".join(parts)


def why_not(sheet: Sheet, index: int, name: str) -> str:
    row, following = sheet.rows[index], sheet.rows[index + 1 : index + 3]
    is_alone, is_a_table = len(row.cells) == 1, len(sheet.columns) > 1
    if sheet.start:
        starts_a_table = is_alone and is_a_table and following and heads_names(following[0].cells)
        is_heading = starts_a_table or heads_names(row.cells[:8]) or hint_of(name) is Hint.PERSON
    else:
        heads_names_alone = sum(is_words(one.cell(0)) for one in following) == 2
        is_heading = index == 0 and is_alone and heads_names_alone and is_title(row.cell(0), sheet)
    if is_heading or row.cell(0).startswith("# ") or name.endswith(":"):
        return HEADING
    if len(sheet.rows) > 2 and (is_summary(row, name) or is_summary(row, row.cell(0))):
        return "not a student"
    if name:
        return ""
    return HEADING if index == sheet.start > 0 and not row.addresses else NO_NAME


def is_title(cell: str, sheet: Sheet) -> bool:
    """Tell 'Period 3', or 'Quiz results' over a table, from a student who has no grade yet."""
    ends_in_small_letters = cell[:1].isupper() and cell.split()[-1].islower()
    return bool(re.match(r"[\w ]+ \d", cell) or (ends_in_small_letters and sheet.columns[1:]))
