"""In a list with a name to a line, a comma may lead on to another person, or to a note."""

from collections.abc import Collection, Sequence

from app.teaching.classlist.cells import DIGIT, GRADE, Row, is_plain_data, tidy
from app.teaching.classlist.words import text_of, words_of


def is_a_name(text: str, beside: str) -> bool:
    """Tell whether some text is just a name, written like the one beside it."""
    text = text.partition(" (")[0]
    if DIGIT.search(text):  # 'Team 3' is a name only beside 'Team 2'.
        return DIGIT.sub("", text) == DIGIT.sub("", beside)
    words = words_of(text)
    if text_of(words) != text or not text[:1].isalpha() or GRADE.fullmatch(text):
        return False
    if any(word.is_in_small_letters for word in words):
        return beside.islower()
    if any(word.is_in_capitals for word in words):
        return any(word.is_in_capitals for word in words_of(beside))
    return True


def people_of(row: Row, classmates: Sequence[str]) -> list[Row]:
    """Make 'Ann Roe, Jon Doe' two rows. Of 'Ann, Jon', hold back what follows the comma.

    But that too is two people if it is added to a class that goes by first names.
    """
    goes_by_first_names = 2 * sum(" " not in name for name in classmates) > len(classmates)
    are_names = all(is_a_name(cell, row.cells[0]) and not cell.islower() for cell in row.cells)
    if are_names and (goes_by_first_names or all(" " in cell for cell in row.cells)):
        return [Row(row.line, [cell]) for cell in row.cells]
    held_back = [cell for cell in row.cells[1:] if cell and not is_plain_data(cell)]
    return [row._replace(doubt=", ".join(held_back))]


def filled_name_and_more(line: str, filled: Collection[str]) -> list[str]:
    """Return the names in a line such as 'Sue, Tom', if the form was filled with Sue."""
    first = max((name for name in filled if line.startswith(f"{name},")), key=len, default="")
    more = [tidy(piece) for piece in line[len(first) :].split(",") if piece.strip()]
    return [first, *more] if first and all(is_a_name(name, first) for name in more) else []
