"""The check: who a paste would seat, shown before anyone is, so that the guess can be put right.

The paste goes round in a hidden field, and never enters an address.
"""

import re
from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from flask import render_template

from app.address.names import MAX_PLAYERS
from app.address.query import Query
from app.classlist.cells import tidy
from app.classlist.columns import with_the_rest
from app.classlist.people import Person
from app.classlist.roster import EVERY_CELL, roster, with_known_names
from app.classlist.sheet import Sheet, read_sheet
from app.web.form import filled_names, players_text, with_added_names
from app.wording import counted, quoted

PARTS = 3  # Of a name: the first, a 'van' or a middle name, and the last.
OWN_FIELD = re.compile(r"column|shown|person|do|added|name-\d+")


class ColumnOption(NamedTuple):
    value: int
    label: str


@dataclass
class ClassCheck:
    typed: Query
    sheet: Sheet
    columns: list[int]
    people: list[Person]
    ticked: set[int]  # Indexes of the people.
    was_seen: bool  # Whether the teacher has been shown the names that these columns make.

    @property
    def added(self) -> list[str]:
        return [tidy(name) for name in self.typed.get("added", [])[: MAX_PLAYERS + 1]]

    @property
    def names(self) -> list[str]:
        ticked = [one.name for index, one in enumerate(self.people) if index in self.ticked]
        return list(filter(None, ticked + self.added))

    @property
    def obstacle(self) -> str:
        """Why the ticked rows cannot be seated, if they cannot."""
        for index in sorted(self.ticked):
            if not self.people[index].name:
                return f"Row {index + 1} is ticked, but has no name. Type one, or untick it."
        return "" if self.names else "Nobody is ticked. Tick a name, or add one."


def read_check(typed: Query) -> ClassCheck:
    """Return the first guess at a paste or, from the check page, the teacher's choices."""
    known = set(filled_names(typed))
    text = with_added_names(players_text(typed), known)
    sheet = read_sheet(text)

    def numbers(key: str, allowed: range) -> list[int]:
        values = {str(number): number for number in allowed}
        return list(dict.fromkeys(values[text] for text in typed.get(key, []) if text in values))

    def people_by(columns: list[int]) -> tuple[list[Person], set[int]]:
        found = roster(sheet, columns)
        if columns == sheet.guess:
            found = with_known_names(found, text, known)
        return found, {index for index, one in enumerate(found) if not one.aside}

    if "do" not in typed:
        return ClassCheck(typed, sheet, sheet.guess, *people_by(sheet.guess), was_seen=False)
    any_column = range(EVERY_CELL, len(sheet.columns))
    columns, shown = numbers("column", any_column)[:PARTS], numbers("shown", any_column)[:PARTS]
    before, guessed = people_by(shown)
    ticked = set(numbers("person", range(len(before))))
    edits = typed_over(before, typed)
    if typed["do"] == ["join"]:
        columns = with_the_rest(sheet.columns, shown) or shown
    if typed["do"] == ["every"]:
        columns = [EVERY_CELL]
    if columns == shown:
        return ClassCheck(typed, sheet, columns, with_edits(before, edits), ticked, was_seen=True)
    # Other columns make other names, so guess again; but keep what the teacher changed.
    people, guessed_now = people_by(columns)
    if len(people) == len(before):
        ticked_by_hand = ticked - guessed
        unticked_by_hand = guessed - ticked
        guessed_now.update(ticked_by_hand)
        guessed_now.difference_update(unticked_by_hand)
        people = with_edits(people, edits)
    return ClassCheck(typed, sheet, columns, people, guessed_now, was_seen=False)


def typed_over(people: list[Person], typed: Query) -> dict[int, str]:
    """Return the names that the teacher changed, by their rows. An empty field is no change."""
    edits = {}
    for index, person in enumerate(people):
        name = tidy(typed.get(f"name-{index}", [""])[-1])
        if typed["do"] == [f"restore-{index}"]:
            name = person.whole
        if name and name != person.name:
            edits[index] = name
    return edits


def with_edits(people: list[Person], edits: dict[int, str]) -> list[Person]:
    return [
        Person(one.line, edits[index]) if index in edits else one
        for index, one in enumerate(people)
    ]


def choices(sheet: Sheet) -> list[ColumnOption]:
    """The columns, by their headings or by what they hold. No cell is given away."""
    found = []
    for column in sheet.columns:
        about = quoted(column.heading) if column.heading else column.holds
        if column.cells:
            found.append(ColumnOption(column.number, f"Column {column.number + 1}: {about}"))
    return found


def check_page(check: ClassCheck) -> str:
    sheet = check.sheet
    rows = len(sheet.rows) - sheet.start
    could_join = with_the_rest(sheet.columns, check.columns) and not any(
        row.doubt for row in sheet.rows
    )
    return render_template(
        "pages/check.html",
        check=check,
        count=counted(len(check.names), "player"),
        reason=check.obstacle if check.typed.get("do") == ["seat"] else "",
        namesakes={name for name, count in Counter(check.names).items() if count > 1},
        could_join=could_join,
        could_be_people=check.columns == sheet.guess and sheet.may_have_people_side_by_side,
        choices=choices(sheet),
        chosen=[*check.columns, *[None] * PARTS][:PARTS],
        every_cell=EVERY_CELL if len(sheet.loose) > rows else None,
        carried={key: texts for key, texts in check.typed.items() if not OWN_FIELD.fullmatch(key)},
    )
