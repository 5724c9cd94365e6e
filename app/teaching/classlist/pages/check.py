"""The check: who a paste would seat, shown before anyone is, so that the guess can be put right.

The paste goes round in a hidden field, and never enters an address.
"""

import re
from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from flask import render_template

from app.address.names import MAX_PLAYERS
from app.address.parameters import PLAYERS
from app.address.query import Query
from app.address.refusal import Refusal
from app.common.forms import in_its_words
from app.teaching.classlist.cells import tidy
from app.teaching.classlist.columns import with_the_rest
from app.teaching.classlist.people import Person
from app.teaching.classlist.roster import EVERY_CELL, Roster, read_addition
from app.teaching.classlist.sheet import Sheet
from app.teaching.classlist.split import MAX_LINES, too_many
from app.wording import counted, quoted

PARTS = 3  # Of a name: the first, a 'van' or a middle name, and the last.
OWN_FIELD = re.compile(r"column|shown|person|do|added|added_rows|name-\d+")


class ColumnOption(NamedTuple):
    value: int
    label: str


@dataclass
class Additions:
    """What has been typed or pasted into Add someone."""

    names: list[str] = field(default_factory=list)  # Plain names stay in their fields.
    texts: list[str] = field(default_factory=list)  # Any other text is carried out of sight,
    people: list[Person] = field(default_factory=list)  # and its people are rows of the list.
    new_rows: int = 0  # How many of those rows the teacher has not yet seen.
    refusal: str = ""


@dataclass
class ClassCheck:
    typed: Query
    sheet: Sheet
    additions: Additions
    columns: list[int]
    people: list[Person]
    ticked: set[int]  # Indexes of the people.
    was_seen: bool  # Whether the teacher has been shown all of these people.

    @property
    def names(self) -> list[str]:
        ticked = [one.name for index, one in enumerate(self.people) if index in self.ticked]
        return list(filter(None, ticked + self.additions.names))

    @property
    def obstacle(self) -> str:
        """Why the ticked rows cannot be seated, if they cannot."""
        for index in sorted(self.ticked):
            if not self.people[index].name:
                return f"Row {index + 1} is ticked, but has no name. Type one, or untick it."
        return "" if self.names else "Nobody is ticked. Tick a name, or add one."


def read_additions(typed: Query, roster: Roster) -> Additions:
    classmates = [person.name for person in roster.best_guess() if not person.aside]
    earlier, new = typed.get("added_rows", []), typed.get("added", [])
    additions = Additions()
    try:
        for place, text in enumerate([*earlier, *new][: MAX_PLAYERS + 1]):
            people, is_new = read_addition(text, classmates), place >= len(earlier)
            if is_new and people == [Person(1, tidy(text))]:
                additions.names.append(tidy(text))
                continue
            if len(additions.people) + len(people) > MAX_LINES:
                raise too_many(f"over {MAX_LINES:,} names")
            additions.texts.append(text)
            additions.people += people
            additions.new_rows += len(people) if is_new else 0
    except Refusal as refusal:
        additions.refusal = f"That was not added. {in_its_words(refusal, [PLAYERS])}"
    return additions


def read_check(typed: Query, roster: Roster) -> ClassCheck:
    """Return the first guess at a paste or, from the check page, the teacher's choices."""
    sheet, additions = roster.sheet, read_additions(typed, roster)

    def numbers(key: str, allowed: range) -> list[int]:
        values = {str(number): number for number in allowed}
        return list(dict.fromkeys(values[text] for text in typed.get(key, []) if text in values))

    def people_by(columns: list[int]) -> tuple[list[Person], set[int]]:
        found = roster.people(columns) + additions.people
        return found, {index for index, one in enumerate(found) if not one.aside}

    if "do" not in typed:
        return ClassCheck(typed, sheet, additions, sheet.guess, *people_by(sheet.guess), False)
    any_column = range(EVERY_CELL, len(sheet.columns))
    columns, shown = numbers("column", any_column)[:PARTS], numbers("shown", any_column)[:PARTS]
    before, guessed = people_by(shown)
    rows_seen = len(before) - additions.new_rows
    ticked = set(numbers("person", range(rows_seen)))
    ticked.update(index for index in guessed if index >= rows_seen)
    ticked.update(index for index in range(rows_seen) if typed["do"] == [f"restore-{index}"])
    edits = typed_over(before, typed)
    if typed["do"] == ["join"]:
        columns = with_the_rest(sheet.columns, shown) or shown
    if typed["do"] == ["every"]:
        columns = [EVERY_CELL]
    if columns == shown:
        was_seen = not additions.new_rows and not additions.refusal
        people = with_edits(before, edits)
        return ClassCheck(typed, sheet, additions, columns, people, ticked, was_seen)
    # Other columns make other names, so guess again; but keep what the teacher changed.
    people, guessed_now = people_by(columns)
    if len(people) == len(before):
        ticked_by_hand = ticked - guessed
        unticked_by_hand = guessed - ticked
        guessed_now.update(ticked_by_hand)
        guessed_now.difference_update(unticked_by_hand)
        people = with_edits(people, edits)
    return ClassCheck(typed, sheet, additions, columns, people, guessed_now, was_seen=False)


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
    is_to_be_seated = check.typed.get("do") == ["seat"]
    return render_template(
        "classlist/check.html",
        check=check,
        count=counted(len(check.names), "player"),
        reason=check.additions.refusal or (check.obstacle if is_to_be_seated else ""),
        namesakes={name for name, count in Counter(check.names).items() if count > 1},
        could_join=could_join,
        could_be_people=check.columns == sheet.guess and sheet.may_have_people_side_by_side,
        choices=choices(sheet),
        chosen=[*check.columns, *[None] * PARTS][:PARTS],
        every_cell=EVERY_CELL if len(sheet.loose) > rows else None,
        carried={key: texts for key, texts in check.typed.items() if not OWN_FIELD.fullmatch(key)},
    )
