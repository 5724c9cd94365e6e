"""The one reader of class lists: whatever is typed or pasted, to the people in it.

Unlike `app.address.names`, this guesses, and may guess better in a later release: the form writes
the names into a plain address, so no saved link depends on it.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace

from app.address.refusal import Refusal
from app.teaching.classlist.cells import tidy
from app.teaching.classlist.columns import with_the_rest
from app.teaching.classlist.commas import filled_name_and_more
from app.teaching.classlist.people import Person, people
from app.teaching.classlist.sheet import Sheet, read_sheet
from app.teaching.classlist.split import MAX_LINES, split_lines, too_many
from app.teaching.classlist.typed import is_paste

EVERY_CELL = -1  # In place of a column: each cell of words is a player of its own.
# static/js/classlist/saved-classes.js writes this heading.
EXACT = "Card Table class: one name on each line"


@dataclass
class Roster:
    """A class list: the names that need no guessing, and a sheet of all the other lines."""

    known: list[Person]
    sheet: Sheet
    is_paste: bool
    by_columns: dict[tuple[int, ...], list[Person]] = field(default_factory=dict)  # Read so far.

    def people(self, columns: Sequence[int]) -> list[Person]:
        """Return everyone in the order of the lines, with names made of these columns."""
        key = tuple(columns)
        if key not in self.by_columns:
            self.by_columns[key] = self.guess_by(columns)
        return sorted([*self.known, *self.by_columns[key]], key=lambda person: person.line)

    def guess_by(self, columns: Sequence[int]) -> list[Person]:
        if EVERY_CELL in columns:
            return people(replace(self.sheet, rows=self.sheet.loose, start=0), [0])
        return people(self.sheet, columns)

    def best_guess(self) -> list[Person]:
        return self.people(self.sheet.guess)

    def certain_names(self) -> list[str] | None:
        """Return the names if nothing had to be guessed, or else None."""
        names = [person.name for person in self.best_guess() if not person.aside]
        if not self.sheet.rows:
            return names or None
        typed = [row.cell(0) for row in self.sheet.rows]
        return names if self.sheet.is_typed and not self.is_paste and names == typed else None


def read_roster(text: str, filled: Collection[str] = (), classmates: Sequence[str] = ()) -> Roster:
    """Read a class list.

    `filled` has the names with which its form was filled in. A line that is just one of them stays
    as it is, however odd it looks. `classmates` are names that the list is being added to.
    """
    lines = [tidy(line) for line in text.lstrip("\ufeff").splitlines()]
    if next(filter(None, lines), "") == EXACT:  # It is a saved class that was downloaded.
        filled = {line for line in lines if line and not line.endswith(EXACT)}
        text = "\n".join(line if line in filled else "" for line in lines)
    numbered = list(enumerate(text.splitlines(), start=1))
    known = [Person(number, tidy(line)) for number, line in numbered if tidy(line) in filled]
    if len(known) > MAX_LINES:
        raise too_many(f"{len(known):,} names")
    others = split_lines("\n".join("" if tidy(line) in filled else line for _, line in numbered))

    # In a spreadsheet's file most lines have a comma, and what follows it is never a person.
    most_have_a_comma = 2 * sum("," in line for _, line in others) > len(known) + len(others)
    to_guess = []
    for number, line in others:
        if not most_have_a_comma and (names := filled_name_and_more(line, filled)):
            known.append(Person(number, names[0]))
            to_guess += [(number, name) for name in names[1:]]
        else:
            to_guess.append((number, line))
    sheet = read_sheet(to_guess, [*classmates, *(person.name for person in known)])
    return Roster(known, sheet, is_paste(text))


def read_addition(text: str, classmates: Sequence[str]) -> list[Person]:
    """Return the people in some text that is added to a class, where no columns can be chosen."""
    roster = read_roster(text, classmates=classmates)
    found, sheet = roster.best_guess(), roster.sheet
    if both_columns := with_the_rest(sheet.columns, sheet.guess):
        # The next column may hold the rest of each name, so it can be restored.
        for index, longer in enumerate(roster.people(both_columns)):
            if longer.name != found[index].name:
                found[index] = found[index]._replace(whole=longer.name)
    return found


def read_class_list(text: str) -> list[str]:
    """The best guess, for a program that cannot be shown it. A doubtful one is refused.

    >>> read_class_list("Last name,First name,Grade\\nDoe,Jon,95\\nRoe,Ann,87")
    ['Jon Doe', 'Ann Roe']
    """
    roster = read_roster(text)
    if roster.sheet.is_a_grid_of_names:
        raise Refusal(
            "players",
            f"players: line {roster.sheet.rows[0].line} has several names or columns. Put one "
            "name on each line, or add a header row with Name over the names.",
        )
    found = roster.best_guess()
    names = [person.name for person in found if not person.aside]
    if not names:
        raise Refusal("players", "players has no names. Give at least one, as in Bob,Sue.")
    for person in found:
        if person.may_be_lost:
            raise Refusal(
                "players",
                f"players: line {person.line} {person.aside}. Give it a name, or remove it.",
            )
    return names
