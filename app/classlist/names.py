"""A column's cells as names. Notes and marks never show, and a word in doubt is held back."""

import re
from typing import NamedTuple

from app.classlist.cells import MAIL

LEADING = re.compile(r"^(?:\*+|\([^()]*\)|\d+ (?=\D))\s*(?=\w)")
NOTE = re.compile(r"[(\[（]|(?<!\d)\*| [-–—] |: ")
AFTER_A_BRACKET = re.compile(r"[^()]*\([^()]*\)((?: [^\W\d][\w'’.-]*)+)")
DATA = re.compile(rf"[:=](?=\d|[A-F][-+−]?$)|,? (?=\d|[A-F][-+−](?: |$)|{MAIL.pattern})")
NUMBERED = re.compile(r"(\D+) (\d\d?)")


class Name(NamedTuple):
    shown: str
    whole: str  # With any words that are held back.


def read_column(cells: list[str]) -> list[Name]:
    cells = [LEADING.sub("", cell) for cell in cells]
    texts = [NOTE.split(cell, maxsplit=1)[0].strip() or cell for cell in cells]
    heads = [text if is_a_label(text, texts) else DATA.split(text)[0] or text for text in texts]
    odd_kinds = kinds_that_stand_out([head for head in heads if head])
    if any(re.search(" [A-F][-+−]$", text) for text in texts):  # Beside a B+, an F is a grade too.
        odd_kinds.add("initial")
    has_marks = 2 * sum(head != text for head, text in zip(heads, texts, strict=True)) > len(texts)

    names = []
    for cell, text, head in zip(cells, texts, heads, strict=True):
        words = head.split()
        while words[1:] and kind_of(words[-1]) in odd_kinds.difference([kind_of(words[0])]):
            words.pop()
        rest = AFTER_A_BRACKET.match(cell)  # Such as the Roe of 'Robert (Bob) Roe'.
        whole = head if has_marks or "@" in text else text
        names.append(Name(" ".join(words).rstrip(","), whole + (rest[1] if rest else "")))
    return names


def is_a_label(text: str, texts: list[str]) -> bool:
    """Tell 'Team 2', in a list that has 'Team 1', from a name with a mark such as 'Sue 2'."""
    found = NUMBERED.fullmatch(text)
    return found is not None and f"{found[1]} 1" in texts and f"{found[1]} 2" in texts


def kind_of(word: str) -> str:
    if word.isupper():
        return "capitals" if word.strip(".")[1:] else "initial"
    return "small" if word.islower() else "usual"


def kinds_that_stand_out(names: list[str]) -> set[str]:
    """Return the kinds of last word that few names have, such as capitals among usual words."""
    kinds = [{kind_of(word) for word in name.split()} for name in names]
    return {
        kind
        for kind in ("capitals", "small")
        if 2 * sum(kind in one for one in kinds) <= len(kinds)
    }
