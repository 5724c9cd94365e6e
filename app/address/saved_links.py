"""Reword what a link from version 1 may hold. No other file knows those forms.

Version 1 skipped the words of a sentence, took 'two hearts' for one card, and settled some doubts
by the grammar alone. A seeded link must deal those same cards for good. A sentence is reworded
only if its meaning is certain. Any other is left as it is, and so is refused.
"""

import re
from contextlib import suppress

from app.address.query import Query
from app.cards.spelling import RANK_FIRST, SUIT_OF
from app.odds.names import LONGEST_NAME, read_name
from app.selection import counts, mix
from app.selection.doubts import doubts_about_words
from app.selection.errors import SelectionError
from app.selection.grammar import Reader
from app.selection.reading import is_a_bare_list, read_cards, readings_of, with_except
from app.selection.words import RANGE, RANKS, TERMS, Cards, join_words, split_words

# Words that were all among these, or were cards' codes, were read by the grammar alone.
FIRST_WORDS = {*RANKS, *SUIT_OF, *"red reds black blacks face faces all any".split()}
FIRST_WORDS |= set("a an the card cards , or and of - to not".split())
# Version 1 looked at only these words to tell whether a number counts cards.
WORDS_OF_A_COUNT = {*TERMS, *counts.NUMBERS, *RANGE, "an", "card", "cards"}

ORDINALS = ["first", "second", "third", "fourth", "fifth"]
PLACE = rf"(?:{'|'.join(ORDINALS)}|another)"
DRAWING = r"(?:was|draw|drawn|drawing|get|getting|pick|picking|choosing|selecting)"
SKIPPED = rf"(?:{PLACE}|{DRAWING}|is|be|it|on|next|what|probability|chance)"
IN_ORDER = r"(?i) in (?:a row|succession|that order|order)\b"
REPLACEMENT = r"(?i)(?: ,)? (with|without) replacement$"
NAME_IN_A_ROW = rf"(?i)(\b(?:is|are) )([^;]*\b{SKIPPED}\b[^;]*)"
# The words of a sentence that stand before a name, and those that stand after it.
OPENING = rf"(?i)^(?:(?:{SKIPPED}|the|an?|of|that|card) )*{SKIPPED} (?:card )?(?:of |that )?"
CLOSING = rf"(?i) {SKIPPED}(?: (?:{SKIPPED}|the|card))*$"
# Each of these in turn brings a sentence nearer to 'A then B' or 'A given B'.
REWORDINGS = [
    (r"^(what (is|are) )?(the )?(probability|chance|odds) (of|on|that(?! are)) (drawing )?", ""),
    (r"\b(if|given that|given)\b|\|", "given"),
    (r"^given ([^,]+) , ([^,]+)$", r"\2 given \1"),
    (r"^both (?:of the )?(?:cards )?(?:drawn )?are (.+)", r"\1 then \1"),
    (r"^neither (?:card )?(?:drawn )?is (.+)", r"not ( \1 ) then not ( \1 )"),
    (r"( ,)?( and)? (then|followed by)\b", " then"),
    (rf"(?<!^the)( {PLACE}(?: card| draw)?) (?:, and|and|,) ", r"\1 then "),
    (rf" (?:, and|and|,) ((?:the |a )?{PLACE})\b", r" then \1"),
    (r"^(first \w+) (second \w+)$", r"\1 then \2"),
]


def migrated(path: str, query: Query) -> Query:
    """Return a page's query, with each old form in the words of today."""
    if "from_form" in query:  # It was typed just now, so it is no saved link.
        return query
    keys = ["event", "only", "mix"] if "seed" in query else ["event"]
    changes = {key: [reworded(key, text, path) for text in query.get(key, [])] for key in keys}
    return {**query, **{key: texts for key, texts in changes.items() if texts}}


def reworded(key: str, text: str, path: str) -> str:
    if len(text.strip()) > LONGEST_NAME:
        return text
    with suppress(SelectionError):
        if key == "only":
            return new_deck(text, settles_doubts="/trials" not in path)
        if key == "mix":
            return "".join(map(new_part, re.split(f"({mix.BETWEEN_PARTS.pattern})", text)))
        if ":" in text:  # A name in a strict question could have such words as 'drawn'.
            return re.sub(NAME_IN_A_ROW, lambda row: row[1] + name_in(row[2], []), text)
        return new_event(text, most_draws=1 if path.startswith("/deck") else len(ORDINALS))
    return text


def new_part(text: str) -> str:
    part = mix.PART.fullmatch(" ".join(text.split()))
    if not part or part["words"].lower() in ("card", "cards"):
        return text
    words = new_deck(part["words"], settles_doubts=False)
    if mix.BETWEEN_PARTS.search(words):  # A comma among the new words would end the part.
        words = in_codes(read_cards(words).card_set)
    before, _, after = re.sub(r"\s+", " ", text).rpartition(part["words"])
    return before + words + after


def new_deck(text: str, settles_doubts: bool) -> str:
    """Return words for the cards that version 1 dealt. If it refused, so does this."""
    try:
        read_cards(text)
        return text
    except SelectionError as error:
        wordings = [*error.readings, bare_name(" ".join(split_words(text)))]
    try:
        cards = old_deck(with_except(text), settles_doubts)
    except SelectionError:
        # Before 'no' could leave cards out, it began a comparison: 'no higher card than 5'.
        cards = old_deck(text, settles_doubts)
    for words in wordings:
        with suppress(SelectionError):
            if read_cards(words).card_set == cards and len(words) <= LONGEST_NAME:
                return words
    return in_codes(cards)


