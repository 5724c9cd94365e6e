"""Sentences that saved links may hold, and that the grammar of selections would read wrongly.

The grammar drops words such as 'drawn' and reads a number as a rank. Each rule here finds one kind
of sentence in which that loses the meaning. New questions have a strict form, so add no rule that
accepts a sentence.
"""

import re
from itertools import pairwise
from typing import NamedTuple

from app.selection.counts import NUMBERS, counted_phrase, is_plural, with_counts_as_ranks
from app.selection.errors import ABOUT_A_HAND, ABOUT_ORDER, ABOUT_WHAT_IS_KNOWN
from app.selection.grammar import MOST_DRAWS
from app.selection.sentences import in_the_grammars_order
from app.selection.words import RELATIVES, TERMS, join_words, telling_words

Words = list[str]

# 'Odds' means chance in these, and not the odd ranks.
ODDS_AS_CHANCE = re.compile(
    r"\bwhat\b.*\bodds\b|\bodds (on|in|to|an?|the|it|is|are|draw\w*|get\w*|that(?! are))\b"
    r"|\bodds of (?!(red|black) (suit|colo))"
)
REPLACEMENT = re.compile(r"(.*?)((?: ,)? with(?:out)? replacement)?")
ORDER = re.compile(r" in (a row|succession|that order|order)\b")
DRAWING = re.compile(r"\b(was|draw|drawn|drawing|get|getting|pick|picking|choosing|selecting)\b")
# A comma or an 'and' beside one of these does not make a plain list.
NOT_A_PLAIN_LIST = set(
    "or nor either neither both not but except excluding other apart between than ( < >".split()
)


class Doubt(NamedTuple):
    reason: str
    wordings: list[str]  # What may have been meant, the likeliest first.


def says_chance(typed: Words) -> bool:
    return bool(ODDS_AS_CHANCE.search(" ".join(typed).lower()))


def with_chance_for_odds(typed: Words) -> Words:
    if not says_chance(typed):
        return typed
    return ["chance" if word.lower() == "odds" else word for word in typed]


def doubt_about(typed: Words) -> Doubt | None:
    # A capital 'A' may be an ace, and '7S' is a card, so only longer words lose their case.
    words = [word.lower() if word.isalpha() and len(word) > 2 else word for word in typed]
    for rule in (number_of, counts_cards, earlier_draw, list_in_order, list_of_several):
        if doubt := rule(words):
            return doubt
    return None


def lower_text(words: Words) -> str:
    return " ".join(words).lower()


def split_ending(words: Words) -> tuple[Words, str]:
    """Split off a last 'with replacement' or 'without replacement'."""
    found = REPLACEMENT.fullmatch(" ".join(words))
    assert found
    return found[1].split(), (found[2] or "").removeprefix(" ,")


def number_of(words: Words) -> Doubt | None:
    """Find 'the number of hearts', but not 'an even number of red color'."""
    lower = [word.lower() for word in words]
    for at, pair in enumerate(pairwise(lower)):
        if pair == ("number", "of"):
            rest = words[at + 2 :]
            is_described = at > 0 and lower[at - 1] in ("even", "odd", "prime")
            if is_described and not any(map(is_plural, rest)):
                continue
            if is_described:
                return Doubt(ABOUT_A_HAND, [join_words([*words[:at], "number card of", *rest])])
            is_only_a_name = not {"is", "are", "in"}.intersection(rest)
            return Doubt(ABOUT_A_HAND, [join_words(rest)] if is_only_a_name else [])
    return None


def counts_cards(words: Words) -> Doubt | None:
    """Find 'two hearts', 'no aces' and 'all the cards are red'."""
    plain = [word.lower() for word in in_the_grammars_order(words)]
    for before, word in pairwise(["", *plain]):
        is_plural_verb = word == "are" and before not in (*RELATIVES, "what")
        if is_plural_verb or (before == "no" and word in TERMS):
            return Doubt(ABOUT_A_HAND, [])
    if not counted_phrase(plain):
        return None

    words, ending = split_ending(ORDER.sub("", " ".join(words)).split())
    telling, wordings = telling_words(words), []
    count = NUMBERS.get(telling[0].text, 0) if telling else 0
    if count > 1:
        name = words[telling[0].at + 1 :]
        is_one_name = not {"and", ",", "then", "given"}.intersection(name)
        if is_one_name and not counted_phrase(name):
            wordings.append(several(count, join_words(name), ending))
    if not ending:
        wordings.append(join_words(with_counts_as_ranks(words)))
    return Doubt(ABOUT_A_HAND, wordings)


