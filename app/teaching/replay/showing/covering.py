"""What the players of a game know: which cards its output has named, and since when."""

import re
from bisect import bisect_left
from collections import Counter, defaultdict
from itertools import accumulate

from app.cards.spelling import SUIT_OF
from app.teaching.replay.reading.faces import (
    NUMBERS,
    RANK_WORDS,
    FaceKind,
    code_of,
    usual_code,
    written_face,
)
from app.teaching.replay.reading.holders import LARGE
from app.teaching.replay.recording.record import Recording

RANK = f"(?:{'|'.join(sorted([*RANK_WORDS, *NUMBERS], key=len, reverse=True))})"
WHOLE_SUIT = r"(?:(?:club|diamond|heart|spade)s?|[\u2660-\u2667\u2764]\ufe0f?)"
# What may part a rank from its suit, as in '7 of Clubs', "('7', 'C')" and "rank='7', suit='C'".
WORDS_BETWEEN = r"(?:[ _]of[ _]|[ _-]?)"
MARKS_BETWEEN = r"""(?:(?:['"], ?|, ?(?=['"]|\w+=))(?:['"]?\w+['"]?(?:: |=))?['"]?)"""
SUIT_PART = f"{WHOLE_SUIT}|[cdhs]"
NAMES = [
    rf"({RANK})(?:{WORDS_BETWEEN}({WHOLE_SUIT})|(?:{MARKS_BETWEEN}| of |-)?({SUIT_PART}))",
    rf"(?:({WHOLE_SUIT}){WORDS_BETWEEN}|({SUIT_PART})(?:{MARKS_BETWEEN}|-)?)({RANK})",
]
CARD_IN_OUTPUT = re.compile(rf"(?<![^\W_])(?:{'|'.join(NAMES)})(?![^\W_])", re.IGNORECASE)
SMALL_CODE = re.compile(r"\b(?:10|[2-9TJQKA])[cdh]\b")  # Such as '5h', which can be no plural.
WORD = re.compile(r"[a-z]{2}")


def is_in_a_listing(found: re.Match[str]) -> bool:
    """Tell whether a card has no word near it on its line, except in a label such as 'Hand:'."""
    before = found.string[max(found.start() - 80, 0) : found.start()]
    after = found.string[found.end() : found.end() + 80]
    return not WORD.search(re.split("[\n:]", before)[-1] + found[0] + after.split("\n")[0])


def code_named_by(found: re.Match[str], spellings: set[str], has_small_codes: bool) -> str:
    """'Kings', '7s', 'as' and 'A-D' are words, unless that is how the program writes a card."""
    text = found[0]
    is_a_code = text.replace("-", "").isalnum() and not re.search(WHOLE_SUIT, text, re.IGNORECASE)
    is_usual = text.isupper() or (has_small_codes and is_in_a_listing(found))
    is_short = len(text) <= 3 and text.isalnum() and is_usual
    if is_a_code and not (text in spellings or is_short):
        return ""
    rank = found[1] or found[6]
    suit = (found[2] or found[3] or found[4] or found[5]).rstrip("\ufe0f").lower()
    face = written_face(rank.lower(), SUIT_OF.get(suit, "").upper())
    return usual_code(face) if face else ""


def namings_in(recording: Recording) -> dict[int, set[str]]:
    """Return the letters of the real cards that the output names, for each step that names any."""
    output = recording.output
    pieces = [  # What the class has typed is only a guess.
        "\n" * len(piece) if index in output.typed else piece
        for index, piece in enumerate(output.pieces)
    ]
    lengths = [0, *accumulate(map(len, pieces))]
    printed_by_step = [lengths[step.printed] for step in recording.steps]
    real = {
        code_of(face): letter
        for letter, face in recording.faces.items()
        if face.kind is FaceKind.NAMED
    }
    printed = "".join(pieces)[: printed_by_step[-1]]
    has_small_codes = any(map(is_in_a_listing, SMALL_CODE.finditer(printed)))
    namings = defaultdict(set)
    for found in CARD_IN_OUTPUT.finditer(printed):
        if letter := real.get(code_named_by(found, recording.spellings, has_small_codes)):
            namings[bisect_left(printed_by_step, found.end())].add(letter)
    return namings


def known_cards(recording: Recording, moves: list[int]) -> list[tuple[int, str]]:
    """Return each step at which the players' knowledge changes, with the cards that they then know.

    In a shoe or in Memory a card has twins, and the output does not say which of them it names.
    So each is unknown when it comes into play, and none is known while two are in play.
    """
    twins = {letter for letter, copies in recording.copies_of_each().items() if copies > 1}
    namings, changes = namings_in(recording), [(0, "")]
    for step in sorted({*moves, *namings, *recording.gaps} - {0}):
        before, after = recording.cards_at(step - 1), recording.cards_at(step)
        were_in_play, in_play = cards_in_play(before), cards_in_play(after)
        arrived = twins.intersection(in_play - were_in_play)
        named = {one for one in namings.get(step, ()) if one not in twins or in_play[one] < 2}
        known = "".join(sorted((set(changes[-1][1]) - arrived) | named))
        if step in recording.gaps or is_shuffled(before, after):  # A gap may have had a shuffle.
            known = ""
        if known != changes[-1][1]:
            changes.append((step, known))
    return changes


def cards_in_play(rows: dict[int, str]) -> Counter[str]:
    return Counter("".join(row for row in rows.values() if len(row) < LARGE))


def is_shuffled(before: dict[int, str], after: dict[int, str]) -> bool:
    """Tell whether a large holder has just been built or shuffled."""
    for place, row in after.items():
        old, is_new = before.get(place, ""), len(row) >= LARGE and row not in before.values()
        if is_new and (len(old) < LARGE or not keeps_its_order(*sorted([old, row], key=len))):
            return True
    return False


def keeps_its_order(fewer: str, more: str) -> bool:
    """Tell whether one row of cards is the other with some cards left out."""
    remaining = iter(more)
    return fewer in more or all(letter in remaining for letter in fewer)
