"""A sheet's rows as people: each one's name, and whether it is taken for a player."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from app.teaching.classlist.cells import Row, is_words
from app.teaching.classlist.columns import TIMES
from app.teaching.classlist.headings import (
    ABOUT_THE_LIST,
    Hint,
    has_only_list_words,
    heads_names,
    hint_of,
    is_summary,
    words_in,
)
from app.teaching.classlist.names import Name, read_column
from app.teaching.classlist.sheet import Sheet
from app.teaching.classlist.typed import are_just_names

NO_NAME = "has no name"
MAY_BE_A_NOTE = "may be a note"
HEADING = "a heading"
NOT_A_STUDENT = "not a student"
MOST_NAMESAKES = 5  # To compare a row with. It keeps a long list of one name quick.


class Person(NamedTuple):
    line: int
    name: str
    aside: str = ""  # Why it is not taken for a player, if it is not.
    whole: str = ""  # The name with the words that are held back, if any are.

    @property
    def may_be_lost(self) -> bool:
        """Whether this may be a student, although no name was found."""
        return self.aside in (NO_NAME, MAY_BE_A_NOTE)


def people(sheet: Sheet, chosen: Sequence[int]) -> list[Person]:
    """Return every row, with the name that the chosen columns give it."""
    found: list[Person] = []
    rows_by_name: dict[str, list[Row]] = {}
    names = names_in(sheet, chosen)
    few_are_small = 2 * sum(name.shown.islower() for name in names) < len(names)
    for index, (row, name) in enumerate(zip(sheet.rows, names, strict=True)):
        aside = row.aside or why_not(sheet, chosen, index, name)
        if not aside and name.shown.islower() and few_are_small and not sheet.is_typed:
            found.append(Person(row.line, "", MAY_BE_A_NOTE, name.whole))  # As 'has asthma' is.
            continue
        if not aside:
            namesakes = rows_by_name.setdefault(name.shown.casefold(), [])
            if is_listed_already(sheet, row, namesakes):
                aside = "listed already"
            else:
                namesakes.append(row)
        if not aside:
            found.append(Person(row.line, name.shown, whole=held_back(name)))
        elif heads_names(row.cells[:8]) or has_only_list_words(name.whole):
            found.append(Person(row.line, name.whole, aside))  # These words are nobody's note.
        else:
            found.append(Person(row.line, name.shown, aside))
    return found


def held_back(name: Name) -> str:
    return "" if name.whole == name.shown else name.whole


def names_in(sheet: Sheet, chosen: Sequence[int]) -> list[Name]:
    parts = []
    for number in chosen:
        cells = [sheet.columns[number].part_of_name(row) for row in sheet.rows]
        if sheet.is_typed and are_just_names(cells):
            parts.append([Name(cell, cell) for cell in cells])
        else:
            # A classmate's whole name is no guide to a column that has only part of each.
            classmates = sheet.classmates if len(chosen) == 1 else ()
            headings, below = cells[: sheet.start], cells[sheet.start :]
            parts.append(read_column(headings) + read_column(below, classmates))
    names = []
    for index, row in enumerate(sheet.rows):
        whole = joined([part[index].whole for part in parts])
        if row.doubt and list(chosen) == [0]:
            whole += f", {row.doubt}"
        names.append(Name(joined([part[index].shown for part in parts]), whole))
    return names


def joined(parts: list[str]) -> str:
    """Join the parts of a name, unless one of them is the whole name already."""
    parts = list(filter(None, parts))
    for whole in parts:
        words = set(whole.replace(",", " ").split())
        if all(part is whole or set(part.split()) < words for part in parts):
            return whole
    return " ".join(parts)


def is_listed_already(sheet: Sheet, row: Row, namesakes: list[Row]) -> bool:
    """Two Sams are two players, unless they share an address or the rows are a log of times.

    Even in a log, they are two if each has an address or an id of their own.
    """
    is_log = any(column.holds == TIMES for column in sheet.columns)
    id_columns = [column.number for column in sheet.columns if is_log and column.has_ids]
    for other in namesakes[-MOST_NAMESAKES:]:
        if row.addresses and other.addresses:
            if row.addresses & other.addresses:
                return True
        elif is_log and not any(differ_in(number, row, other) for number in id_columns):
            return True
    return False


def differ_in(column: int, row: Row, other: Row) -> bool:
    return bool(row.cell(column) and other.cell(column)) and row.cell(column) != other.cell(column)


def why_not(sheet: Sheet, chosen: Sequence[int], index: int, name: Name) -> str:
    row = sheet.rows[index]
    if is_heading(sheet, index, name):
        return HEADING
    # A row of averages may have its caption in the first column, and not in that of the names.
    captions = [name.whole] if 0 in chosen else [name.whole, row.cell(0)]
    is_a_list = len(sheet.rows) + len(sheet.classmates) > 2 and not sheet.is_typed
    if is_a_list and any(is_summary(row, caption) for caption in captions):
        return NOT_A_STUDENT
    if is_a_list and index in (0, len(sheet.rows) - 1) and speaks_of_the_list(name):
        return NOT_A_STUDENT
    if name.shown:
        return ""
    return HEADING if index == sheet.start > 0 and not row.addresses else NO_NAME


def is_heading(sheet: Sheet, index: int, name: Name) -> bool:
    row, following = sheet.rows[index], sheet.rows[index + 1 : index + 3]
    is_alone, is_a_table = len(row.cells) == 1, len(sheet.columns) > 1
    if index < sheet.start or row.cell(0).startswith("# ") or name.whole.endswith(":"):
        return True
    if sheet.start:
        if is_alone and is_a_table and following and heads_names(following[0].cells):
            return True  # It is the title of a further table.
        return heads_names(row.cells[:8]) or hint_of(name.whole) is Hint.PERSON
    names_below = sum(is_words(one.cell(0)) for one in following)
    return index == 0 and is_alone and names_below >= 2 and is_title(row.cell(0), sheet)


def is_title(cell: str, sheet: Sheet) -> bool:
    """Tell 'Period 3', or 'Quiz results' over a table, from a student who has no grade yet."""
    ends_in_small_letters = cell[:1].isupper() and cell.split()[-1].islower()
    return bool(re.match(r"[\w ]+ \d", cell) or (ends_in_small_letters and sheet.columns[1:]))


def speaks_of_the_list(name: Name) -> bool:
    """Tell 'Biology Class List' and 'Printed on Monday' from 'Anna List' and 'Ann moved class'."""
    in_all = words_in(name.whole) & ABOUT_THE_LIST
    in_the_name = words_in(name.shown) & ABOUT_THE_LIST
    is_one_word = " " not in name.shown
    if len(in_all) > 1:
        return is_one_word or bool(in_the_name)
    return is_one_word and bool(in_the_name) and name.whole != name.shown