def several(count: int, name: str, ending: str) -> str:
    if count <= MOST_DRAWS:
        return " then ".join([name] * count) + ending
    return f"{count} cards{ending}: all are {name}"


def earlier_draw(words: Words) -> Doubt | None:
    """Find 'a king given that a queen was drawn', but not 'a king given that it is red'."""
    sides = re.split(r" (?:given|if|\|) ", " ".join(in_the_grammars_order(words)), maxsplit=1)
    if len(sides) < 2 or not DRAWING.search(sides[1].lower()):
        return None
    asked, known = (side.split() for side in sides)
    is_the_card = "the card" in lower_text(known) and "next" not in asked
    if is_the_card or "it" in lower_text(known).split():
        return None
    second, first = name_in(asked), name_in(known)
    wordings = [f"2 cards: card 2 is {second}; given card 1 is {first}", f"{second} given {first}"]
    return Doubt(ABOUT_WHAT_IS_KNOWN, wordings)


def name_in(words: Words) -> str:
    """Return the words that name cards: 'a queen', from 'that a queen was drawn'."""
    telling = [word.at for word in telling_words(words) if word.text not in ("of", ",")]
    if not telling:
        return ""
    start, end = telling[0], telling[-1] + 1
    if start > 0 and words[start - 1].lower() in ("a", "an", "the"):
        start -= 1
    if words[end : end + 1] == ["card"]:
        end += 1
    return join_words(words[start:end])


def items_of(words: Words) -> list[str]:
    """Return the items of a list that has only commas and 'and'. Anything else is one item."""
    if NOT_A_PLAIN_LIST.intersection(word.lower() for word in words):
        return [name_in(words)]
    pieces = re.split(r",|\band\b|\b(?:the )?next\b", " ".join(words))
    return [name for piece in pieces if (name := name_in(piece.split()))]


def list_in_order(words: Words) -> Doubt | None:
    """Find 'a king, a queen, and then a jack' and 'a king and a queen in a row'."""
    plain, ending = split_ending(in_the_grammars_order(words))
    draws = [draw.split() for draw in re.split(r"\bthen\b|\bfollowed by\b", " ".join(plain))]
    items = [item for draw in draws for item in items_of(draw)]
    telling = [word.at for word in telling_words(plain) if word.text != "of"]
    has_next_inside = bool(telling) and "next" in plain[telling[0] : telling[-1]]
    if len(draws) > 1:
        # In 'red and face then ace', the 'and' joins two things that are true of one card.
        is_a_list = any(len(items_of(draw)) > 1 and has_list_mark(draw) for draw in draws)
    else:
        is_a_list = bool(ORDER.search(lower_text(words))) or (has_next_inside and len(items) > 1)
    if not is_a_list:
        return None
    return Doubt(ABOUT_ORDER, [" then ".join(items) + ending] if len(items) > 1 else [])


def has_list_mark(draw: Words) -> bool:
    inside = lower_text(draw).removesuffix("and").strip(" ,")
    return bool(re.search(r",|\bnext\b|\band (an?|the)\b", inside))


def kind_of(name: str) -> tuple[object, ...]:
    """Return something that is the same for 'a heart' and 'hearts'."""
    return tuple(TERMS.get(word.text, word.text) for word in telling_words(name.split()))


def list_of_several(words: Words) -> Doubt | None:
    """Find a list that repeats a term, as 'king, king, queen' does, or 'a 2, a 3 and a 4'."""
    plain, ending = split_ending(in_the_grammars_order(words))
    if {"then", "followed", "given", "if", "|"}.intersection(word.lower() for word in plain):
        return None
    items = items_of(plain)
    terms = [word.text for word in telling_words(plain)]
    if len(items) == 1 and all(term in TERMS for term in terms) and len(set(terms)) < len(terms):
        items = terms
    kinds = {kind_of(item): item for item in items}
    in_turn, any_one = " then ".join(items) + ending, " or ".join(kinds.values())
    if len(kinds) < len(items):
        return Doubt(ABOUT_ORDER, [in_turn] if ending else [in_turn, any_one])
    if len(items) > 2 and "and" in plain and not is_plural(plain[-1]) and not ending:
        return Doubt(ABOUT_ORDER, [any_one, in_turn])
    return None
