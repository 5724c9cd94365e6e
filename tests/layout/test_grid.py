from math import ceil

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from app.layout.grid import NAME_SIZES, WHOLE_NAME, Needs, fit_hand, hand_size
from app.layout.lettering import width
from app.layout.search import choose_layout
from app.table.scoring import POINTS, POKER


def needs(seats, cards_each, name=WHOLE_NAME, notes=False):
    return Needs(
        seats,
        cards_each,
        name,
        name,
        score_width=POINTS.width,
        chances=False,
        row=False,
        panel=False,
        notes=notes,
    )


def test_maximilianus_is_a_whole_name():
    assert width("Maximilianus") <= WHOLE_NAME


@pytest.mark.parametrize("seats", range(1, 41))
def test_every_table_of_one_deck_fits_with_whole_names(seats):
    for cards_each in range(52 // seats + 1):
        plans = choose_layout(needs(seats, cards_each, notes=True)).plans
        assert len(plans) == 3
        for plan in plans:
            assert plan.columns * plan.rows >= seats
            assert plan.name >= NAME_SIZES[0]
            assert plan.name_width >= plan.name * WHOLE_NAME - 1e-9
            assert plan.card > (4.5 if seats < 36 else 3.9)  # Those need eight rows at 4:3.
            assert cards_each > 6 or plan.across == max(cards_each, 1)


@pytest.mark.parametrize(("seats", "cards_each"), [(2, 3), (4, 13), (30, 1)])
def test_a_growing_hand_stays_within_its_seat(seats, cards_each):
    for plan in choose_layout(needs(seats, cards_each)).plans:
        for count in range(1, 53):
            card, across = fit_hand(plan, count, row=False)
            block_width, block_height = hand_size(across, ceil(count / across))
            assert card <= plan.card
            assert card * block_width <= plan.hand_width + 1e-9
            assert card * block_height <= plan.hand_height + 1e-9


def test_a_big_table_scrolls():
    assert choose_layout(needs(200, 5)).plans == ()


@given(
    seats=st.integers(1, 200) | st.integers(10, 40),
    cards_each=st.integers(0, 13),
    name=st.floats(0.4, 63),
    score_width=st.sampled_from([0, POINTS.width, POKER.width]),
    switches=st.tuples(*[st.booleans()] * 4),
)
@example(seats=17, cards_each=1, name=0.8, score_width=POINTS.width, switches=(0, 1, 0, 0))
def test_any_table_gets_cards_of_some_size_or_scrolls(
    seats, cards_each, name, score_width, switches
):
    layout = choose_layout(Needs(seats, cards_each, name, name, score_width, *switches))
    assert len(layout.plans) == (0 if layout.arrangement == "flow" else 3)
    assert all(fit_hand(plan, cards_each + 9, row=switches[3])[0] > 0 for plan in layout.plans)
