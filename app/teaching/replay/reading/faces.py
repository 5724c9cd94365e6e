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
    BARE = auto()  # It is an item of a list of numbers or ranks.
    UNREAD = auto()  # It is a short string among cards, such as 'Joker'.
    BACK = auto()


class Face(NamedTuple):
    kind: FaceKind
    rank: str = ""  # Such as 'K' or '13'.
    suit: str = ""  # Such as 'H'.
    code_text: str = ""  # The string itself, if it is a code such as 'KH' with no suit spelled out.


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
# In a sentence, only a name such as 'Ace of Clubs' or 'A♣' is sure to be a card.
NAME_IN_A_SENTENCE = re.compile(
    rf"(?<![a-z\d]){RANK}(?: of (?:club|diamond|heart|spade)s?\b|[\u2660-\u2667])", re.IGNORECASE
)
PLACEHOLDER = re.compile(r"[*?#_Xx-]{1,3}")  # It stands for a card that is face down, or gone.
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


def codes_in_output(text: str) -> list[str]:
    """Return the cards that some output names. In '11 of Clubs', the 11 may be points."""
    faces = filter(None, (face_in_text(found[0]) for found in NAME_IN_A_SENTENCE.finditer(text)))
    return [
        face.rank + face.suit if face.rank in RANK_CODES else f"[{face.rank}{face.suit}]"
        for face in faces
    ]


def plain_part(part: object) -> str | int | None:
    """Return a rank or a suit as text or as a number, even if an Enum or an object holds it."""
    if type(part) not in PLAIN_VALUES:
        fields = stored(part)
        part = fields.get("_name_", fields.get("name"))
    if type(part) is str:
        return DECORATION.sub("", part[:20]).strip().lower()
    return part if type(part) is int and abs(part) < 10**LONGEST_RANK else None


def face_in_attributes(attributes: dict[str, object], is_called_a_card: bool) -> Face | None:
    """Read an object's attributes, or a dict's items.

    A lone letter such as 'A' or 'C' may be anything. It counts only if its attribute's name says
    what it is, or the object's class says that it is a card.
    """
    parts = {name.strip("_").lower(): plain_part(value) for name, value in attributes.items()}
    words = {name: part for name, part in parts.items() if isinstance(part, str) and part}
    suits = [
        SUIT_OF[word].upper()
        for name, word in sorted(words.items(), key=lambda item: "suit" not in item[0])
        if word in SUIT_OF and (is_called_a_card or "suit" in name or WHOLE_SUIT.match(word))
    ]
    ranks = [name for wanted in RANK_ATTRIBUTES for name in parts if name.split("_")[-1] == wanted]
    others = [name for name in words if name not in ranks and (is_called_a_card or words[name][1:])]
    if not suits and not is_called_a_card:
        return None
    suit = suits[0] if suits else ""

    written = [written_face(words[name], suit) for name in ranks + others if name in words]
    if faces := [face for face in written if face]:
        face = min(faces, key=lambda face: face.kind is not FaceKind.NAMED)
        return face if suit else face._replace(kind=FaceKind.UNKNOWN)
    if not is_called_a_card and not any("suit" in name for name in words):
        return None  # It may be a suit itself, with a name and a value.
    if is_called_a_card:
        ranks += [name for name in parts if isinstance(parts[name], int) and "suit" not in name]
    for name in ranks:
        if isinstance(parts[name], int):
            if not suit and isinstance(parts.get("suit"), int):
                return Face(FaceKind.UNKNOWN, f"{parts[name]},{parts['suit']}")
            return Face(FaceKind.NUMBER if suit else FaceKind.UNKNOWN, str(parts[name]), suit)
        if name in words:
            return Face(FaceKind.UNKNOWN, words[name][:LONGEST_RANK].title(), suit)
    return None


def face_in_parts(items: list[object]) -> Face | None:
    """Read a short tuple or list, such as ('Ace', 'Spades', 11) or ['Jack of Clubs', 11]."""
    parts = [plain_part(item) for item in items]
    words = [part for part in parts if isinstance(part, str)]
    if not 2 <= len(parts) <= 4 or None in parts or len(words) > 2:
        return None
    if len(words) == 1 and (face := face_in_text(words[0])):
        return face
    suits = [word for word in words if word in SUIT_OF]
    if len(suits) != 1:
        return None
    suit = SUIT_OF[suits[0]].upper()
    if len(words) == 2:
        words.remove(suits[0])
        return written_face(words[0], suit)
    return Face(FaceKind.NUMBER, str(next(part for part in parts if isinstance(part, int))), suit)


def bare_face(item: object) -> Face | None:
    """Return the plain card for a number, a rank such as 'K' or '7', or a suit."""
    if type(item) is str:
        if PLACEHOLDER.fullmatch(item) or item[:20].lower() in SUIT_OF:
            return Face(FaceKind.BARE, item.title())
        face = written_face(item[:20].lower(), "")
        return face and face._replace(kind=FaceKind.BARE)
    if type(item) is float or (type(item) is int and abs(item) < 10**LONGEST_RANK):
        return Face(FaceKind.BARE, f"{item:g}")
    return None


def is_a_bare_rank(item: object) -> bool:
    face = bare_face(item)
    return bool(face and face.rank.lower() not in SUIT_OF)


def codes_of(faces: list[Face], has_rank_0: bool) -> list[str]:
    """Settle what each face of a whole run is drawn as: 'KH', a plain '[11H]', or a back, '?'.

    A bare number is no card in a program that has real ones, so its code is then empty.
    """
    numbers = {int(face.rank) for face in faces if face.kind is FaceKind.NUMBER}
    written = {int(face.rank) for face in faces if face.kind is FaceKind.WRITTEN}
    has_named_faces = any(face.kind is FaceKind.NAMED and face.rank in "JQK" for face in faces)
    whole_runs = [set(range(1, 14)), set(range(2, 15))]
    if has_named_faces:
        whole_runs.append(set(range(2, 11)))
    is_certain = {
        FaceKind.NAMED: True,
        FaceKind.NUMBER: numbers in whole_runs,
        # From 2 to 11 they are blackjack's points, in which 11 is an ace.
        FaceKind.WRITTEN: not has_rank_0
        and 0 not in numbers | written
        and written != set(range(2, 12)),
    }
    has_other_cards = any(face.kind not in (FaceKind.BARE, FaceKind.BACK) for face in faces)
    has_its_own_code = sum(face.kind is FaceKind.UNREAD for face in faces) > FEW_UNREAD

    def code_of(face: Face) -> str:
        if face.kind is FaceKind.BACK:
            return "?"
        if face.kind is FaceKind.BARE and has_other_cards:
            return ""
        if face.kind is FaceKind.UNREAD or (face.code_text and has_its_own_code):
            return f"['{face.code_text}']"
        return usual_code(face) if is_certain.get(face.kind) else f"[{face.rank}{face.suit}]"

    return [code_of(face) for face in faces]


def usual_code(face: Face) -> str:
    """Return the card that a face would be, if its number were a rank from 1 to 14."""
    if face.rank in NUMBERS[1:]:
        return RANK_CODES[(int(face.rank) - 1) % 13] + face.suit
    return face.rank + face.suit
