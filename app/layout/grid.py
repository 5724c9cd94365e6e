"""The felt's measures, and a plan that divides it into seats. The browser only scales a plan.

Lengths are in hundredths of the screen's height, and a card's size is its width.
static/css/seats.css draws what is planned here, so the two share these proportions.
"""

from math import ceil
from typing import NamedTuple

# Screens of 4:3, 16:10 and 16:9 each get a plan: one made for 16:9 wastes much of a 4:3.
SCREEN_WIDTHS = (133.3, 160.0, 177.7)
FELT_HEIGHT = 80.4  # What the bar, the rail and the margins leave.
FELT_MARGINS = 2.6

CARD_HEIGHT = 1.4  # In card widths, as is the gap.
CARD_GAP = 0.06
LARGEST_CARD = 36.0
CLASSIC_CARD = 15.5  # From this size up, the back row can read a classic card's corner.
CROWD = 13  # From this many seats, each leaves out the words that all would repeat.
WORDY_SCORE = 6.0  # In ems. A wider score is words, and cannot be cut down for a crowd.
NUMBER_LINE = 0.55  # Under a card of a row, in card widths,
LARGEST_NUMBER_LINE = 7.5  # up to this length.

NAME_SIZES = (3.05, 3.5, 4.0, 4.6, 5.4, 6.4, 7.5, 9.0)
WHOLE_NAME = 7.6  # In ems. A name as wide as "Maximilianus" is never shrunk.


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
    row: bool  # Each hand is on one line, with numbers under it.
    tally: bool = False  # Each seat has one, and a line above the seats tells the round.
    banner: float = 0  # The height of a title and a lesson's question.

    @property
    def crowded(self) -> bool:
        has_more = self.chances or self.row or self.score_width > WORDY_SCORE
        return self.seats >= CROWD and not has_more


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
    label: float  # Its height if above the hand, its width if beside; in corners, the tools'.
    hand_width: float
    hand_height: float
    card: float
    across: int


class Layout(NamedTuple):
    """A plan for each screen. With no plans, the table is too big and scrolls."""

    arrangement: str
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


def fit_row(count: int, width: float, height: float) -> float:
    """The largest card with which so many fit a box on one line, above their numbers."""
    tallest = max(
        height / (CARD_HEIGHT + NUMBER_LINE), (height - LARGEST_NUMBER_LINE) / CARD_HEIGHT
    )
    return min(width / hand_size(count, 1)[0], tallest, LARGEST_CARD)


def fit_hand(plan: Plan, count: int, row: bool) -> tuple[float, int]:
    """Fit a hand that has changed since the deal: it takes spare room first, and then shrinks."""
    if hand_size(count, 1)[0] * plan.card <= plan.hand_width:
        return plan.card, count
    if row:
        return fit_row(count, plan.hand_width, plan.hand_height), count
    card, across = fit_cards(count, plan.hand_width, plan.hand_height, count)
    return min(card, plan.card), across
