"""What a name looks like: the words at the start of a cell, as far as they could be a name."""

import re
import unicodedata
from typing import NamedTuple

# A pattern's \w leaves out accents that are characters of their own, as Hindi's vowels are.
ACCENTS = "".join(chr(code) for code in range(0x2000) if unicodedata.category(chr(code))[0] == "M")
LETTERS = rf"[^\W\d_](?:[^\W\d_]|[{ACCENTS}\u3099\u309a\u200c\u200d])*"
APOSTROPHE = "['’‘`´׳]"
PLAIN_WORD = rf"{APOSTROPHE}?{LETTERS}(?:(?:{APOSTROPHE}|[·・&]){LETTERS})*{APOSTROPHE}?\.?"
ABBREVIATION = r"(?:[A-Z]\.){3,}"
OPENING_QUOTES = '"“„«'
NICKNAME = rf"[{OPENING_QUOTES}]{PLAIN_WORD}[\"”“»]"
JOINING_SIGN = r"(?i:&|[sd]/o|a/[lp])(?= )"
WORD = re.compile(
    rf"(?P<gap>[,，] ?|[ ‐‑-]?)"
    rf"(?P<text>{JOINING_SIGN}|{ABBREVIATION}|{NICKNAME}|{PLAIN_WORD}(?:-\d\b)?)"
)
# A seat may also be called P1, 7 or 😀, so a cell's first word need not be made of letters.
CODE = re.compile(r"[^\W_]*\d[^\W_]*")
ANY_WORD = re.compile(r"\S+")

JOINING_WORDS = set(
    """& s/o d/o a/l a/p and the af al ap av bat ben bin bint binte binti bt bte d' da dal das de
    degli dei del dela della delle delos den der des di do dos du e el i ibn la las le los op 't
    te ten ter van vd vom von y zu zum zur""".split()
)
SUFFIXES = set("Jr Sr II III IV".split())


class NameWord(NamedTuple):
    gap: str  # What parts it from the word before: a space, a comma, a hyphen or nothing.
    text: str

    @property
    def is_attached(self) -> bool:
        """Whether it is the later part of a word, as in 'Ji-woo' and 'J.R.'."""
        return self.gap not in (" ", ",", ", ", "，", "， ")

    @property
    def is_joining(self) -> bool:
        return self.text.replace("’", "'") in JOINING_WORDS or "/" in self.text

    @property
    def is_suffix(self) -> bool:
        return self.text.rstrip(".") in SUFFIXES

    @property
    def follows_a_comma(self) -> bool:
        return self.gap.startswith((",", "，")) and not self.is_suffix

    @property
    def counts(self) -> bool:
        """Whether it counts as one of a name's words. 'Emma van der Berg' has two that do."""
        is_nickname = self.text[0] in OPENING_QUOTES
        return not (self.is_attached or self.is_joining or self.is_suffix or is_nickname)

    @property
    def is_in_capitals(self) -> bool:
        is_initial = sum(map(str.isalpha, self.text)) == 1
        return self.text.isupper() and not (is_initial or self.is_suffix or self.is_joining)

    @property
    def is_in_small_letters(self) -> bool:
        return self.text.islower() and self.counts


def words_of(cell: str) -> list[NameWord]:
    """Return a cell's words, up to the first sign or number that a name does not have."""
    first = CODE.match(cell) or WORD.match(cell) or ANY_WORD.match(cell)
    if not first:
        return []
    words, end = [NameWord(" ", first[0])], first.end()
    while found := WORD.match(cell, end):
        word = NameWord(found["gap"], found["text"])
        if word.follows_a_comma and has_a_comma(words):
            break
        words.append(word)
        end = found.end()
    return words


def has_a_comma(words: list[NameWord]) -> bool:
    return any(word.follows_a_comma for word in words)


def length_of(words: list[NameWord]) -> int:
    return sum(word.counts for word in words)


def text_of(words: list[NameWord]) -> str:
    return "".join(word.gap + word.text for word in words).strip()
