"""Groups, to the grid with the largest names. groups.css shares these proportions."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import ceil
from typing import NamedTuple

from app.layout.grid import CARD_HEIGHT, FELT_HEIGHT, FELT_MARGINS, NAME_SIZES, SCREEN_WIDTHS
from app.layout.lettering import width, wrapped_width
from app.layout.sizes import Sizing, card_style, properties

GAP = 0.9  # Between groups, in hundredths of the screen's height.
LARGEST_NAME = 7.5
ALWAYS_FIT = 40  # So many players get one screen, even if long names must be small for it.
# The rest are in ems of a name.
TITLE = 1.35
EDGE = 0.3
CARDS = (1.3, 1.6, 1.9, 2.2)  # Even the smallest is as high as a name on two lines.
AFTER_CARD = 0.35
BELOW_CARD = 0.2


class GroupPlan(NamedTuple):
    name: float
    card: float
    columns: int
    rows: int
    across: int  # Members side by side in a group.

    def merit(self) -> tuple[float, ...]:
        """Rate a plan: first by names that can be read, then by size, then by few empty places."""
        size = self.name * self.card**0.4
        return min(self.name, NAME_SIZES[1]), size, -self.columns * self.rows, -self.across


def plans(
    groups: int, members: int, ems: float, felt_width: float, felt_height: float
) -> Iterator[GroupPlan]:
    for card, columns, across in product(
        CARDS, range(1, groups + 1), range(1, min(members, 6) + 1)
    ):
        rows = ceil(groups / columns)
        wide = across * (card + AFTER_CARD + ems + EDGE) + EDGE
        high = TITLE + ceil(members / across) * (card * CARD_HEIGHT + BELOW_CARD) + EDGE
        room_wide, room_high = (felt_width + GAP) / columns - GAP, (felt_height + GAP) / rows - GAP
        name = min(room_wide / wide, room_high / high, LARGEST_NAME)
        yield GroupPlan(name, card, columns, rows, across)


def size_groups(names: Sequence[str], groups: int, style: str, banner: float) -> Sizing:
    felt_height = FELT_HEIGHT - banner
    members = ceil(len(names) / groups)
    whole, wrapped = max(map(width, names)), max(map(wrapped_width, names))

    def best(ems: float, felt_width: float) -> GroupPlan:
        return max(
            plans(groups, members, max(ems, 4), felt_width, felt_height), key=GroupPlan.merit
        )

    css, smallest = "", LARGEST_NAME
    for screen, screen_width in enumerate(SCREEN_WIDTHS):
        felt_width = screen_width - FELT_MARGINS
        plan = best(whole, felt_width)
        if plan.name < NAME_SIZES[1]:  # Long names may take two lines.
            plan = best(wrapped, felt_width)
        smallest = min(smallest, plan.name)
        css += properties({"felt-w": felt_width, "felt-h": felt_height, **plan._asdict()}, screen)
    fits = smallest >= (NAME_SIZES[0] if len(names) > ALWAYS_FIT else 1.8)
    return Sizing(f"{'fits' if fits else 'scrolls'} {card_style(style, smallest * CARDS[0])}", css)
