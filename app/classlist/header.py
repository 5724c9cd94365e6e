"""Which row of a paste is its header, if any is."""

import re
from enum import IntEnum

from app.classlist.cells import MAIL, Row, is_plain_data, is_words
from app.classlist.columns import Column, profile
from app.classlist.headings import NAMING, Hint, hint_of

DEEPEST = 30  # In rows, under titles and summaries.


class Claim(IntEnum):
    NONE = 0
    BY_CONTRAST = 1  # It is unlike the cells below it.
    BY_PERSON = 2  # And it says 'Student', or the like.
    BY_NAME = 3  # It says 'Name', or the like.


def find_header(rows: list[Row]) -> int | None:
    """The row with the best claim. Of equals, the widest and then the first."""
    claims = [
        (claim(row, rows[:index], rows[index + 1 : index + 9]), sum(map(bool, row.cells)))
        for index, row in enumerate(rows[:DEEPEST])
    ]
    best = max(claims, default=(Claim.NONE, 0))
    return claims.index(best) if best[0] else None


def claim(row: Row, above: list[Row], below: list[Row]) -> Claim:
    hints = [hint_of(cell) for cell in row.cells]
    if not hints or any(map(MAIL.search, row.cells)):
        return Claim.NONE
    if any(hint in NAMING for hint in hints):  # Even beside dates, as in a register.
        return Claim.BY_NAME
    starts_a_table = all(len(earlier.cells) < len(row.cells) for earlier in above)
    if not below or any(map(is_plain_data, row.cells)):
        return Claim.NONE
    if not (starts_a_table or Hint.PERSON in hints):
        return Claim.NONE
    if len(row.cells) == 1:
        # With one name under it, 'Player' is as likely the first of two.
        is_heading = hints[0] is Hint.PERSON and (below[1:] or row.cell(0).lower() != "player")
        return Claim.BY_CONTRAST if is_heading else Claim.NONE

    columns = profile(row, below, len(row.cells))
    is_known = Hint.OTHER in hints or hints[0] is Hint.PERSON
    stands_out = any(map(heads_data, columns)) and not any(map(is_one_more_name, columns[:2]))
    if any(map(recurs, columns)) or not (is_known or stands_out):
        return Claim.NONE
    return Claim.BY_PERSON if Hint.PERSON in hints else Claim.BY_CONTRAST


def recurs(column: Column) -> bool:
    """Tell whether a column's top cell comes again below it, as a real heading seldom does."""
    return 0 < len(column.cells) <= 2 * column.cells.count(column.heading)


def heads_data(column: Column) -> bool:
    """Tell whether a column has words, or a title such as 'Quiz 1', above numbers or codes."""
    if is_words(column.heading):
        return column.mostly(lambda cell: not is_words(cell))
    return bool(re.match(r"[^\W\d]{2}.* ", column.heading)) and column.mostly(is_plain_data)


def is_one_more_name(column: Column) -> bool:
    top = column.heading
    is_whole_name = " " in top and is_words(top) and top.split()[-1][0].isupper()
    return is_whole_name and column.has_whole_names and column.has_words


def is_header_again(row: Row) -> bool:
    """Tell whether a later row is a header, which it is only if it has a heading for names."""
    return any(hint_of(cell) in NAMING for cell in row.cells[:8] if is_words(cell))


def name_column(header: Row) -> int | None:
    hints = map(hint_of, header.cells)
    return next((i for i, hint in enumerate(hints) if hint in (*NAMING, Hint.PERSON)), None)
