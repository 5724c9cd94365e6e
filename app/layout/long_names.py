"""A long name in a crowd costs only its own seat. The plan itself allows for a usual name."""

from app.layout.arrangements import NAME_LINE
from app.layout.grid import CARD_HEIGHT, Plan

SMALLEST_NAME = 2.55  # That is just over 18 pixels, on a screen 720 high.
SMALLEST_CARD = 5.4  # A name never takes so much that its own card is smaller than this.
# Widths are those of the widest face. A name on two lines has some slack, so it is sized for ours.
USUAL_FACE = 0.84


def with_room_for_name(plan: Plan, one_line: float) -> Plan:
    """Give a name a second line if one would make it too small, and take that from its hand."""
    wanted = 2 * NAME_LINE * SMALLEST_NAME - plan.name_height
    more = min(wanted, plan.hand_height - CARD_HEIGHT * SMALLEST_CARD)
    if plan.name_width / one_line >= SMALLEST_NAME or more <= 0:
        return plan
    return plan._replace(name_height=plan.name_height + more, hand_height=plan.hand_height - more)
