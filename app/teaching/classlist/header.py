"""Which row of a paste is its header, if any is."""

from app.teaching.classlist.cells import MAIL, Row, is_plain_data, is_words
from app.teaching.classlist.columns import profile
from app.teaching.classlist.headings import Hint, heads_names, hint_of

DEEPEST = 30  # In rows, under titles and summaries.


def find_header(rows: list[Row]) -> int | None:
    """Return the widest row that says where the names are, or else a first row that is no name."""
    found = [
        index
        for index, row in enumerate(rows[:DEEPEST])
        if heads_names(row.cells) and not any(map(MAIL.search, row.cells))
    ]
    if found:
        return max(found, key=lambda index: sum(map(bool, rows[index].cells)))
    widest = max((len(row.cells) for row in rows[:DEEPEST]), default=0)
    first = next((index for index, row in enumerate(rows) if 2 * len(row.cells) > widest), 0)
    below = rows[first + 1 : first + 9]
    return first if below and stands_out(rows[first], below) else None


def stands_out(row: Row, below: list[Row]) -> bool:
    """Tell whether a row has a heading that we know, or words where those below have numbers."""
    if any(map(is_plain_data, row.cells)):
        return False
    if len(row.cells) == 1:  # With one name under it, 'Player' is as likely the first of two.
        return hint_of(row.cell(0)) is Hint.PERSON and (bool(below[1:]) or row.cell(0) != "Player")
    columns = [one for one in profile(row, below, len(row.cells)) if one.heading not in one.cells]
    if hint_of(row.cell(0)) is Hint.PERSON or any(one.hint is Hint.OTHER for one in columns):
        return True
    is_one_more_name = all(" " in one.cell(0) and is_words(one.cell(0)) for one in [row, below[0]])
    has_data = any(
        one.mostly(is_plain_data) and (is_words(one.heading) or " " in one.heading)
        for one in columns
    )
    return has_data and not is_one_more_name
