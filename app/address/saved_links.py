"""Reword what a link from version 1 may hold. No other file knows those forms.

Version 1 skipped the words of a sentence, took 'two hearts' for one card, and settled some doubts
by the grammar alone. A seeded link must deal those same cards for good. A sentence is reworded
only if its meaning is certain. Any other is left as it is, and so is refused.
"""

import re
from contextlib import suppress

from app.address.query import Query
from app.cards.spelling import RANK_FIRST, SUIT_OF
from app.selection import counts, mix
from app.selection.doubts import doubts_about_words
from app.selection.errors import SelectionError
from app.selection.grammar import Parser
from app.selection.one_card import LONGEST_NAME, read_name
from app.selection.reading import is_a_bare_list, read_cards, readings_of, with_except
from app.selection.words import ALL, RANGE, RANKS, TERMS, Cards, join_words, split_words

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
ASKING = r"(?i)^(what (is|are) )?(the )?(probability|chance|odds) (of|on|that(?! are)) (drawing )?"
THE_CARDS = r"(?:of )?(?:the )?(?:two )?(?:cards? |them )?(?:drawn )?"
# Before 'with replacement', these are several draws: 'ace and ace', and 'three aces'.
AND = r"(?: , and | and | , )"
REPEATED = rf"(?i)(?:{DRAWING} )??(?P<name>.+?)(?:{AND}(?P=name))+"
COUNTED = rf"(?i)(?:{DRAWING} )?(?P<count>{'|'.join(counts.NUMBERS)}) (?P<name>.+)"
# These start a second clause about the same card, as in 'it is red or it is a king'.
IT_IS = r"(?:it |the card (?:drawn )?)?is"
# Each of these in turn brings a sentence nearer to 'A then B' or 'A given B'.
REWORDINGS = [
    (r"\b(if|given that|given)\b|\|", "given"),
    (r"^given ([^,]+) , ([^,]+)$", r"\2 given \1"),
    (rf"^both {THE_CARDS}are (.+)", r"\1 then \1"),
    (rf"^neither {THE_CARDS}is (.+)", r"not ( \1 ) then not ( \1 )"),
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
        typed = split_words(text)
        kept = [word for word in typed if not re.fullmatch(SKIPPED, word.lower())]
        wordings = [*error.readings, bare_name(" ".join(typed)), join_words(kept)]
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
    """List the cards, or those left out if they are fewer, since a mix has little room."""
    left_out = ALL - cards
    if not left_out:
        return "all"
    if len(left_out) < len(cards):
        return f"not {in_codes(left_out)}"
    return f"({','.join(card.code for card in sorted(cards))})"


def old_deck(text: str, settles_doubts: bool) -> Cards:
    """Return the cards that version 1 took the words for, or raise an error if it found none."""
    typed = split_words(text)
    words = re.sub(IN_ORDER, "", " ".join(typed)).split()
    parser = Parser(with_fillers_for_skipped_words(words))

    # The first release had no doubts, and later ones kept its decks for the links that it made.
    if settles_doubts and is_from_first_release(words) and not has_a_clash(parser):
        return parser.cards

    cards = only_reading(parser)
    if not cards:
        raise SelectionError("that leaves no card")

    # A clash can be read as a list, but 'two aces' does not mean the twos and the aces.
    was_read_as_a_list = has_a_clash(parser) and cards != parser.cards
    if was_read_as_a_list and counts_a_rank(typed):
        raise SelectionError("that counts cards")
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


def has_a_clash(parser: Parser) -> bool:
    """Tell whether some terms are joined that no card is at once, as in 'kings queens'."""
    return any(not part.cards for union in parser.unions for part in union.parts)


def only_reading(parser: Parser) -> Cards:
    """Return the cards of words that version 1 could read in just one way."""
    # The doubts about lists came later, so they must not refuse a deck that was dealt.
    readings, are_all_found = readings_of(parser.typed, doubts_about_words)
    if len(readings) != 1:
        raise SelectionError("that is in doubt")
    cards = readings[0].card_set
    if cards == parser.cards:
        return cards

    # The reading differs from the grammar's, which is safe only in a list such as 'kings queens'.
    if not are_all_found or not is_a_bare_list(parser.typed):
        raise SelectionError("that is in doubt")
    return cards


def counts_a_rank(typed: list[str]) -> bool:
    """Tell whether a number counts the rank after it, as in 'two aces'."""
    words = [word.lower() if word.lower() in WORDS_OF_A_COUNT else "" for word in typed]
    phrase = counts.counted_phrase(words)
    if phrase is None:
        return False
    return counts.has_a_rank(words[phrase.start + 1 : phrase.stop])


def new_event(text: str, most_draws: int) -> str:
    """Return a sentence as a plain name, or as a question in the strict form."""
    with suppress(SelectionError):
        return read_name(text).text
    words, *ending = re.split(REPLACEMENT, " ".join(split_words(text)))
    replacement = "".join(ending).lower()  # It is 'with', 'without' or empty.
    words = re.sub(ASKING, "", words)
    if replacement:
        words = with_then_between_repeats(words)
    for pattern, rewording in REWORDINGS:
        words = re.sub(pattern, rewording, words, flags=re.IGNORECASE)
    asked, *known = re.split(r"(?: ,)? given ", words, maxsplit=1)
    draws = draws_in(asked)
    if not known and 1 < len(draws) <= most_draws:
        return question_of_draws(draws, replacement)
    if not known and replacement and len(draws) == 1 and most_draws > 1:
        return question_of_a_count(asked, replacement)
    if replacement:
        return text
    if known:
        return question_with_given(asked, known[0])
    return name_in(asked, ORDINALS)


def with_then_between_repeats(words: str) -> str:
    """Return 'ace then ace' for 'ace and ace'. Any other words stay as they are."""
    repeated = re.fullmatch(REPEATED, words)
    if not repeated:
        return words
    name = repeated["name"]
    repeats = re.findall(rf"(?i){AND}{re.escape(name)}", words[repeated.end("name") :])
    return " then ".join([name] * (1 + len(repeats)))


def draws_in(words: str) -> list[str]:
    """Split at each 'then', or else before each later place, as in 'first red second black'."""
    if " then " in words or not re.search(r"(?i)\bfirst\b", words):
        return words.split(" then ")
    return re.split(rf"(?i)(?<! the)(?<! a) (?=(?:the |a )?(?:{'|'.join(ORDINALS[1:])}) )", words)


def head_of(size: int, replacement: str) -> str:
    return f"{size} cards with replacement" if replacement == "with" else f"{size} cards"


def question_of_draws(draws: list[str], replacement: str) -> str:
    rows = [row_of(draws, index) for index in range(len(draws))]
    return f"{head_of(len(draws), replacement)}: {'; '.join(rows)}"


def question_of_a_count(words: str, replacement: str) -> str:
    """Return the question in 'three hearts with replacement', which cannot be about one card."""
    counted = re.fullmatch(COUNTED, re.sub(IN_ORDER, "", words))
    if not counted:
        raise SelectionError("that does not say how many cards are drawn")
    size, name = counts.NUMBERS[counted["count"].lower()], counted["name"]
    if size == 2:  # The odds of a pair have always counted ordered draws.
        return question_of_draws([name, name], replacement)
    is_a_count = size > 2 and counts.counted_phrase([counted["count"], *name.split()])
    is_a_list = re.search(rf"(?i){AND}", name)  # As in 'three hearts and a king'.
    if not is_a_count or is_a_list:
        raise SelectionError("that does not say what each draw is")
    return f"{head_of(size, replacement)}: all are {name_in(name, [])}"


def question_with_given(asked: str, known: str) -> str:
    """Return the question in 'a king given that it is red'. Both must be about the same card."""
    says_same_card = re.search(r"(?i)\b(it|the card|the first)\b", known)
    is_the_same_card = says_same_card and "next" not in asked.lower()
    if re.search(rf"(?i)\b{DRAWING}\b", known) and not is_the_same_card:
        raise SelectionError("that may be about an earlier draw")  # 'Given a queen was drawn'.
    # No card is drawn before the first, so what is known must be about that card too.
    is_the_first_card = "first" in asked.lower() and "next" not in f"{asked} {known}".lower()
    places = ["first"] if is_the_first_card else []
    return f"1 card: card 1 is {name_in(asked, places)}; given card 1 is {name_in(known, places)}"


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
    return read_name(as_one_clause(bare_name(words))).text


def as_one_clause(words: str) -> str:
    """Return 'red or a king' for 'red or it is a king'."""
    words = re.sub(rf"(?i)(?: (?:is|was) drawn)? (or) (?:{IT_IS} |{DRAWING} )?", r" \1 ", words)
    if re.search(r"(?i),| or ", words):  # Without its verb, a clause could join the wrong part.
        return words
    return re.sub(rf"(?i) (and|but) {IT_IS} ", r" \1 ", words)


def bare_name(words: str) -> str:
    """Return 'a king' for 'the card drawn is a king'."""
    return join_words(re.sub(OPENING, "", re.sub(CLOSING, "", words)).split())
