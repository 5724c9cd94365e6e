"""The ways to arrange a seat. Each makes a Plan, or nothing if the label has no room."""

from math import ceil

from app.layout.grid import (
    LARGEST_NUMBER_LINE,
    NAME_SIZES,
    NUMBER_LINE,
    Grid,
    Needs,
    Plan,
    fit_cards,
    fit_row,
    hand_size,
)

ONE_ROW = 6  # A hand dealt this small is never split over rows.
LARGEST_TOOLS = 5.4  # The score and the Draw button grow with the name, up to this.
# The rest are in ems.
NAME_LINE = 1.12
NAME_GAP = 0.6
TOOLS_LINE = 1.1
DRAW_WIDTH = 2.4
TALLY_WIDTH = 2.3
BARE_WIDTH = 2.1  # Of a score without its label, and of Draw without a gap.
CHANCE_WIDTH = 10.8
CHANCE_LINE = 0.82


def fit_deal(needs: Needs, width: float, height: float) -> tuple[float, int, float, float]:
    """Fit a hand as dealt: its card, how many go across, and the width and height left over."""
    count = max(needs.cards_each, 1)
    if needs.row:
        card = fit_row(count, width, height)
        used_width, used_height = (card * length for length in hand_size(count, 1))
        numbers = min(NUMBER_LINE * card, LARGEST_NUMBER_LINE)
        return card, count, width - used_width, height - used_height - numbers
    card, across = fit_cards(count, width, height, 1 if count <= ONE_ROW else count)
    used_width, used_height = hand_size(across, ceil(count / across))
    return card, across, width - used_width * card, height - used_height * card


def tools_size(needs: Needs, name: float) -> tuple[float, float, float]:
    """The width of the score and Draw button, their height, and that of the line under them."""
    em = min(name, LARGEST_TOOLS)
    line = em * TOOLS_LINE
    chance_line = em * CHANCE_LINE if needs.chances else 0
    tally = TALLY_WIDTH if needs.tally else 0
    return em * (DRAW_WIDTH + needs.score_width + tally), line, chance_line


# In both of these the label takes half of what the hand leaves, which centers the seat as dealt.


def label_beside(needs: Needs, grid: Grid, name: float, ems: float, lines: int) -> Plan | None:
    tools_width, tools_height, chance_height = tools_size(needs, name)
    label = max(name * ems, tools_width, chance_height / CHANCE_LINE * CHANCE_WIDTH)
    name_height = grid.seat_height - tools_height - chance_height
    hand_width = grid.seat_width - label - 2 * grid.pad
    if hand_width <= 0 or name_height < name * NAME_LINE * lines:
        return None
    card, across, spare, _ = fit_deal(needs, hand_width, grid.seat_height)
    label += spare / 2
    hand_width -= spare / 2
    return Plan(
        *grid,
        name=name,
        name_width=label,
        name_height=name_height,
        label=label,
        hand_width=hand_width,
        hand_height=grid.seat_height,
        card=card,
        across=across,
    )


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
        *grid,
        name=name,
        name_width=name_width,
        name_height=name_height,
        label=label,
        hand_width=grid.seat_width,
        hand_height=hand_height,
        card=card,
        across=across,
    )


def label_in_corners(needs: Needs, grid: Grid, name: float, ems: float, lines: int) -> Plan | None:
    """Plan a seat of a crowd, with the name at the top, and under it the tools and then the hand.

    All three keep to the left. So they stand together, and the hand has room to grow.
    """
    name_height = name * NAME_LINE * lines
    below = grid.seat_height - name_height
    em = NAME_SIZES[0]  # In a crowd, the tools are no larger than the smallest name.
    stacked = below >= 2 * em * TOOLS_LINE or not needs.score_width
    tools = em * BARE_WIDTH * (1 if stacked else 2)
    if needs.tally:
        tools += em * BARE_WIDTH
    hand_width = grid.seat_width - tools - grid.pad
    if name * ems > grid.seat_width or hand_width <= 0 or below < em * TOOLS_LINE:
        return None
    card, across, _, _ = fit_deal(needs, hand_width, below)
    return Plan(
        *grid,
        name=name,
        name_width=grid.seat_width,
        name_height=name_height,
        label=tools,
        hand_width=hand_width,
        hand_height=below,
        card=card,
        across=across,
    )


ARRANGEMENTS = {"above": label_above, "beside": label_beside, "corners": label_in_corners}
