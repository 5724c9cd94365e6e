"""What the players of a game know: which cards its output has named, and since when."""

import re
from bisect import bisect_left
from collections import Counter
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
    rf"({RANK})(?:{WORDS_BETWEEN}({WHOLE_SUIT})|(?:{MARKS_BETWEEN}| of )?({SUIT_PART}))",
    rf"(?:({WHOLE_SUIT}){WORDS_BETWEEN}|({SUIT_PART}){MARKS_BETWEEN}?)({RANK})",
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
    """'Kings', '7s' and 'as' are words, unless that is just how the program writes a card."""
    text = found[0]
    is_a_code = text.isalnum() and not re.search(WHOLE_SUIT, text, re.IGNORECASE)
    is_short = len(text) <= 3 and (text.isupper() or (has_small_codes and is_in_a_listing(found)))
    if is_a_code and not (text in spellings or is_short):
        return ""
    rank = found[1] or found[6]
    suit = (found[2] or found[3] or found[4] or found[5]).rstrip("\ufe0f").lower()
    face = written_face(rank.lower(), SUIT_OF.get(suit, "").upper())
    return usual_code(face) if face else ""


def namings_in(recording: Recording) -> list[tuple[int, str]]:
    """Return each step at which the output names a real card, with that card's letter."""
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
    printed = "".join(pieces)
    has_small_codes = any(map(is_in_a_listing, SMALL_CODE.finditer(printed)))
    namings = [
        (bisect_left(printed_by_step, found.end()), letter)
        for found in CARD_IN_OUTPUT.finditer(printed)
        if (letter := real.get(code_named_by(found, recording.spellings, has_small_codes)))
    ]
    # If two of a card are in play, as in Memory, the output does not say which one it names.
    twins, last = twins_in(recording), len(recording.steps) - 1
    return [
        (step, letter)
        for step, letter in namings
        if letter not in twins or in_play(recording, min(step, last)).count(letter) < 2
    ]


def twins_in(recording: Recording) -> set[str]:
    """Return the cards of which the run has several, as a shoe has."""
    rows = {holding.letters for holding in recording.holdings.things}
    return {letter for row in rows for letter, count in Counter(row).items() if count > 1}


def in_play(recording: Recording, step: int) -> str:
    return "".join(row for row in recording.cards_at(step).values() if len(row) < LARGE)


def arrivals_in(recording: Recording, moves: list[int]) -> list[tuple[int, str]]:
    """Return each step at which a card that has twins comes into play. It must be named anew."""
    twins, arrivals = twins_in(recording), []
    for step in moves if twins else []:
        gained = Counter(in_play(recording, step)) - Counter(in_play(recording, step - 1))
        arrivals += [(step, letter) for letter in gained if letter in twins]
    return arrivals


def shuffles_in(recording: Recording, moves: list[int]) -> list[int]:
    """Return the steps at which a large holder is built or shuffled."""
    shuffles = []
    for step in moves:
        before = recording.cards_at(step - 1)
        for place, letters in recording.cards_at(step).items():
            old = before.get(place, "")
            if len(letters) < LARGE or letters in before.values():
                continue
            if len(old) < LARGE or not keeps_its_order(*sorted([old, letters], key=len)):
                shuffles.append(step)
    return shuffles


def keeps_its_order(fewer: str, more: str) -> bool:
    """Tell whether one row of cards is the other with some cards left out."""
    remaining = iter(more)
    return fewer in more or all(letter in remaining for letter in fewer)
