"""What the grammar finds in a text: terms, and the phrases that they make."""

from dataclasses import dataclass
from functools import cached_property

from .words import ALL, ARTICLES, NOUNS, RELATIVES, Cards, TermKind, Word, is_plural

BY_RANK = (TermKind.RANK, TermKind.QUALITY, TermKind.COMPARISON)
BY_SUIT = (TermKind.SUIT, TermKind.COLOR)


@dataclass(frozen=True)
class Term:
    """Some typed words, from `start` up to `end`; their cards; and how they were put."""

    start: int
    end: int
    kind: TermKind
    cards: Cards
    article: str
    is_plural: bool
    has_noun: bool  # As 'a red card' has, and 'red' has not.
    is_clause: bool  # It comes after 'that is'.
    is_one_word: bool = False
    joint: Word | None = None  # The 'and' or 'of' before it.
    negated: "Term | None" = None  # If it is 'not' and a term, that term.
    inside: "Union | None" = None  # If it is 'either' and a union, that union.

    @classmethod
    def among(cls, typed: list[str], start: int, end: int, kind: TermKind, cards: Cards) -> "Term":
        """Make a term of some words, with the article before them and any noun after."""
        before = [word.lower() for word in typed[max(start - 3, 0) : start]]
        article = before[-1] if before and before[-1] in ARTICLES else ""
        has_noun = end < len(typed) and typed[end].lower() in NOUNS
        if article:
            start -= 1
        if has_noun:
            end += 1
        is_several = is_plural(typed[end - 1].lower())
        is_clause = any(word in RELATIVES for word in before)
        return cls(start, end, kind, cards, article, is_several, has_noun, is_clause)

    @property
    def aspect(self) -> tuple[TermKind, ...]:
        """Whether it chooses by rank or by suit. Empty for a whole."""
        return next((kinds for kinds in (BY_RANK, BY_SUIT) if self.kind in kinds), ())

    @property
    def link(self) -> str:
        return self.joint.text if self.joint else ""


@dataclass
class Intersection:
    terms: list[Term]

    @cached_property
    def cards(self) -> Cards:
        return ALL.intersection(*(term.cards for term in self.terms))

    @property
    def start(self) -> int:
        return self.terms[0].start

    @property
    def end(self) -> int:
        return self.terms[-1].end

    def is_only(self, aspect: tuple[TermKind, ...]) -> bool:
        return bool(aspect) and all(term.aspect == aspect for term in self.terms)


@dataclass
class Union:
    parts: list[Intersection]

    @cached_property
    def cards(self) -> Cards:
        return frozenset().union(*(part.cards for part in self.parts))


@dataclass
class Exclusion:
    """Some cards with others left out, as in 'face cards except kings'."""

    kept: Union
    left_out: Union
    after_comma: bool
