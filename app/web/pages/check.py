"""The check: who a paste would seat, shown before anyone is, so that the guess can be put right.

The paste goes round in a hidden field, and never enters an address.
"""

from dataclasses import dataclass
from typing import NamedTuple

from flask import render_template

from app.address.query import Query
from app.classlist.people import Person
from app.classlist.roster import EVERY_CELL, first_guess, roster, with_known_names
from app.classlist.sheet import Sheet, read_sheet
from app.web.form import filled_names, players_text
from app.wording import counted, quoted

PARTS = 3  # Of a name: the first, a 'van' or a middle name, and the last.
OWN_FIELDS = ("column", "shown", "person", "do")


class ColumnOption(NamedTuple):
    value: int
    label: str


@dataclass
class Check:
    typed: Query
    sheet: Sheet
    columns: list[int]
    people: list[Person]
    ticked: set[int]  # Indexes of the people.
    was_seen: bool  # Whether the teacher has been shown the names that these columns make.

    @property
    def names(self) -> list[str]:
        return [person.name for index, person in enumerate(self.people) if index in self.ticked]


def read_check(typed: Query) -> Check:
    """Return the first guess at a paste or, from the check page, the teacher's choices."""
    text = players_text(typed)
    sheet = read_sheet(text)
    guess = first_guess(sheet)

    def numbers(key: str, allowed: range) -> list[int]:
        values = {str(number): number for number in allowed}
        return list(dict.fromkeys(values[text] for text in typed.get(key, []) if text in values))

    def people_by(columns: list[int]) -> tuple[list[Person], set[int]]:
        found = roster(sheet, columns)
        if columns == guess:
            found = with_known_names(found, text, filled_names(typed))
        named = [one._replace(name=one.name or f"Row {row}") for row, one in enumerate(found, 1)]
        return named, {index for index, one in enumerate(found) if not one.aside}

    if "do" not in typed:
        return Check(typed, sheet, guess, *people_by(guess), was_seen=False)
    any_column = range(EVERY_CELL, len(sheet.columns))
    columns, shown = numbers("column", any_column), numbers("shown", any_column)
    before, guessed = people_by(shown)
    ticked = set(numbers("person", range(len(before))))
    if columns == shown:
        return Check(typed, sheet, columns, before, ticked, was_seen=True)
    # Other columns make other names, so guess again; but keep the ticks that were changed.
    people, guessed_now = people_by(columns)
    if len(people) == len(before):
        guessed_now = (guessed_now | (ticked - guessed)) - (guessed - ticked)
    return Check(typed, sheet, columns, people, guessed_now, was_seen=False)


def choices(sheet: Sheet) -> list[ColumnOption]:
    """The columns, by their headings or by what they hold. No cell is given away."""
    found = []
    for column in sheet.columns:
        about = quoted(column.heading) if column.heading else column.holds
        if column.cells:
            found.append(ColumnOption(column.number, f"Column {column.number + 1}: {about}"))
    return found


def check_page(check: Check) -> str:
    sheet = check.sheet
    return render_template(
        "pages/check.html",
        check=check,
        count=counted(len(check.ticked), "player"),
        choices=choices(sheet),
        chosen=[*check.columns, *[None] * PARTS][:PARTS],
        every_cell=EVERY_CELL if len(sheet.loose) > len(sheet.rows) else None,
        carried={key: texts for key, texts in check.typed.items() if key not in OWN_FIELDS},
    )
