"""Small pieces of the sentences that we write, numbers included."""

from decimal import Decimal
from fractions import Fraction
from math import floor

FAINT = Fraction(1, 10**6)  # Of a percent. Less than this would be a row of zeros.


def quoted(value: str, most: int = 70) -> str:
    """Show what was typed in a message: in quotes, short, and with nothing invisible."""
    visible = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in value[:most])
    return f"“{visible}{'…' if len(value) > most else ''}”"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def either(words: list[str]) -> str:
    """List choices as 'a, b or c'."""
    return f"{', '.join(words[:-1])} or {words[-1]}" if words[1:] else words[0]


def sentence(clause: str) -> str:
    ending = "" if clause.endswith(("?", ".")) else "."
    return f"{clause[0].upper()}{clause[1:]}{ending}"


def rounded(number: Fraction, places: int) -> Decimal:
    """Round a number as a class does, with halves going up."""
    return Decimal(floor(number * 10**places + Fraction(1, 2))).scaleb(-places)


def decimal(number: Fraction, places: int) -> str:
    """Write a number as it is or, if it needs more places, rounded and after '≈'."""
    near = rounded(number, places)
    return f"{near.normalize():f}" if Fraction(near) == number else f"≈ {near:f}"


def percent(share: Fraction) -> str:
    """Write a percentage to three figures, or more if it would otherwise look certain."""
    exact = share * 100
    if 0 < min(exact, 100 - exact) < FAINT:
        return "< 0.000001%" if exact < 1 else "> 99.999999%"
    places = 1
    while 0 < exact * 10**places < 100 or 0 < (100 - exact) * 10**places < 1:
        places += 1
    return f"{decimal(exact, places)}%"


def equals_percent(share: Fraction) -> str:
    """Write a percentage to follow a fraction, as '= 25%' or '≈ 7.69%'."""
    written = percent(share)
    return f"= {written}" if written[0].isdigit() else written
