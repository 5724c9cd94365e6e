"""Numbers that count cards, as in 'two hearts', and do not name a rank."""

from itertools import takewhile

from .words import RANGE, RANKS, TERMS, Kind, plural

IN_WORDS = "zero one two three four five six seven eight nine ten eleven twelve thirteen".split()
NUMBERS = {word: number for number, name in enumerate(IN_WORDS) for word in (name, str(number))}


def is_plural(word: str) -> bool:
    return len(word) > 2 and word.endswith("s")


def counted_phrase(typed: list[str]) -> range | None:
    """Return the places of the first number that may be a count, and of the words it counts."""
    words = [word.lower() for word in typed]
    for at, word in enumerate(words):
        before = words[at - 1] if at else ""
        if word not in NUMBERS or before in ("an", *RANGE) or before in RANKS:
            continue
        phrase = list(takewhile(describes_cards, words[at + 1 :]))
        if not phrase:
            continue
        is_color = phrase[-1] in ("red", "black")
        if is_plural(phrase[-1]) or is_color or has_a_rank(phrase):
            return range(at, at + 1 + len(phrase))
    return None


def describes_cards(word: str) -> bool:
    return word in ("card", "cards") or (word in TERMS and word not in (*NUMBERS, "a"))


def has_a_rank(words: list[str]) -> bool:
    """Tell whether a rank is spelled out, so that a number before it cannot be a rank too."""
    lower = [word.lower() for word in words]
    return any(len(word) > 2 and word in TERMS and TERMS[word][0] is Kind.RANK for word in lower)


def counts_a_rank(typed: list[str]) -> bool:
    """Tell whether the words have a phrase such as 'two aces', which can only be a count."""
    phrase = counted_phrase(typed)
    return phrase is not None and has_a_rank(typed[phrase.start + 1 : phrase.stop])


def with_counts_as_ranks(typed: list[str]) -> list[str]:
    """Reword 'two hearts' as 'two of hearts', and 'two red cards' as 'red twos'.

    If a number cannot be a rank, there is no such wording, and the list is empty.
    """
    phrase = counted_phrase(typed)
    if phrase is None:
        return typed
    number, *rest = typed[phrase.start : phrase.stop]
    if number.lower() not in RANKS or has_a_rank(rest):
        return []
    rest = [word for word in rest if word.lower() in TERMS]
    if rest and TERMS[rest[-1].lower()][0] is Kind.SUIT:
        reworded = [*rest[:-1], number, "of", rest[-1]]
    else:
        reworded = [*rest, plural(RANKS[number.lower()])]
    return with_counts_as_ranks([*typed[: phrase.start], *reworded, *typed[phrase.stop :]])
