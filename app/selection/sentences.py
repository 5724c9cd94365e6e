"""Sentences about several draws or a condition, put into the grammar's own order.

'The first is a king and the second is a queen' has the same telling words as an event of one card,
so unless it is reworded or refused, it gets a wrong fraction. Version 1 had none of these words.
"""

import re

from .errors import ABOUT_ORDER, ABOUT_WHAT_IS_KNOWN, SelectionError
from .words import ORDINALS

LATER = "|".join([*ORDINALS[1:], "another"])
JOINT = r"(?:, and then|, then|and then|then|followed by|, and|and|,)"
ENDING = r"(?P<ending>(?: ,)? with(?:out)? replacement)?"
THE_CARDS = r"(?:of )?(?:the )?(?:two )?(?:cards? |them )?(?:drawn )?"

# Each is applied to the words with single spaces between them.
REWORDINGS = [
    (r" (?:in a row|in succession|in that order|in order)\b", ""),
    (r"^given (?P<known>[^,]+) , (?P<asked>[^,]+)$", r"\g<asked> given \g<known>"),
    (
        rf"^both {THE_CARDS}are (?P<each>.+?){ENDING}$",
        r"\g<each> then \g<each>\g<ending>",
    ),
    (
        rf"^neither {THE_CARDS}is (?P<each>.+?){ENDING}$",
        r"not ( \g<each> ) then not ( \g<each> )\g<ending>",
    ),
]
# 'A king first and a queen second'; and 'first a king and second a queen'.
AFTER_ITS_CARDS = rf"\b((?:{'|'.join(ORDINALS)})(?: card| draw)?) {JOINT} (?!with)"
BEFORE_ITS_CARDS = rf"(?<!\bor)(?<!\bthe)(?<!\ba)(?: {JOINT})? ((?:the |a )?(?:{LATER}))\b"


def in_the_grammars_order(typed: list[str]) -> list[str]:
    text = " ".join(typed)
    for pattern, rewording in REWORDINGS:
        text = re.sub(pattern, rewording, text, flags=re.IGNORECASE)
    if not re.search(rf"\b(?:first|{LATER})\b", text, re.IGNORECASE):
        return text.split()

    asked, *known = re.split(r"\b(?:given|if)\b|\|", text.lower(), maxsplit=1)
    if known:
        if ordinals(asked) != ["first"] or set(ordinals(known[0])) - {"first"}:
            raise SelectionError(ABOUT_WHAT_IS_KNOWN)
        return text.split()

    text, trailing = re.subn(AFTER_ITS_CARDS, r"\1 then ", text, flags=re.IGNORECASE)
    if not trailing:
        text = re.sub(BEFORE_ITS_CARDS, r" then \1", text, flags=re.IGNORECASE)
    check_order(re.split(r"\bthen\b|\bfollowed by\b", text.lower()))
    return text.split()


def ordinals(text: str) -> list[str]:
    return re.findall(rf"\b(?:first|{LATER})\b", text)


def check_order(draws: list[str]) -> None:
    """Refuse a draw that names another's place. One card alone may name any place."""
    if len(draws) == 1 and len(ordinals(draws[0])) == 1 and " or " not in f" {draws[0]}":
        return
    for place, draw in zip(ORDINALS, draws, strict=False):
        if set(ordinals(draw)) - {place, "another" if place != "first" else place}:
            raise SelectionError(ABOUT_ORDER)
