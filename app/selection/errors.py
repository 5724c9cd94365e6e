"""Words that cannot be read, and what the teacher may have meant."""

import difflib
import re
from collections.abc import Sequence

from ..cards.spelling import RANK_CODES, RANK_FIRST
from .words import LESS, MORE, RANKS, VOCABULARY, join_words, plural

EXAMPLES = "'hearts', 'red face', 'A-10', 'QH' or 'kings or queens'"
MOST_SLIPS = 4  # To mend in one text. With more, it is not a slip.
BY_NUMBER = {"1": "ace", "11": "jack", "12": "queen", "13": "king", "deuce": "2", "knave": "jack"}
# These name the controls of the odds panel's builder, and hold whatever has been chosen there.
ABOUT_A_HAND = (
    "that counts cards, and only a kind of card is typed. In the odds panel, a count such as "
    "'exactly 1' or 'none' belongs in the menu before it"
)
ABOUT_ORDER = (
    "that is about several draws; in the odds panel, give each kind of card its own condition. "
    "'exactly 1 is' takes them in any order, and 'card 1 is' and 'card 2 is' in one order"
)
ABOUT_REPLACEMENT = "only a kind of card is typed; the odds panel has a menu for replacement"
ABOUT_A_PATTERN = (
    "that compares the cards with each other, so nothing is typed. The odds panel's menu can ask "
    "if they have the same or different suits, colors or ranks"
)
ABOUT_SEVERAL = [ABOUT_A_HAND, ABOUT_ORDER, ABOUT_REPLACEMENT, ABOUT_A_PATTERN]
ABOUT_POKER = "that is a poker hand; the odds panel's menu has each, once 5 cards are drawn"
ABOUT_WHAT_IS_KNOWN = (
    "that says what is known; in the odds panel, that part needs a row of its own, joined by "
    "'given'"
)
A_SENTENCE = (
    "that is a sentence; type only a name for some cards, such as 'a red king', and choose "
    "the rest from the odds panel's menus"
)
# Words that ask about a draw, and do not name cards. The first row that has one gives the advice.
WORDS_OF_A_QUESTION = {
    "given if |": ABOUT_WHAT_IS_KNOWN,
    "sum total": "that is about a hand's total, which Trials charts with its exact chances",
    "then followed first second third fourth fifth another order row succession": ABOUT_ORDER,
    "replacement replaced replacing": ABOUT_REPLACEMENT,
    "same different": ABOUT_A_PATTERN,
    "one exactly none": ABOUT_A_HAND,
    "what find probability chance chances next hand dealt draw drawn drawing get getting pick "
    "picking choosing selecting it was be on": A_SENTENCE,
}
POKER_WORDS = {"pair", "pairs", "flush", "straight", "house"}
# These are known words, but in these places they make a sentence: 'the cards are red', 'the odds
# of a king' and 'an ace in five'.
PHRASE_OF_A_QUESTION = re.compile(
    r"(?<!that )(?<!which )\b(is|are)\b"
    r"|\bodds (of|in|to|an?|the|that(?! are))\b"
    r"|\bin (\d+|two|three|four|five|six|seven|eight|nine|ten)\b"
)
# 'Less then 5' is a slip, but the 'then' of '5 or less then a king' is meant.
THEN_FOR_THAN = re.compile(
    rf"(?<!\bor )(?<!\band )\b({'|'.join([*LESS, *MORE])}|other) then\b", re.IGNORECASE
)
ADVICE = {
    "joker jokers": "this deck has no jokers",
    "high low": "say how high or low, as in '10 or higher'",
    "without remove": "to leave cards out, write 'except', as in 'hearts except the ace'",
}


class SelectionError(ValueError):
    """Words that select nothing for certain.

    `wordings` are whole texts to try in their place. They include the `readings`, which are the
    meanings of words that are in doubt.
    """

    def __init__(
        self, message: str, wordings: Sequence[str] = (), readings: Sequence[str] = ()
    ) -> None:
        super().__init__(message)
        self.wordings = [*wordings, *readings]
        self.readings = readings


class BeyondAName(SelectionError):
    """Words that ask about a draw, or may do so. The odds panel's builder is the place for them."""


def check_is_no_question(typed: list[str]) -> None:
    words = [word.lower() for word in typed]
    text = " ".join(typed)
    if (with_than := THEN_FOR_THAN.sub(r"\1 than", text)) != text:
        raise SelectionError("'then' is out of place; did you mean than?", [with_than])
    is_poker = POKER_WORDS.intersection(words) or "of a kind" in " ".join(words)
    for asking, advice in WORDS_OF_A_QUESTION.items():
        if set(words).intersection(asking.split()):
            raise BeyondAName(ABOUT_POKER if is_poker else advice)
    if PHRASE_OF_A_QUESTION.search(" ".join(words)):
        raise BeyondAName(A_SENTENCE)
    if is_poker:
        raise SelectionError(ABOUT_POKER)


def check_words(typed: list[str]) -> None:
    """Refuse a word that is unknown, or that could be a plural or a card."""
    unknown = [
        w for w in typed if w.lower() not in VOCABULARY and not RANK_FIRST.fullmatch(w.lower())
    ]
    if unknown:
        raise unknown_word(typed, unknown)
    unsure = {word: RANKS.get(word[:-1].lower(), 10) for word in typed if could_be_plural(word)}
    if unsure:
        plurals = {word: plural(rank) for word, rank in unsure.items()}
        spades = {word: f"{RANK_CODES[rank - 1]}S" for word, rank in unsure.items()}
        word = next(iter(unsure))
        raise SelectionError(
            f"{word!r} could be all the {plurals[word]} or one spade; "
            f"write {plurals[word]!r} or {spades[word]!r}",
            [replaced(typed, plurals), replaced(typed, spades)],
        )


def could_be_plural(word: str) -> bool:
    found = RANK_FIRST.fullmatch(word.lower())
    is_code = found and found["suit"] == "s" and word.lower() not in VOCABULARY
    return bool(is_code and word.endswith("s"))


def unknown_word(typed: list[str], unknown: list[str]) -> SelectionError:
    word = unknown[0]
    guesses = {each: nearest(each.lower()) for each in unknown[:MOST_SLIPS]}
    advice = next((say for words, say in ADVICE.items() if word.lower() in words.split()), None)
    if advice or not guesses[word]:
        return SelectionError(f"{word!r} is an unknown word; {advice or f'try {EXAMPLES}'}")
    wordings = [replaced(typed, guesses)] if all(map(guesses.get, unknown)) else []
    return SelectionError(f"{word!r} is an unknown word; did you mean {guesses[word]}?", wordings)


def nearest(word: str) -> str:
    """Return the known word that a slip most likely stands for, or '' if there is none."""
    alike = sorted(known for known in VOCABULARY if known[0] == word[0] and len(known) > 2)
    found = difflib.get_close_matches(word[:20], alike, n=1, cutoff=0.74)
    return BY_NUMBER.get(word, found[0] if found else "")


def replaced(typed: list[str], changes: dict[str, str]) -> str:
    return join_words([changes.get(word, word) for word in typed])
