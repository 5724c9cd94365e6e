"""The values of a run, as they are written on the wall."""

from fractions import Fraction
from math import floor, log10

from app.teaching.trials.experiment import Experiment, Value
from app.wording import decimal, rounded

LONGEST_FRACTION = 15  # In characters. A longer one cannot be read from the wall.


def written(value: Value) -> str:
    """Write a name as it is, or a number to two places at most."""
    return value if isinstance(value, str) else f"{rounded(value, 2).normalize():f}"


def label(experiment: Experiment, outcome: int) -> str:
    """Write an outcome in the little room that a chart's axis has."""
    if experiment.question:
        return "Yes" if outcome else "No"
    return written(experiment.value(outcome))


def full_label(experiment: Experiment, outcome: int) -> str:
    """Write an outcome with nothing lost: 35/3 is more than 11.66, and less than 11.67."""
    return label(experiment, outcome) if experiment.question else shown(experiment.value(outcome))


def in_full(value: Value) -> str:
    """Write a value so that it reads back with nothing lost, as 11.5 or 35/3."""
    if isinstance(value, str) or 10**6 % value.denominator:
        return str(value)
    whole, millionths = divmod(int(abs(value) * 10**6), 10**6)
    return f"{'-' if value < 0 else ''}{whole}.{millionths:06}".rstrip("0").rstrip(".")


def shown(value: Value) -> str:
    """Write a value in full. A fraction gets its decimal too, as in '35/3 ≈ 11.67'."""
    if isinstance(value, str) or "/" not in in_full(value):
        return in_full(value)
    return f"{value} {decimal(value, 2)}"


def three_figures(number: Fraction) -> str:
    """Write a number to three significant figures, or else whole."""
    return decimal(number, max(2 - floor(log10(abs(number))), 0) if number else 0)


def short_fraction(number: Fraction) -> str:
    """Write an exact figure to stand beside its decimal, or '' if that would not help."""
    return str(number) if number.denominator > 1 and len(str(number)) <= LONGEST_FRACTION else ""


def beside(number: Fraction, written: str) -> str:
    """Write a decimal after its fraction, as in '5/13 ≈ 0.385'."""
    fraction = short_fraction(number)
    return f"{fraction} {written if written[0] == '≈' else f'= {written}'}" if fraction else written


def directions(experiment: Experiment) -> tuple[str, str]:
    return ("better", "worse") if experiment.is_poker else ("more", "less")


def marked_range(experiment: Experiment) -> str:
    if experiment.question:
        answers = [label(experiment, outcome) for outcome in (1, 0) if experiment.marks(outcome)]
        return " or ".join(answers) or "Neither"
    low, high = experiment.atleast, experiment.atmost
    if low is not None and high is not None and not experiment.has_two_tails:
        return shown(low) if low == high else f"{shown(low)} to {shown(high)}"
    more, less = directions(experiment)
    ends = [(high, less), (low, more)]
    return ", or ".join(f"{shown(end)} or {way}" for end, way in ends if end is not None)
