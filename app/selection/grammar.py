"""How words combine. Saved links deal by this precedence, so it can never change.

choice       = union, then more after 'except'
union        = intersection, then more after ',' or 'or'
intersection = term, then more after a space, 'and' or 'of'
term         = 'not' term | '(' choice ')' | 'either' union | 'neither' union | 'both' intersection
             | a range | a comparison | a word such as 'red' | a card
"""

from collections.abc import Iterable
from dataclasses import replace

from ..cards.spelling import RANK_CODES, RANK_FIRST, RANK_OF, SUIT_OF
from ..domain import Card
from . import words as w
from .errors import ABOUT_A_HAND, EXAMPLES, BeyondAName, SelectionError, check_words
from .phrases import Exclusion, Intersection, Term, Union
from .words import ALL, RANKS, TERMS, Cards, TermKind, of_ranks

DEEPEST = 12


class Parser:
    """Reads from left to right, with a method for each level of the grammar.

    It keeps the phrases that it finds, so that doubts.py can look for other readings of them.
    """

    def __init__(self, typed: list[str]) -> None:
        check_words(typed)
        self.typed = typed
        self.words = w.telling_words(typed)
        texts = [word.text for word in self.words]
        # From each word on, as much as the longest phrase.
        self.coming = [" ".join(texts[index : index + 5]) + " " for index in range(len(texts) + 1)]
        self.next = self.depth = 0
        self.unions: list[Union] = []
        self.exclusions: list[Exclusion] = []
        self.open_ranges: list[Term] = []  # Such as 'between 3 and 7'.
        self.disputed: list[Term] = []

        self.cards = self.choice()
        if self.peek() == "nor":
            raise SelectionError("'nor' needs 'neither'; write 'neither a king nor a queen', say")
        if self.peek():
            raise SelectionError(f"{self.peek()!r} is out of place; try {EXAMPLES}")

    # Moving along the words.

    def peek(self, ahead: int = 0) -> str:
        """The word to come; '' at the end."""
        index = self.next + ahead
        return self.words[index].text if index < len(self.words) else ""

    def sees(self, phrases: Iterable[str], ahead: int = 0) -> str:
        """The first of the phrases that comes next; '' if none does."""
        coming = self.coming[min(self.next + ahead, len(self.words))]
        for phrase in phrases:
            if coming.startswith(phrase) and coming[len(phrase)] == " ":
                return phrase
        return ""

    def take(self, phrases: Iterable[str]) -> str:
        phrase = self.sees(phrases)
        self.next += len(phrase.split())
        return phrase

    def sees_after_comma(self, phrases: Iterable[str]) -> str:
        return self.sees(phrases, ahead=1 if self.peek() == "," else 0)

    def take_after_comma(self, phrases: Iterable[str]) -> str:
        if self.sees_after_comma(phrases):
            self.take([","])
        return self.take(phrases)

    def term_from(self, first: int, kind: TermKind, cards: Cards) -> Term:
        """The term whose words run from `first` to here."""
        start, end = self.words[first].at, self.words[self.next - 1].at + 1
        return Term.among(self.typed, start, end, kind, cards)

    # The grammar.

    def choice(self) -> Cards:
        kept = None if self.sees(w.EXCEPT) else self.union()
        cards = kept.cards if kept else ALL
        marks = [*w.EXCEPT, "but"] if cards == ALL else w.EXCEPT  # As in 'all but the kings'.
        after_comma = self.peek() == ","
        while self.take_after_comma(marks):
            if self.sees(["both"]) and not self.peek(1):
                self.next += 1
                return self.just_one_of(kept)
            left_out = self.union(is_a_list=True)
            if kept:
                self.exclusions.append(Exclusion(kept, left_out, after_comma))
            cards -= left_out.cards
            marks, kept = [*w.EXCEPT, "and not", "nor"], None
        return cards

    def just_one_of(self, kept: Union | None) -> Cards:
        """Return the cards of just one of two kinds, as in 'a king or a heart, but not both'."""
        if kept and len(kept.parts) == 1 and kept.parts[0].terms[0].inside:
            kept = kept.parts[0].terms[0].inside
        if not kept or len(kept.parts) != 2:
            raise SelectionError("'but not both' needs two kinds, as in 'red or face but not both'")
        return kept.parts[0].cards ^ kept.parts[1].cards

    def union(self, links: tuple[str, ...] = (), is_a_list: bool = False) -> Union:
        """Read parts joined by 'or'. In a list, as after 'except', 'and' joins them too."""
        links += (", and", ",", "or")
        if is_a_list:
            links += ("and",)
        parts = [self.intersection(is_a_list)]
        while not self.is_at_a_break(is_a_list) and self.take(links):
            parts.append(self.intersection(is_a_list))
        self.unions.append(Union(parts))
        return self.unions[-1]

    def is_at_a_break(self, is_a_list: bool) -> bool:
        breaks = list(w.EXCEPT)
        if is_a_list:
            breaks.append("and not")
        return bool(self.sees_after_comma(breaks))

    def intersection(self, is_a_list: bool = False) -> Intersection:
        if self.peek() == "of" and self.follows_a_filler():  # As in 'a card of hearts'.
            self.next += 1
        terms = self.negated_terms()
        while self.peek() not in ("", ",", "or", *w.ENDINGS) or self.joins_a_comparison():
            if self.is_at_a_break(is_a_list):
                break
            if is_a_list and self.peek() == "and" and not self.joins_a_comparison():
                break
            joint = self.words[self.next] if self.peek() in ("and", "of", "but") else None
            if joint:
                self.next += 1
            first, *rest = self.negated_terms()
            if self.is_a_count(terms[-1]) and not joint and first.is_plural:
                raise BeyondAName(ABOUT_A_HAND)
            terms += [replace(first, joint=joint), *rest]
        return Intersection(terms)

    def is_a_count(self, term: Term) -> bool:
        """Whether it would count the plural after it, as in 'at least two' and 'two or more'."""
        return term.kind is TermKind.COMPARISON or self.typed[term.end - 1].lower() in (
            "more",
            "less",
        )

    def follows_a_filler(self) -> bool:
        at = self.words[self.next].at
        return at > 0 and self.typed[at - 1].lower() in w.FILLERS

    def joins_a_comparison(self) -> bool:
        return self.peek() in ("and", "but") and bool(self.sees(w.BEFORE_A_RANK, ahead=1))

    def negated_terms(self) -> list[Term]:
        """Read a term with any 'not' before it. To a 'not', 'queen of spades' is one term."""
        first, nots = self.next, []
        while word := self.take(["not", "non -", "non"]):
            nots.append(word)
        terms = [self.term()]
        is_one_rank = self.words[self.next - 1].text in RANKS and terms[0].is_one_word
        if is_one_rank and self.peek() == "of" and self.peek(1) in SUIT_OF:
            joint = self.words[self.next]
            self.next += 1
            terms.append(replace(self.term(), joint=joint))
        if not nots:
            return terms
        cards = Intersection(terms).cards
        whole = self.term_from(first, TermKind.WHOLE, ALL - cards if len(nots) % 2 else cards)
        return [replace(whole, negated=terms[0] if nots == ["not"] else None)]

    def term(self) -> Term:
        first = self.next
        if opener := self.take(["(", "either", "neither", "both"]):
            return self.enclosed(first, opener)
        if phrase := self.take(w.BEFORE_A_RANK):
            return self.comparison(first, self.rank(phrase), w.BEFORE_A_RANK[phrase])
        if phrase := self.take(["strictly between", "between"]):
            return self.between(first, phrase)
        if self.peek() == "from" and self.peek(1) in RANKS:
            self.next += 1
        if self.peek() in RANKS and self.peek(1) in w.RANGE:
            low = self.rank()
            self.next += 1
            cards = self.rank_range(low, self.rank(), first)
            self.take(["inclusive"])
            return self.term_from(first, TermKind.RANK, cards)
        phrase = self.sees(w.AFTER_A_RANK, ahead=1) if self.peek() in RANKS else ""
        # But in '3 or less than 2' and '3 or over 9', another term has begun.
        if phrase and self.peek(3) != "than" and self.peek(3) not in RANKS:
            rank = self.rank()
            self.take([phrase])
            return replace(self.comparison(first, rank, w.AFTER_A_RANK[phrase]), kind=TermKind.RANK)
        return self.single_word()

    def single_word(self) -> Term:
        word = self.peek()
        if word in TERMS:
            kind, cards = TERMS[word]
        elif word not in w.VOCABULARY and (code := RANK_FIRST.fullmatch(word)):
            kind, cards = (
                TermKind.WHOLE,
                frozenset([Card(RANK_OF[code["rank"]], SUIT_OF[code["suit"]])]),
            )
        else:
            place = f"before {word!r}" if word else "at the end"
            raise SelectionError(f"a term is missing {place}; try {EXAMPLES}")
        self.next += 1
        term = replace(self.term_from(self.next - 1, kind, cards), is_one_word=True)
        # In 'an even number', the first word has said it all.
        is_said = self.next > 1 and self.words[self.next - 2].text in w.DISPUTED
        if word in w.DISPUTED and not (is_said and word.startswith("number")):
            self.disputed.append(term)
        return term

    def enclosed(self, first: int, opener: str) -> Term:
        self.depth += 1
        if self.depth > DEEPEST:
            raise SelectionError(f"brackets go at most {DEEPEST} deep")
        inside = None
        if opener == "(":
            cards = self.choice()
            if not self.take([")"]):
                raise SelectionError("a bracket is not closed; add ')'")
        elif opener == "both":
            both = self.intersection()
            if not any(term.joint and term.joint.text == "and" for term in both.terms):
                raise BeyondAName(
                    "'both' needs two kinds, as in 'both red and a king'; to ask about two "
                    "cards, raise the odds panel's number of cards and choose 'all are'"
                )
            cards = both.cards
        else:
            inside = self.union((", nor", "nor") if opener == "neither" else ())
            cards = ALL - inside.cards if opener == "neither" else inside.cards
        self.depth -= 1
        whole = self.term_from(first, TermKind.WHOLE, cards)
        return replace(whole, inside=inside if opener == "either" else None)

    def rank(self, after: str = "") -> int:
        if self.peek() not in RANKS:
            if after:
                raise SelectionError(f"{after!r} needs a rank, as in '{after} 6'")
            raise SelectionError("a range needs a rank at each end, as in 'A-10' or '2 to 9'")
        self.next += 1
        return RANKS[self.words[self.next - 1].text]

    def comparison(self, first: int, named: int, signs: tuple[int, ...]) -> Term:
        ranks = [rank for rank in range(1, 14) if w.sign(rank - named) in signs]
        self.disputed.append(self.term_from(first, TermKind.COMPARISON, of_ranks(ranks)))
        return self.disputed[-1]

    def between(self, first: int, phrase: str) -> Term:
        low = self.rank(phrase)
        self.take(["and", *w.RANGE])
        low, high = sorted([low, self.rank()])
        ends = self.take([", inclusive", "inclusive", "( inclusive )", ", exclusive", "exclusive"])
        is_strict = "strictly" in phrase or "exclusive" in ends
        ranks = range(low + 1, high) if is_strict else range(low, high + 1)
        self.disputed.append(self.term_from(first, TermKind.COMPARISON, of_ranks(ranks)))
        if not ends and not is_strict:
            self.open_ranges.append(self.disputed[-1])
        return self.disputed[-1]

    def rank_range(self, low: int, high: int, first: int) -> Cards:
        if low <= high:
            return of_ranks(range(low, high + 1))
        top, bottom = RANK_CODES[low - 1], RANK_CODES[high - 1]
        ranges = [*([f"{top}-K or A"] if high == 1 else []), f"{bottom}-{top}"]
        before, after = (
            self.typed[: self.words[first].at],
            self.typed[self.words[self.next - 1].at + 1 :],
        )
        raise SelectionError(
            f"'{top}-{bottom}' runs backward, as aces are low and kings high; "
            f"write {' or '.join(map(repr, ranges))}",
            [
                w.join_words([*before, f"({one})", *after]) if before or after else one
                for one in ranges
            ],
        )
