"""Seats and cards, to the grid with the largest cards. The browser only scales the result.

Lengths are in hundredths of the screen's height, and a card's size is its width.
static/css/seats.css draws what is planned here, so the two share these proportions.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from math import ceil
from typing import NamedTuple

# Screens of 4:3, 16:10 and 16:9 each get a plan: one made for 16:9 wastes much of a 4:3.
SCREEN_WIDTHS = (133.3, 160.0, 177.7)
FELT_HEIGHT = 80.4  # What the bar, the rail and the margins leave.
FELT_MARGINS = 2.6
NOTES_HEIGHT = 3.2
PANEL_SHARE = 0.5

CARD_HEIGHT = 1.4  # In card widths, as is the gap.
CARD_GAP = 0.06
LARGEST_CARD = 36.0
CLASSIC_CARD = 15.5  # From this size up, the back row can read a classic card's corner.
READABLE_CARD = 7.0  # In large print, its rank is 4.5% of the screen's height.
SMALLEST_CARD = 5.8  # Below this a table scrolls, unless it is one that always fits.
ALWAYS_FIT_SEATS = 40
ALWAYS_FIT_CARDS = 52
MOST_COLUMNS = 12
ONE_ROW = 6  # A hand dealt this small is never split over rows.

NAME_SIZES = (3.05, 3.5, 4.0, 4.6, 5.4, 6.4, 7.5, 9.0)
LARGEST_TOOLS = 5.4  # The score and the Draw button grow with the name, up to this.
# The rest are in ems.
NAME_LINE = 1.12
NAME_GAP = 0.6
TOOLS_LINE = 1.1
WHOLE_NAME = 7.6  # A name as wide as "Maximilianus" is never shrunk.
DRAW_WIDTH = 2.4
CHANCE_WIDTH = 10.8


class Needs(NamedTuple):
    """What a table has to show. Moves change none of it, so seats keep their places."""

    seats: int
    cards_each: int
    name_width: float  # Of the widest name, on one line
    wrapped_width: float  # and on two.
    score_width: float
    chances: bool  # Each seat has a line for its chance of going bust.
    panel: bool
    notes: bool


class Grid(NamedTuple):
    """The felt, divided into equal seats."""

    felt_width: float
    felt_height: float
    columns: int
    rows: int
    pad: float  # Inside each seat, and between seats.

    @property
    def seat_width(self) -> float:
        return (self.felt_width + self.pad) / self.columns - 3 * self.pad

    @property
    def seat_height(self) -> float:
        return (self.felt_height + self.pad) / self.rows - 3 * self.pad


class Plan(NamedTuple):
    """A grid for one shape of screen, and the size of everything in a seat."""

    felt_width: float
    felt_height: float
    columns: int
    rows: int
    pad: float
    name: float
    name_width: float
    name_height: float
    label: float  # The label's width if it is beside the hand, or its height if above.
    hand_width: float
    hand_height: float
    card: float
    across: int


class Layout(NamedTuple):
    """A plan for each screen. With no plans, the table is too big and scrolls."""

    beside: bool
    plans: tuple[Plan, ...]


def hand_size(across: int, rows: int) -> tuple[float, float]:
    """The width and height of a block of cards, in card widths."""
    return across + (across - 1) * CARD_GAP, rows * CARD_HEIGHT + (rows - 1) * CARD_GAP


def fit_cards(count: int, width: float, height: float, most_rows: int) -> tuple[float, int]:
    """The largest card with which so many fit a box, and how many then go across."""
    best = 0.0, count
    for rows in range(1, most_rows + 1):
        across = ceil(count / rows)
        block_width, block_height = hand_size(across, rows)
        if height / block_height <= best[0]:
            break
        card = min(width / block_width, height / block_height, LARGEST_CARD)
        if card > best[0]:
            best = card, across
    return best


def fit_hand(plan: Plan, count: int) -> tuple[float, int]:
    """Fit a hand that has changed since the deal: it takes spare room first, and then shrinks."""
    if hand_size(count, 1)[0] * plan.card <= plan.hand_width:
        return plan.card, count
    card, across = fit_cards(count, plan.hand_width, plan.hand_height, count)
    return min(card, plan.card), across


def grids(seats: int, width: float, height: float) -> Iterator[Grid]:
    """Every way to divide the felt that leaves no column empty."""
    for columns in range(1, min(seats, MOST_COLUMNS) + 1):
        rows = ceil(seats / columns)
        if ceil(seats / rows) == columns:
            # A hairline where seats are crowded, and more as they have room.
            pitch = min(width / columns, height / rows)
            pad = min(0.23 + 0.06 * max(pitch - 8, 0), 1.7)
            yield Grid(width, height, columns, rows, pad)


def fit_deal(needs: Needs, width: float, height: float) -> tuple[float, int, float, float]:
    """Fit a hand as dealt: its card, how many go across, and the width and height left over."""
    count = max(needs.cards_each, 1)
    card, across = fit_cards(count, width, height, 1 if count <= ONE_ROW else count)
    used_width, used_height = hand_size(across, ceil(count / across))
    return card, across, width - used_width * card, height - used_height * card


def tools_size(needs: Needs, name: float) -> tuple[float, float, float]:
    """The width of the score and Draw button, their height, and that of the line under them."""
    em = min(name, LARGEST_TOOLS)
    line = em * TOOLS_LINE
    return em * (DRAW_WIDTH + needs.score_width), line, line * needs.chances


# In both of these the label takes half of what the hand leaves, which centers the seat as dealt.


def label_beside(needs: Needs, grid: Grid, name: float, ems: float, lines: int) -> Plan | None:
    tools_width, tools_height, chance_height = tools_size(needs, name)
    label = max(name * ems, tools_width, chance_height / TOOLS_LINE * CHANCE_WIDTH)
    name_height = grid.seat_height - tools_height - chance_height
    hand_width = grid.seat_width - label - 2 * grid.pad
    if hand_width <= 0 or name_height < name * NAME_LINE * lines:
        return None
    card, across, spare, _ = fit_deal(needs, hand_width, grid.seat_height)
    label += spare / 2
    hand_width -= spare / 2
    return Plan(*grid, name, label, name_height, label, hand_width, grid.seat_height, card, across)


def label_above(needs: Needs, grid: Grid, name: float, ems: float, lines: int) -> Plan | None:
    tools_width, _, chance_height = tools_size(needs, name)
    name_width = grid.seat_width - tools_width - name * NAME_GAP
    name_height = name * NAME_LINE * lines
    label = name_height + chance_height
    hand_height = grid.seat_height - label - grid.pad
    if hand_height <= 0 or name_width < name * ems:
        return None
    card, across, _, spare = fit_deal(needs, grid.seat_width, hand_height)
    label += spare / 2
    hand_height -= spare / 2
    return Plan(
        *grid, name, name_width, name_height, label, grid.seat_width, hand_height, card, across
    )


def seat_plans(needs: Needs, width: float, height: float, beside: bool) -> Iterator[Plan]:
    """Every way to set the table in which names fit."""
    # Less room than the widest name needs makes it wrap or shrink.
    least = min(needs.name_width, WHOLE_NAME)
    rooms = sorted({max(ems, least) for ems in (needs.name_width, needs.wrapped_width, WHOLE_NAME)})
    arrange = label_beside if beside else label_above
    for choice in product(grids(needs.seats, width, height), NAME_SIZES, rooms, (1, 2)):
        if plan := arrange(needs, *choice):
            yield plan


def merit(plan: Plan, needs: Needs) -> tuple[float, float, float]:
    """First cards that can be read, then names that can, and then all as large as may be.

    The powers are weights, chosen by looking at the results: cards count most.
    """
    one_line = plan.name_width / needs.name_width
    two_lines = min(plan.name_width / needs.wrapped_width, plan.name_height / (2 * NAME_LINE))
    longest_name = min(plan.name, max(one_line, two_lines))
    filled = needs.seats / (plan.columns * plan.rows)
    after_two_draws, _ = fit_hand(plan, needs.cards_each + 2)
    in_proportion = min(plan.name / (plan.card / 4), 1)
    return (
        min(plan.card, READABLE_CARD),
        min(longest_name, NAME_SIZES[0]),
        plan.card
        * (plan.name * longest_name) ** 0.18
        * after_two_draws**0.25
        * (filled * in_proportion) ** 0.5,
    )


@lru_cache(maxsize=256)  # The search takes up to 60 ms, and each move would repeat it.
def choose_layout(needs: Needs) -> Layout:
    """Choose between labels above the hands and beside them, and a plan for each screen."""
    always_fits = (
        needs.seats <= ALWAYS_FIT_SEATS
        and needs.seats * needs.cards_each <= ALWAYS_FIT_CARDS
        and not needs.panel
    )
    smallest = 0 if always_fits else SMALLEST_CARD
    height = FELT_HEIGHT - (NOTES_HEIGHT if needs.notes else 0)
    share = 1 - PANEL_SHARE if needs.panel else 1

    layouts = []
    for beside in (False, True):
        plans = []
        for screen in SCREEN_WIDTHS:
            choices = seat_plans(needs, screen * share - FELT_MARGINS, height, beside)
            best = max(choices, key=lambda plan: merit(plan, needs), default=None)
            if best and best.card >= smallest:
                plans.append(best)
        if len(plans) == len(SCREEN_WIDTHS):
            layouts.append(Layout(beside, tuple(plans)))

    def total_merit(layout: Layout) -> list[float]:
        return [sum(part) for part in zip(*(merit(p, needs) for p in layout.plans), strict=True)]

    return max(layouts, key=total_merit, default=Layout(beside=False, plans=()))