def in_codes(cards: Cards) -> str:
    return f"({','.join(card.code for card in sorted(cards))})"


def old_deck(text: str, settles_doubts: bool) -> Cards:
    """Return the cards that version 1 took the words for, or raise an error if it found none."""
    typed = re.sub(IN_ORDER, "", " ".join(split_words(text))).split()
    reader = Reader(with_fillers_for_skipped_words(typed))

    # The first release had no doubts, and later ones kept its decks for the links that it made.
    if settles_doubts and is_from_first_release(typed) and not has_a_clash(reader):
        cards = reader.cards
    else:
        cards = only_reading(reader)
    if not cards:
        raise SelectionError("that leaves no card")
    return cards


def with_fillers_for_skipped_words(typed: list[str]) -> list[str]:
    """Put 'rank', which the grammar still skips, in the place of each word such as 'drawn'.

    The word cannot just be left out, since it may part an article or a noun from a term.
    """
    return ["rank" if re.fullmatch(SKIPPED, word.lower()) else word for word in typed]


def is_from_first_release(typed: list[str]) -> bool:
    words = [word.lower() for word in typed]
    if ", and" in " ".join(words):  # The first release knew both of these, but not together.
        return False
    return all(word in FIRST_WORDS or RANK_FIRST.fullmatch(word) for word in words)


def has_a_clash(reader: Reader) -> bool:
    """Tell whether some terms are joined that no card is at once, as in 'kings queens'."""
    return any(not part.cards for union in reader.unions for part in union.parts)


def only_reading(reader: Reader) -> Cards:
    """Return the cards of words that version 1 could read in just one way."""
    # The doubts about lists came later, so they must not refuse a deck that was dealt.
    readings, are_all_found = readings_of(reader.typed, doubts_about_words)
    if len(readings) != 1:
        raise SelectionError("that is in doubt")
    cards = readings[0].card_set
    if cards == reader.cards:
        return cards

    # The reading differs from the grammar's, which is safe only in a list such as 'kings queens'.
    if not are_all_found or not is_a_bare_list(reader.typed):
        raise SelectionError("that is in doubt")
    if has_a_clash(reader) and counts_a_rank(reader.typed):
        raise SelectionError("that counts cards")
    return cards


def counts_a_rank(typed: list[str]) -> bool:
    """Tell whether a number counts the rank after it. 'Two aces' is no list of twos and aces."""
    words = [word.lower() if word.lower() in WORDS_OF_A_COUNT else "" for word in typed]
    phrase = counts.counted_phrase(words)
    if phrase is None:
        return False
    return counts.has_a_rank(words[phrase.start + 1 : phrase.stop])


def new_event(text: str, most_draws: int) -> str:
    """Return a sentence as a plain name, or as a question in the strict form."""
    with suppress(SelectionError):
        return read_name(text).text
    words, *replacement = re.split(REPLACEMENT, " ".join(split_words(text)))
    if replacement:  # Only several draws have it, so 'two aces' and 'ace and ace' are two draws.
        words = re.sub(r"(?i)^(?:two|2) (.+)|^(.+) and \2$", r"\1\2 then \1\2", words)
    for pattern, rewording in REWORDINGS:
        words = re.sub(pattern, rewording, words, flags=re.IGNORECASE)
    asked, *known = re.split(r"(?: ,)? given ", words, maxsplit=1)
    draws = asked.split(" then ")
    if 1 < len(draws) <= most_draws and not known:
        head = f"{len(draws)} cards"
        if "".join(replacement).lower() == "with":
            head += " with replacement"
        return f"{head}: {'; '.join(row_of(draws, index) for index in range(len(draws)))}"
    if replacement:
        return text
    if not known:
        return name_in(asked, ORDINALS)
    is_the_same_card = re.search(r"(?i)\b(it|the card)\b", known[0]) and "next" not in asked.lower()
    if re.search(rf"(?i)\b{DRAWING}\b", known[0]) and not is_the_same_card:
        return text  # It may be about an earlier draw, as 'given that a queen was drawn' is.
    return f"1 card: card 1 is {name_in(asked, [])}; given card 1 is {name_in(known[0], [])}"


def row_of(draws: list[str], index: int) -> str:
    name = name_in(re.sub(IN_ORDER, "", draws[index]), [ORDINALS[index], "another"])
    is_a_list = re.search(r"(?i),|\band (an?|the)\b", name) and " or " not in name.lower()
    has_two_orders = 0 < index < len(draws) - 1 and re.search(r"(?i)^[^(]* or ", name)
    if is_a_list or has_two_orders:  # As in 'a king, a queen, then a jack'.
        raise SelectionError("that does not say what each draw is")
    return f"card {index + 1} is {name}"


def name_in(words: str, own_places: list[str]) -> str:
    """Return the name in some words about one draw. They must not speak of another draw."""
    places = re.findall(rf"\b{PLACE}\b", words.lower())
    if len(places) > 1 or not set(places).issubset(own_places):
        raise SelectionError("that is about several draws")
    return read_name(bare_name(words)).text


def bare_name(words: str) -> str:
    """Return 'a king' for 'the card drawn is a king'."""
    return join_words(re.sub(OPENING, "", re.sub(CLOSING, "", words)).split())
