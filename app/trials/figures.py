"""The numbers of a run, as they are written on the wall."""

from decimal import Decimal
from fractions import Fraction

from app.trials.experiment import Experiment, Value

FAINT = Fraction(1, 10**6)  # Of a percent. Less than this would be a row of zeros.


def written(value: Value | float) -> str:
    """Write a name as it is, or a number to two places at most."""
    return value if isinstance(value, str) else f"{float(value):.2f}".rstrip("0").rstrip(".")


def in_full(value: Value) -> str:
    """Write a value so that it reads back with nothing lost, as 11.5 or 35/3."""
    if isinstance(value, str) or 10**6 % value.denominator:
        return str(value)
    return f"{Decimal(value.numerator) / value.denominator:f}"


def percent(share: Fraction) -> str:
    """Write a percentage to three figures, or more if it would otherwise look certain."""
    exact = share * 100
    if 0 < min(exact, 100 - exact) < FAINT:
        return "under 0.000001%" if exact < 1 else "over 99.999999%"
    places = 1
    while 0 < exact * 10**places < 100 or 0 < (100 - exact) * 10**places < 1:
        places += 1
    rounded = Decimal(int(exact * 10**places + Fraction(1, 2))).scaleb(-places)
    return f"{rounded.normalize() if Fraction(rounded) == exact else rounded:f}%"


def directions(experiment: Experiment) -> tuple[str, str]:
    return ("better", "worse") if experiment.is_poker else ("more", "less")


def marked_range(experiment: Experiment) -> str:
    low, high = experiment.atleast, experiment.atmost
    more, less = directions(experiment)
    if low is None or high is None:
        ends = [(low, more), (high, less)]
        return "".join(f"{shown(end)} or {way}" for end, way in ends if end is not None)
    return shown(low) if low == high else f"{shown(low)} to {shown(high)}"


def shown(end: Value) -> str:
    """Write a bound as it was typed if that was a decimal, and otherwise as the chart has it."""
    return written(end) if "/" in in_full(end) else in_full(end)
