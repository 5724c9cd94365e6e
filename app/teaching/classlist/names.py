"""A column's cells as names. Whatever follows a name may be private, and is held back.

Nothing here knows what a note looks like. A name ends where its cell stops looking like a name, or
stops looking like the other rows.
"""

import re
from collections.abc import Callable, Sequence
from statistics import median_low
from typing import NamedTuple

from app.teaching.classlist.cells import MAIL, tidy
from app.teaching.classlist.words import NameWord, has_a_comma, length_of, text_of, words_of

# A star, a bracket, a number or a sign may stand before a name, as in '(new) Ann Roe'.
BEFORE_A_NAME = re.compile(r"^(?:(?:\*|\([^()]*\)|\[[^\[\]]*\]|[^\w\s]*\d* (?=\D)) ?)+")
BRACKET_IN_A_NAME = re.compile(r" \([^()]*\)(?= [^\W\d])")  # As in 'Robert (Bob) Roe'.
NUMBER = re.compile(r",? ?\d")
MARK = re.compile(r"\W*\d[\W\d]*")
GRADE = re.compile("[A-Fa-f]")
GRADE_WITH_A_SIGN = re.compile(r" [A-F][-+−]$")
LABEL = re.compile(r"(\D+) \d\d?\b")


class Name(NamedTuple):
    shown: str
    whole: str  # With all that is held back.


class PartedCell(NamedTuple):
    """A cell's text, parted into the words that could be a name, and the rest."""

    text: str
    words: list[NameWord]
    rest: str


class Usual(NamedTuple):
    """What most rows of a column have."""

    length: int
    capitals: bool  # As in 'Mira TALVIK'.
    small_letters: bool  # As in 'mira talvik'.
    small_second_word: bool  # As in 'Red team'.
    comma: bool
    number: bool  # As in 'Mira Talvik 85'.


def read_column(texts: Sequence[str], classmates: Sequence[str] = ()) -> list[Name]:
    """Return each cell's name. The names of `classmates` help to show what is usual."""
    cells = [read_cell(text) for text in texts]
    filled = [cell for cell in cells if cell.words]
    everyone = filled + [read_cell(name) for name in classmates]
    usual, labels, has_grades = usual_in(everyone), labels_in(everyone), ends_in_grades(filled)

    names = []
    for cell in cells:
        words = name_in(cell, usual)
        if has_grades and words[1:] and GRADE.fullmatch(words[-1].text):
            words = words[:-1]
        label = LABEL.match(cell.text)
        shown = label[0] if label and label[1] in labels else text_of(words)
        is_only_a_mark = usual.number and MARK.fullmatch(cell.text.removeprefix(shown))
        whole = shown if is_only_a_mark else tidy(BRACKET_IN_A_NAME.sub("", cell.text))
        names.append(Name(shown, whole))
    return names


def read_cell(text: str) -> PartedCell:
    text = BEFORE_A_NAME.sub("", text)
    text = MAIL.split(text)[0].rstrip(" ,<([") or text
    words = words_of(text)
    return PartedCell(text, words, text.removeprefix(text_of(words)))


def most(cells: list[PartedCell], test: Callable[[PartedCell], object]) -> bool:
    return 2 * sum(bool(test(cell)) for cell in cells) > len(cells)


def usual_in(cells: list[PartedCell]) -> Usual:
    def has_small_letters(words: list[NameWord]) -> bool:
        return any(word.is_in_small_letters for word in words)

    def has_capitals(words: list[NameWord]) -> bool:
        return any(word.is_in_capitals for word in words)

    # If even one row has no capitals, those after a whole name are notes, as in 'Wei Chen IEP'.
    all_have_capitals = all(has_capitals(cell.words) for cell in cells)
    lengths = [length_before_small_letters(cell.words) for cell in cells]
    return Usual(
        length=median_low(lengths or [1]),
        capitals=all_have_capitals or most(cells, lambda cell: has_capitals(cell.words[:2])),
        small_letters=most(cells, lambda cell: text_of(cell.words).islower()),
        small_second_word=most(cells, lambda cell: has_small_letters(cell.words[1:2])),
        comma=not most(cells, lambda cell: not has_a_comma(cell.words)),
        number=most(cells, lambda cell: MARK.match(cell.rest)),
    )


def length_before_small_letters(words: list[NameWord]) -> int:
    """Count a row's words without its note, so that many notes do not make long names usual."""
    for place, word in enumerate(words[2:], start=2):
        if word.is_in_small_letters:
            return length_of(words[:place])
    return length_of(words)


def labels_in(cells: list[PartedCell]) -> set[str]:
    """Return 'Team' for a list that has 'Team 1' and 'Team 2'. In 'Sue 2', the 2 is a mark."""
    found = {label[0]: label[1] for cell in cells if (label := LABEL.match(cell.text))}
    return {word for word in found.values() if f"{word} 1" in found and f"{word} 2" in found}


def ends_in_grades(cells: list[PartedCell]) -> bool:
    """Tell whether a last letter from A to F is a grade in this column, and not an initial."""
    if any(GRADE_WITH_A_SIGN.search(cell.text) for cell in cells):
        return True
    return most(
        cells, lambda cell: length_of(cell.words) > 2 and GRADE.fullmatch(cell.words[-1].text)
    )


def name_in(cell: PartedCell, usual: Usual) -> list[NameWord]:
    """Return the words before the first that stands out from the other rows."""
    for place, word in enumerate(cell.words[1:], start=1):
        before = cell.words[:place]
        if small_letters_stand_out(word, before, usual):
            return cut_to_length(before, usual.length)
        is_past_the_name = length_of(before) >= max(usual.length, 2)
        if word.follows_a_comma and is_past_the_name and not usual.comma:
            return tidy_ending(before)
        if capitals_stand_out(word, before, usual):
            return tidy_ending(before)
    if NUMBER.match(cell.rest) and not usual.number:
        return cut_to_length(cell.words, usual.length)
    return tidy_ending(cell.words) if cell.rest else cell.words


def small_letters_stand_out(word: NameWord, before: list[NameWord], usual: Usual) -> bool:
    if not word.is_in_small_letters or usual.small_letters:
        return False
    if text_of(before).islower():  # One student may be typed as 'jon doe'.
        return length_of(before) >= usual.length
    return not (len(before) == 1 and usual.small_second_word)


def capitals_stand_out(word: NameWord, before: list[NameWord], usual: Usual) -> bool:
    if not word.is_in_capitals or usual.capitals:
        return False
    if before[0].is_in_capitals:  # One student may be typed as 'JON DOE'.
        return length_of(before) >= usual.length
    return True


def cut_to_length(words: list[NameWord], length: int) -> list[NameWord]:
    """Keep only so many words, since a note may begin like a name: 'Grace Kim Nut allergy'."""
    while words[1:] and length_of(words) > length:
        words = words[:-1]
    if words[-1].is_attached and words[-1].text.islower():  # As in 'Grace Kim-nut allergy'.
        words = words[:-1]
    return tidy_ending(words)


def tidy_ending(words: list[NameWord]) -> list[NameWord]:
    """Drop what only led on to the words that were cut: a joining word, or a full stop."""
    while words[1:] and words[-1].is_joining:
        words = words[:-1]
    last = words[-1]
    is_abbreviated = last.is_suffix or len(last.text) <= 2
    return words if is_abbreviated else [*words[:-1], last._replace(text=last.text.rstrip("."))]
