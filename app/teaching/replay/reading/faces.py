"""What a program's text or attributes say about a card. A number alone never names a rank."""

import re
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from app.cards.spelling import RANK_CODES, RANK_OF, SUIT, SUIT_OF
from app.teaching.replay.reading.objects import PLAIN_VALUES, stored


class FaceKind(Enum):
    NAMED = auto()  # The rank is certain, as that of 'King' is.
    WRITTEN = auto()  # It is a number in some text, as in '7 of Clubs'.
    NUMBER = auto()  # It is a number that is stored, which may be points or may count from 0.
    UNKNOWN = auto()  # It is a word that we do not know, or it has no suit.
    BARE = auto()  # It is an item of a list of numbers, ranks or short words.
    AMOUNT = auto()  # It is negative or has a fraction, so its list is no row of cards.
    UNREAD = auto()  # It is a short string among cards, such as 'Joker'.
    BLANK = auto()  # It is None or only spaces, where a card has been taken from a row.
    BACK = auto()


class Face(NamedTuple):
    kind: FaceKind
    rank: str = ""  # Such as 'K' or '13'.
    suit: str = ""  # Such as 'H'.
    code_text: str = ""  # The string itself, if it is a code such as 'KH' with no suit spelled out.

    @property
    def is_real(self) -> bool:
        return self.kind not in (FaceKind.BARE, FaceKind.AMOUNT, FaceKind.BLANK, FaceKind.BACK)


BACK = Face(FaceKind.BACK)
RANK_WORDS = {word: RANK_CODES[rank - 1] for word, rank in RANK_OF.items() if not word.isdigit()}
RANK_WORDS |= {"one": "A", "deuce": "2"}
NUMBERS = [str(number) for number in range(15)]
RANK = f"(?P<rank>{'|'.join([*RANK_WORDS, *NUMBERS])})"
# Any text after the name starts with punctuation, as in 'King of Spades : 13 points'.
NAMES = [
    re.compile(rf"\W*?(?:the )?{name}\s*(?:$|(?=[^\w\s]))")
    for name in (f"{RANK}(?: of |[ -]*){SUIT}", f"{SUIT}[ -]*{RANK}")
]
ANY_NAME = re.compile(rf"(?<![a-z\d]){RANK}(?: of |[ -]*){SUIT}(?![a-z])")
WHOLE_SUIT = re.compile("club|diamond|heart|spade|[\u2660-\u2667\u2764]", re.IGNORECASE)
DECORATION = re.compile("\x1b\\[[0-9;]*m|[\ufe0e\ufe0f]")  # A terminal's colors, and emoji marks.
# The likeliest comes first, since a king's value may be just 10.
RANK_ATTRIBUTES = ["rank", "face", "number", "num", "pip", "pips", "val", "value", "points"]
LONGEST_RANK = 6
FEW_UNREAD = 4  # With more such strings, a program has a code of its own, as in another language.


def written_face(rank: str, suit: str) -> Face | None:
    """Return the face for a rank that is text in lower case, or None if it is no rank."""
    if rank in RANK_WORDS:
        return Face(FaceKind.NAMED, RANK_WORDS[rank], suit)
    return Face(FaceKind.WRITTEN, rank, suit) if rank in NUMBERS else None


@lru_cache(maxsize=4096)
def face_in_text(text: str) -> Face | None:
    words = DECORATION.sub("", text[:200]).replace("_", " ").lower()
    for name in NAMES:
        found = name.match(words)
        # 'Kings' is not the king of spades, and 'AS, KD' is not one card.
        if not found or (len(found["rank"]) > 2 and f"{found['rank']}s" in found[0]):
            continue
        if not ANY_NAME.search(words, found.end()):
            return written_face(found["rank"], SUIT_OF[found["suit"]].upper())
    return None


def in_full(text: str) -> Face | None:
    """Read a name that can be nothing but a card's, such as 'A♠'. 'JD' may be a player."""
    return face_in_text(text) if WHOLE_SUIT.search(text) else None


def plain_part(part: object) -> str | int | None:
    """Return a rank or a suit as text or as a number, even if an Enum or an object holds it."""
    if type(part) not in PLAIN_VALUES:
        fields = stored(part)
        part = fields.get("_name_", fields.get("name"))
    if type(part) is str:
        return DECORATION.sub("", part[:30]).strip()
    return part if type(part) is int and abs(part) < 10**LONGEST_RANK else None


