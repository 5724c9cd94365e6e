"""The size of the latest trial's cards."""

from math import ceil

from app.layout.grid import CLASSIC_CARD
from app.layout.sizes import Sizing, card_style
from app.teaching.trials.experiment import Experiment

USUAL_WAIT = 12  # A shorter one has cards of this size too, so that they seldom change.


def size_latest_hand(experiment: Experiment, count: int) -> Sizing:
    """Size a trial's hand, in however many rows leave its cards largest."""
    n = max(count, USUAL_WAIT) if experiment.until else experiment.n
    shapes = [(1.06 * ceil(n / rows), 1.46 * rows) for rows in range(1, min(n, 6) + 1)]
    fits = ", ".join(f"min(100cqw / {wide:.2f}, 100cqh / {high:.2f})" for wide, high in shapes)
    is_big = n <= 2 and experiment.panel == "none"
    style = card_style(experiment.style, CLASSIC_CARD if is_big else 0)
    return Sizing(style, f"--card: max({fits})")
