"""Try every grid and arrangement, and keep the one that the back row can read best."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from math import ceil

from app.layout.arrangements import ARRANGEMENTS, NAME_LINE
from app.layout.grid import (
    FELT_HEIGHT,
    FELT_MARGINS,
    NAME_SIZES,
    SCREEN_WIDTHS,
    WHOLE_NAME,
    Grid,
    Layout,
    Needs,
    Plan,
    fit_hand,
)

NOTES_HEIGHT = 3.2
COUNTS_HEIGHT = 7.0  # Of a row's looks and swaps.
ROUND_HEIGHT = 5.0
PANEL_SHARE = 0.5
READABLE_CARD = 7.0  # In large print, its rank is 4.5% of the screen's height.
SMALLEST_CARD = 5.8  # Below this a table scrolls, unless it is one that always fits.
SMALLEST_IN_A_ROW = 3.0  # Below this a row wraps, and its table scrolls.
ALWAYS_FIT_SEATS = 40
ALWAYS_FIT_CARDS = 52
MOST_COLUMNS = 12


def grids(needs: Needs, width: float, height: float) -> Iterator[Grid]:
    """Every way to divide the felt that leaves no column empty."""
    seats = needs.seats
    for columns in range(1, min(seats, MOST_COLUMNS) + 1):
        rows = ceil(seats / columns)
        if ceil(seats / rows) == columns:
            # A hairline where seats are crowded, and more as they have room.
            pitch = min(width / columns, height / rows)
            pad = min(0.23 + (0.02 if needs.crowded else 0.06) * max(pitch - 8, 0), 1.7)
            yield Grid(width, height, columns, rows, pad)


def seat_plans(needs: Needs, width: float, height: float, arrangement: str) -> Iterator[Plan]:
    """Every way to set the table in which names fit."""
    # Less room than the widest name needs makes it wrap or shrink.
    least = min(needs.name_width, WHOLE_NAME)
    rooms = sorted({max(ems, least) for ems in (needs.name_width, needs.wrapped_width, WHOLE_NAME)})
    for choice in product(grids(needs, width, height), NAME_SIZES, rooms, (1, 2)):
        if plan := ARRANGEMENTS[arrangement](needs, *choice):
            yield plan


def merit(plan: Plan, needs: Needs) -> tuple[float, ...]:
    """Rate a plan: first by cards that can be read, then by names that can, and then by size.

    In a crowd, half of the first mark is for cards that can still be read after two draws. The
    powers are weights, chosen by looking at the results: cards count most.
    """
    one_line = plan.name_width / needs.name_width
    two_lines = min(plan.name_width / needs.wrapped_width, plan.name_height / (2 * NAME_LINE))
    longest_name = min(plan.name, max(one_line, two_lines))
    filled = needs.seats / (plan.columns * plan.rows)
    after_two_draws, _ = fit_hand(plan, needs.cards_each + 2, needs.row)
    in_proportion = min(plan.name / (plan.card / 4), 1)
    readable = min(plan.card, READABLE_CARD)
    if needs.crowded:
        readable = (readable + min(after_two_draws, READABLE_CARD)) / 2
    return (
        readable,
        min(longest_name, NAME_SIZES[0]),
        plan.card
        * (plan.name * longest_name) ** 0.18
        * after_two_draws**0.25
        * (filled * in_proportion) ** 0.5,
    )


@lru_cache(maxsize=256)  # The search takes up to 60 ms, and each move would repeat it.
def choose_layout(needs: Needs) -> Layout:
    """Choose where labels go, and a plan for each screen."""
    always_fits = (
        needs.seats <= ALWAYS_FIT_SEATS
        and needs.seats * needs.cards_each <= ALWAYS_FIT_CARDS
        and not needs.panel
    )
    smallest = SMALLEST_IN_A_ROW if needs.row else 0 if always_fits else SMALLEST_CARD
    height = FELT_HEIGHT - needs.banner
    if needs.tally:
        height -= ROUND_HEIGHT
    if needs.notes:
        height -= NOTES_HEIGHT
    if needs.row:
        height -= COUNTS_HEIGHT
    share = 1 - PANEL_SHARE if needs.panel else 1

    layouts = []
    for arrangement in ["corners"] if needs.crowded else ["above", "beside"]:
        plans = []
        for screen in SCREEN_WIDTHS:
            choices = seat_plans(needs, screen * share - FELT_MARGINS, height, arrangement)
            best = max(choices, key=lambda plan: merit(plan, needs), default=None)
            if best and best.card >= smallest:
                plans.append(best)
        if len(plans) == len(SCREEN_WIDTHS):
            layouts.append(Layout(arrangement, tuple(plans)))

    def total_merit(layout: Layout) -> list[float]:
        return [sum(part) for part in zip(*(merit(p, needs) for p in layout.plans), strict=True)]

    return max(layouts, key=total_merit, default=Layout("flow", plans=()))
