"""A long name in a crowd costs only its own seat. The plan itself allows for a usual name."""

from typing import NamedTuple

from app.layout.arrangements import NAME_LINE, TOOLS_LINE
from app.layout.grid import CROWD_CARD, NAME_SIZES, Grid, Plan, fit_cards


class SeatFit(NamedTuple):
    name_width: float
    name_height: float
    card: float
    across: int


def fit_long_name(plan: Plan, count: int, one_line: float, two_lines: float) -> SeatFit:
    """Wrap a name beside its hand, or stretch it above the hand, whichever reads better."""
    count, tool = max(count, 1), NAME_SIZES[0] * TOOLS_LINE
    grid = Grid(plan.felt_width, plan.felt_height, plan.columns, plan.rows, plan.pad)
    has_stacked_tools = grid.seat_height - plan.name_height >= 2 * tool
    above_tools = grid.seat_height - (2 * tool if has_stacked_tools else tool)
    beside = fit_cards(count, plan.hand_width, plan.hand_height, count)
    under = fit_cards(count, *plan.under, count)
    fits = [
        SeatFit(plan.name_width, above_tools, min(beside[0], plan.card), beside[1]),
        SeatFit(grid.seat_width, plan.name_height, min(under[0], plan.card), under[1]),
    ]

    def merit(fit: SeatFit) -> tuple[float, ...]:
        wrapped = min(fit.name_width / two_lines, fit.name_height / (2 * NAME_LINE))
        name = min(plan.name, max(fit.name_width / one_line, wrapped))
        return min(fit.card, CROWD_CARD), name, fit.card

    return max(fits, key=merit)