def face_in_attributes(attributes: dict[str, object], is_called_a_card: bool) -> Face | None:
    """Read an object's attributes, or a dict's items.

    A lone letter such as 'A' or 'C' may be anything. It counts only if its attribute's name says
    what it is, or the object's class says that it is a card.
    """
    parts = {name.strip("_").lower(): plain_part(value) for name, value in attributes.items()}
    words = {name: part for name, part in parts.items() if isinstance(part, str) and part}
    if is_called_a_card and (named := next(filter(None, map(in_full, words.values())), None)):
        return named
    suit = suit_among(words, is_called_a_card)
    if not suit and not is_called_a_card:
        return None
    rank_names = [name for one in RANK_ATTRIBUTES for name in parts if name.split("_")[-1] == one]

    # A rank that is text is best, and a word such as 'King' is surer than a number such as '10'.
    is_a_card = is_called_a_card or any("suit" in name for name in words)
    names = rank_names + [name for name in words if is_a_card or len(words[name]) > 1]
    texts = [words[name] for name in names if name in words]
    for known_ranks in (RANK_WORDS, NUMBERS):
        for text in texts:
            if text.lower() in known_ranks:
                return written_face(text.lower(), suit) if suit else Face(FaceKind.UNKNOWN, text)

    if is_called_a_card:  # Then any number that it stores may be its rank, or else any word.
        rank_names += [name for name in parts if type(parts[name]) is int and "suit" not in name]
        rank_names += [name for name in words if words[name].lower() not in SUIT_OF]
    elif not is_a_card:
        return None  # It may be a suit itself, with a name and a value.
    rank = next((parts[name] for name in rank_names if parts[name] not in (None, "")), None)
    if rank is None:
        return None
    if suit and type(rank) is int:
        return Face(FaceKind.NUMBER, str(rank), suit)
    if type(parts.get("suit")) is int:
        return Face(FaceKind.UNKNOWN, f"{rank},{parts['suit']}")
    return Face(FaceKind.UNKNOWN, str(rank), suit)


def suit_among(words: dict[str, str], is_called_a_card: bool) -> str:
    """Return the suit that some attribute names. One that is called a suit is asked first."""
    for name in sorted(words, key=lambda name: "suit" not in name):
        word = words[name].lower()
        if word in SUIT_OF and (is_called_a_card or "suit" in name or WHOLE_SUIT.match(word)):
            return SUIT_OF[word].upper()
    return ""


def says_it_is_a_card(items: dict[str, object]) -> bool:
    """Tell whether a dict has a card's whole name as its only text, or a rank under such a key."""
    texts = {key.lower(): text[:40].lower() for key, text in items.items() if type(text) is str}
    if any(texts.get(key) in (*RANK_WORDS, *NUMBERS) for key in ("rank", "face", "card", "value")):
        return True
    return len(texts) == 1 < len(items) and bool(in_full(*texts.values()))


def face_in_parts(items: list[object]) -> Face | None:
    """Read a short tuple or list, such as ('Ace', 'Spades', 11) or ['Jack of Clubs', False]."""
    parts = [plain_part(item) for item in items if type(item) is not bool]
    words = [part.lower() for part in parts if isinstance(part, str)]
    if not 2 <= len(items) <= 4 or None in parts:
        return None
    if len(words) == 1 and (face := face_in_text(words[0])):
        return face
    suits = {SUIT_OF[word].upper() for word in words if word in SUIT_OF}
    # Three single letters, such as 'd', 'm' and 'q', are more likely a menu.
    if len(suits) != 1 or (len(words) > 2 and not any(map(WHOLE_SUIT.match, words))):
        return None
    suit, others = suits.pop(), [word for word in words if word not in SUIT_OF]
    if others:
        ranks = [face for word in others if (face := written_face(word, suit))]
        return ranks[0] if len(ranks) == 1 else None
    numbers = [part for part in parts if isinstance(part, int)]
    return Face(FaceKind.NUMBER, str(numbers[0]), suit) if numbers else None


def settled(faces: list[Face], has_rank_0: bool) -> list[Face | None]:
    """Settle each face from the whole run. It is then NAMED, a BACK, a plain one, or no card."""
    numbers = {int(face.rank) for face in faces if face.kind is FaceKind.NUMBER}
    written = {int(face.rank) for face in faces if face.kind is FaceKind.WRITTEN}
    whole_runs = [set(range(1, 14)), set(range(2, 15))]
    if any(face.kind is FaceKind.NAMED and face.rank in "JQK" for face in faces):
        whole_runs.append(set(range(2, 11)))
    counts_from_0 = has_rank_0 or 0 in numbers | written
    are_points = written == set(range(2, 12))  # In blackjack, 11 is an ace.
    is_certain = {
        FaceKind.NAMED: True,
        FaceKind.NUMBER: numbers in whole_runs,
        FaceKind.WRITTEN: not counts_from_0 and not are_points,
    }
    has_real_cards = any(face.is_real for face in faces)
    has_its_own_code = sum(face.kind is FaceKind.UNREAD for face in faces) > FEW_UNREAD

    def settle(face: Face) -> Face | None:
        if face.kind is FaceKind.AMOUNT or (face.kind is FaceKind.BARE and has_real_cards):
            return None
        if face.kind is FaceKind.UNREAD or (face.code_text and has_its_own_code):
            return Face(FaceKind.UNREAD, face.code_text)
        if is_certain.get(face.kind):
            return Face(FaceKind.NAMED, usual_code(face)[:-1], face.suit)
        if face.kind in (FaceKind.BACK, FaceKind.BLANK):
            return face
        return Face(FaceKind.UNKNOWN, face.rank, face.suit)

    return list(map(settle, faces))


def code_of(face: Face) -> str:
    """Write a settled face as `data-cards` has it: 'KH', a plain '[11H]', or a back, '?'."""
    if face.kind is FaceKind.UNREAD:
        return f"['{face.rank}']"
    if face.kind in (FaceKind.UNKNOWN, FaceKind.BLANK):
        return f"[{face.rank}{face.suit}]"
    return face.rank + face.suit or "?"


def usual_code(face: Face) -> str:
    """Return the card that a face would be, if its number were a rank from 1 to 14."""
    if face.rank in NUMBERS[1:]:
        return RANK_CODES[(int(face.rank) - 1) % 13] + face.suit
    return face.rank + face.suit
