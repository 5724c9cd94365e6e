"""Numbers that count cards, as in 'two hearts'. The grammar would take them for ranks."""

import re
from itertools import takewhile

from .words import NOUNS, RANGE, RANKS, TERMS, TermKind, is_plural, join_words, plural

IN_WORDS = "zero one two three four five six seven eight nine ten eleven twelve thirteen".split()
NUMBERS = {word: number for number, name in enumerate(IN_WORDS) for word in (name, str(number))}
# 'The number of hearts' counts cards, but 'an even number of red color' names some.
NUMBER_OF = re.compile(r"(?<!even )(?<!odd )(?<!prime )\bnumber of\b|\bnumber of .*\w\ws\b")


def counts_cards(typed: list[str]) -> bool:
    """Tell whether the words say how many cards there are, and not only which."""
    return bool(counted_phrase(typed) or NUMBER_OF.search(" ".join(typed).lower()))


def counted_phrase(typed: list[str]) -> range | None:
    """Return the places of the first number that may be a count, and of the words it counts."""
    words = [word.lower() for word in typed]
    for at, word in enumerate(words):
        before = words[at - 1] if at else ""
        if word not in (*NUMBERS, "no") or before in ("an", *RANGE, *RANKS):
            continue
        start = at + 3 if words[at + 1 : at + 3] == ["of", "the"] else at + 1
        phrase = list(takewhile(describes_cards, words[start:]))
        if not phrase:
            continue
        if is_plural(phrase[-1]) or phrase[-1] in ("red", "black") or has_a_rank(phrase):
            return range(at, start + len(phrase))
    return None


def describes_cards(word: str) -> bool:
    return word in NOUNS or (word in TERMS and word not in (*NUMBERS, "a"))


def has_a_rank(words: list[str]) -> bool:
    """Tell whether a rank is spelled out, so that a number before it cannot be a rank too."""
    return any(
        len(word) > 2 and word in TERMS and TERMS[word][0] is TermKind.RANK for word in words
    )


def with_count_as_rank(typed: list[str]) -> str:
    """Reword 'two hearts' as 'two of hearts', and 'two red cards' as 'red twos'.

    The result is empty if the number cannot be a rank, as in 'two aces' and 'at least two hearts'.
    """
    phrase = counted_phrase(typed)
    if phrase is None or {"least", "most"}.intersection(typed[: phrase.start]):
        return ""
    number, *rest = [word.lower() for word in typed[phrase.start : phrase.stop]]
    terms = [word for word in rest if word in TERMS]
    if number not in RANKS or not terms or has_a_rank(terms):
        return ""
    if TERMS[terms[-1]][0] is TermKind.SUIT:
        reworded = [*terms[:-1], number, "of", terms[-1]]
    else:
        reworded = [*terms, plural(RANKS[number])]
    return join_words([*typed[: phrase.start], *reworded, *typed[phrase.stop :]])
