"""A class list, to the people in it.

Unlike `app.address.names`, this guesses, and may guess better in a later release: the form writes
the names into a plain address, so no saved link depends on it.
"""

from collections.abc import Collection, Sequence
from dataclasses import replace

from app.address.names import read_names
from app.address.refusal import Refusal
from app.classlist.cells import tidy
from app.classlist.people import NO_NAME, Person, people
from app.classlist.sheet import Sheet, read_sheet
from app.classlist.split import INVISIBLE

EVERY_CELL = -1  # In place of a column: each cell of words is a player of its own.
EXACT = "Card Table class: one name on each line"  # static/js/saved-classes.js writes this heading.


def roster(sheet: Sheet, chosen: Sequence[int]) -> list[Person]:
    if EVERY_CELL in chosen:
        return people(replace(sheet, rows=sheet.loose, start=0), [0])
    return people(sheet, chosen)


def exact_names(text: str) -> list[str] | None:
    """Return the lines of a class that was downloaded, or None for any other text."""
    heading, *lines = text.lstrip("\ufeff").strip().splitlines() or [""]
    names = [tidy(line) for line in lines if line.strip() and not line.endswith(EXACT)]
    return names if tidy(heading) == EXACT else None


def is_paste(text: str) -> bool:
    """Whether it has several lines, cells, addresses or a colon, and so may be more than names."""
    return len(text.strip().splitlines()) > 1 or any(mark in text.strip() for mark in "\t@:")


def typed_names(text: str) -> list[str] | None:
    """The names in a typed line, if there is nothing in it to guess at."""
    if is_paste(text):
        return None
    sheet = read_sheet(text)
    guessed = [person.name for person in people(sheet, sheet.guess) if not person.aside]
    names = read_names(INVISIBLE.sub("", text).strip())
    return names if guessed == names else None


def with_known_names(found: list[Person], text: str, known: Collection[str]) -> list[Person]:
    """Replace the guess for each line that is a name already seated, however odd it looks."""
    lines = [" ".join(line.split()) for line in text.splitlines()]
    kept: list[Person] = []
    for person in found:
        if lines[person.line - 1] not in known:
            kept.append(person)
        elif not kept or kept[-1].line != person.line:
            kept.append(Person(person.line, lines[person.line - 1]))
    return kept


def read_class_list(text: str) -> list[str]:
    """The best guess, for a program that cannot be shown it. A doubtful one is refused.

    >>> read_class_list("Last name,First name,Grade\\nDoe,Jon,95\\nRoe,Ann,87")
    ['Jon Doe', 'Ann Roe']
    """
    sheet = read_sheet(text)
    if sheet.is_a_grid_of_names:
        raise Refusal(
            "players",
            f"players: line {sheet.rows[0].line} has several names or columns. Put one name on "
            "each line, or add a header row with Name over the names.",
        )
    found = people(sheet, sheet.guess)
    names = [person.name for person in found if not person.aside]
    if not names:
        raise Refusal("players", "players has no names. Give at least one, as in Bob,Sue.")
    for person in found:
        if person.aside == NO_NAME:
            raise Refusal(
                "players", f"players: line {person.line} {NO_NAME}. Add one, or remove it."
            )
    return names
