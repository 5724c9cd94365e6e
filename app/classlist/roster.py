"""A class list as a teacher types or pastes it, to names.

Unlike `app.address.names`, this guesses, and may guess better in a later release: the form writes
the names into a plain address, so no saved link depends on it. What it cannot be sure of,
it refuses by its line.
"""

import re

from app.address.names import CONTROL, MAX_PLAYERS, check_count, read_names, write_names
from app.address.refusal import Refusal
from app.classlist.gradebook import is_only_a_header, read_gradebook
from app.classlist.pasted import (
    BRACKETED_MAIL,
    FIGURE,
    MAIL,
    Line,
    bare,
    cells,
    first_separator,
    tidy,
)

# Far more than a full table needs, even with a title and headers. It keeps refusals quick.
MAX_LINES = 5 * MAX_PLAYERS
MAX_LINE = 20_000

INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u202a-\u202e\u2060\u00ad]")
MAIL_FIELD = re.compile(r"^(?:to|cc|bcc):\s*", re.IGNORECASE)
NAMELESS_MAIL = re.compile(r"(?:^|[,;])\s*" + BRACKETED_MAIL.pattern)
SIGNED_GRADE = re.compile(r"[A-F][-+−]")
GRADE_AT_END = re.compile(r"(?:\d ?%|\d[/.,]\d+|(?:[:=,;]| [-–]) ?\d+|\s[A-F][-+−])\)?$")
NUMBER_AT_END = re.compile(r"(.*\S) \(?\d+\)?")


def read_class_list(text: str) -> list[str]:
    """Find the names in a class list.

    >>> read_class_list("Last name,First name,Grade\\nDoe,Jon,95\\nRoe,Ann,87")
    ['Jon Doe', 'Ann Roe']
    """
    lines = split_lines(text)
    if len(lines) == 1 and not is_only_a_header(lines[0]):
        found = read_row_of_names(lines[0])
    else:
        found = read_gradebook(lines) or [name for line in lines for name in read_line(line)]
    if not found:
        raise Refusal("players", "players has no names. Give at least one, as in Bob,Sue.")
    check_count(len(found))
    check_names_only(found)
    return [name.text for name in found]


def write_class_list(names: list[str]) -> str:
    """Text for the form that reads back as these names: a name a line, where that is exact."""
    column = "\n".join(names)
    try:
        exact = read_class_list(column) == names
    except Refusal:
        exact = False
    return column if exact and len(names) > 2 else write_names(names)


def split_lines(text: str) -> list[Line]:
    """Number the lines, and keep those that hold more than separators or a rule."""
    numbered = enumerate(INVISIBLE.sub("", text).splitlines(), start=1)
    kept = [(number, line.strip(" ")) for number, line in numbered if line.strip(" \t,;\xa0-=_")]
    if len(kept) > MAX_LINES:
        raise Refusal(
            "players", f"players has {len(kept):,} lines, and a table seats {MAX_PLAYERS}."
        )
    lines = [Line(number, line) for number, line in kept]
    for line in lines:
        if len(line.text) > MAX_LINE:
            raise line.refusal(f"has more than {MAX_LINE:,} characters")
        if CONTROL.search(line.text):
            raise line.refusal("has a control character; remove it")
    return lines


def read_row_of_names(line: Line) -> list[Line]:
    """Read names that stand side by side, as in an address or a mail program's To line."""
    text = MAIL_FIELD.sub("", line.text.strip())
    if NAMELESS_MAIL.search(text):
        raise line.refusal("has a mail address with no name")
    text, addresses = BRACKETED_MAIL.subn("", text)
    names = read_names(text)
    if addresses > 1 and len(names) == 2 * addresses:
        raise line.refusal("may have commas inside its names; put semicolons between people")
    if addresses:
        names = [re.sub("^'(.+)'$", r"\1", name) for name in names]
    return [Line(line.number, name) for name in names]


def read_line(line: Line) -> list[Line]:
    """Read one line of a list that has no header."""
    if len(BRACKETED_MAIL.findall(line.text)) > 1:
        return read_row_of_names(line)
    text = re.sub("[，、]", ",", bare(MAIL_FIELD.sub("", line.text.strip())))
    separator = first_separator(text, "\t;") or ","
    row = [cell for cell in cells(text, separator) if cell]
    words = [cell for cell in row if not is_data(cell)]
    if not words:
        if MAIL.search(line.text):
            raise line.refusal("has a mail address with no name")
        if len(row) > 1:
            raise line.refusal("has no name")
        return [Line(line.number, cell) for cell in row if re.search(r"\w", cell)]
    if len(words) > (1 if separator == ";" else 2):
        raise line.refusal(
            "has several names or columns; put one name on each line, "
            "or add a header row with Name over the names"
        )
    if len(words) == 2 and re.fullmatch("[A-F]", words[1]):
        raise line.refusal("ends in a grade or an initial; remove it, or put a period after it")
    return [Line(line.number, tidy((", " if separator == "," else " ").join(words)))]


def is_data(cell: str) -> bool:
    return any(pattern.fullmatch(cell) for pattern in (FIGURE, MAIL, SIGNED_GRADE))


def check_names_only(names: list[Line]) -> None:
    """Keep mail addresses and grades out of the address, which is shown and shared."""
    # Seats may be numbered 1, 2, 3, or Team 1, Team 2. But 'Bob 95, Sue 87' are grades.
    all_numbers = all(name.text.isdecimal() for name in names)
    numbered = [name for name in names if NUMBER_AT_END.fullmatch(name.text)]
    stems = {name.text.rpartition(" ")[0] for name in numbered}
    graded = numbered if len(numbered) == len(stems) > 1 else []
    for name in names:
        if MAIL.search(name.text):
            raise name.refusal("has a mail address in place of a name, or as part of one")
        looks_graded = is_data(name.text) or GRADE_AT_END.search(name.text) or name in graded
        if looks_graded and not all_numbers:
            raise name.refusal("may hold a grade; remove it, or give each student a line")
