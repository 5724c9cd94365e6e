"""A long run of scrambled input."""

from tools.bench.report import report
from tools.harness.fuzz import fuzz

CASES = 200_000


def run() -> None:
    statuses, slowest = fuzz(CASES)
    figure = f"{dict(sorted(statuses.items()))}, slowest {slowest * 1e3:.0f} ms"
    report(f"{statuses.total():,} fuzzed requests", figure, max(statuses) < 500 and slowest < 1)
