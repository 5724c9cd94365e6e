"""How wide a name may be, in ems, before any browser has drawn it.

The widths err on the wide side of the widest bold face that a system is likely to use.
"""

from math import ceil

WIDTHS = {
    **dict.fromkeys("ijlìíîï '", 0.35),
    **dict.fromkeys("IJ.,", 0.38),
    **dict.fromkeys("frt-", 0.5),
    **dict.fromkeys("csz", 0.6),
    **dict.fromkeys("vxy", 0.65),
    **dict.fromkeys("abdeghknopqu0123456789EFLSTàáâãäåçèéêëñòóôõöøùúûü", 0.72),
    **dict.fromkeys("ABCPRVXYZKабвгдеёзийклнопрстухчъьэя", 0.78),
    **dict.fromkeys("DGHNOQU", 0.85),
    "M": 1.0,
    "W": 1.11,
}
OTHER = 1.05


def width(text: str) -> float:
    return sum([WIDTHS.get(char, OTHER) for char in text])


def wrapped_width(name: str) -> float:
    """The width on two lines, broken at the best space or hyphen, or wherever Chinese allows."""
    whole = width(name)
    best, before = whole, 0.0
    for char in name:
        before += WIDTHS.get(char, OTHER)
        if char in " -" or "\u3040" <= char <= "\u9fff":
            best = min(best, max(before, whole - before))
    return best


def rounded_up(ems: float) -> float:
    """Round a width up to a fifth of an em, so that tables with like names share a layout."""
    return ceil(ems * 5) / 5
