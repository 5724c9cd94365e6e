"""A layout, as the classes and CSS custom properties that seats.css reads."""

from collections.abc import Sequence
from functools import lru_cache
from math import floor
from typing import NamedTuple

from app.layout.grid import (
    CLASSIC_CARD,
    NAME_SIZES,
    WHOLE_NAME,
    Layout,
    Needs,
    fit_cards,
    fit_hand,
)
from app.layout.lettering import rounded_up, width, wrapped_width
from app.layout.long_names import USUAL_FACE, with_room_for_name
from app.layout.search import choose_layout
from app.table.table import Table

# The least sizes where seats flow down a page that scrolls.
FLOW_CARD = 9.0
FLOW_NAME = NAME_SIZES[1]
TITLE_HEIGHT, QUESTION_HEIGHT, PROMPT_HEIGHT = 7.0, 12.0, 6.0


class Sizing(NamedTuple):
    classes: str
    style: str
    seat_styles: Sequence[str] = ()
    seat_classes: Sequence[str] = ()


def banner_height(title: str | None, lesson: str | None) -> float:
    return (TITLE_HEIGHT if title else 0) + (QUESTION_HEIGHT if lesson else 0)


def properties(values: dict[str, float], screen: int | None = None) -> str:
    """Write custom properties, rounded down so that what was planned to fit still does."""
    suffix = "" if screen is None else f"-{screen}"
    return "".join(
        f"--{name}{suffix}:{floor(value * 100 + 1e-6) / 100:g};" for name, value in values.items()
    )


@lru_cache(maxsize=256)
def seats_style(needs: Needs) -> str:
    layout = choose_layout(needs)
    style = ""
    for screen, plan in enumerate(layout.plans):
        values = {
            "felt-w": plan.felt_width,
            "felt-h": plan.felt_height,
            "columns": plan.columns,
            "rows": plan.rows,
            "pad": plan.pad,
            "name": plan.name,
            "name-w": plan.name_width,
            "name-h": plan.name_height,
            "label": plan.label,
            "card": plan.card,
            "across": plan.across,
        }
        style += properties(values, screen)
    widest = layout.plans[-1:]
    return style + properties(
        {
            "flow-card": max([FLOW_CARD, *(plan.card for plan in widest)]),
            "flow-name": max([FLOW_NAME, *(plan.name for plan in widest)]),
            "dealt": max(needs.cards_each, 1),
            "score-w": needs.score_width,
        }
    )


def hand_style(layout: Layout, count: int, row: bool) -> tuple[str, float]:
    """The properties for a hand that has changed size, and its smallest card on any screen."""
    fits = [fit_hand(plan, count, row) for plan in layout.plans]
    style = "".join(
        properties({"card": card, "across": across}, screen)
        for screen, (card, across) in enumerate(fits)
    )
    return style, min(card for card, _ in fits)


def long_name_style(layout: Layout, count: int, one_line: float) -> tuple[str, float]:
    """The properties for a crowded seat with a long name, and its smallest card on any screen."""
    style, cards = "", []
    for screen, usual in enumerate(layout.plans):
        plan = with_room_for_name(usual, one_line)
        card, across = fit_cards(count, plan.hand_width, plan.hand_height, count)
        cards.append(min(card, plan.card))
        values = {"name-h": plan.name_height, "card": cards[-1], "across": across}
        style += properties(values, screen)
    return style, min(cards)


def size_table(table: Table, chances: bool, notes: bool) -> Sizing:
    setup = table.setup
    widths = [rounded_up(width(name)) for name in setup.players]
    wrapped = [
        rounded_up(wrapped_width(name)) if ems > WHOLE_NAME else ems
        for name, ems in zip(setup.players, widths, strict=True)
    ]
    needs = Needs(
        seats=len(table.seats),
        cards_each=setup.largest_hand,
        name_width=max(widths),
        wrapped_width=max(wrapped),
        score_width=setup.score.width,
        chances=chances,
        panel=setup.panel != "none",
        notes=notes,
        row=setup.row,
        tally=setup.rounds,
        banner=banner_height(setup.title, setup.lesson) + (PROMPT_HEIGHT if setup.moving else 0),
    )
    if needs.crowded:
        needs = needs._replace(
            name_width=min(needs.name_width, WHOLE_NAME),
            wrapped_width=min(needs.name_width, WHOLE_NAME),
        )
    layout = choose_layout(needs)

    as_dealt = min([plan.card for plan in layout.plans], default=FLOW_CARD)
    seat_styles, seat_classes = [], []
    for seat, one_line, two_lines in zip(table.seats, widths, wrapped, strict=True):
        style, card = "", as_dealt
        if layout.plans and needs.crowded and one_line > WHOLE_NAME:
            style, card = long_name_style(layout, max(len(seat.hand), 1), one_line)
            two_lines *= USUAL_FACE
        elif layout.plans and seat.hand and len(seat.hand) != needs.cards_each:
            style, card = hand_style(layout, len(seat.hand), needs.row)
        # A hand that grows may need large print. The others keep their look.
        has_shrunk = card_style(setup.style, card) != card_style(setup.style, as_dealt)
        seat_classes.append("large" if has_shrunk else "")
        if one_line > WHOLE_NAME:
            style += properties({"one-line": one_line, "two-lines": two_lines})
        seat_styles.append(style)

    classes = ["fits" if layout.plans else "scrolls", layout.arrangement]
    classes.append(card_style(setup.style, as_dealt))
    if needs.crowded:
        classes.append("crowded")
    if needs.row:
        classes.append("rows")
    return Sizing(" ".join(classes), seats_style(needs), seat_styles, seat_classes)


def card_style(style: str, card: float) -> str:
    """Settle style=auto: classic while the cards are big enough, and large print after that."""
    if style != "auto":
        return style
    return "classic" if card >= CLASSIC_CARD else "large"
