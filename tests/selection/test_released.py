from app.domain import STANDARD_CARDS
from app.selection import select
from tests.helpers import cases


def test_what_version_1_accepted_keeps_its_cards():
    """Each text has its cards as a hexadecimal mask, in which bit 0 is the ace of clubs."""
    recorded = cases("released-selections")
    bits = {card: 1 << place for place, card in enumerate(STANDARD_CARDS)}
    assert len(recorded) == 3000
    assert {text: f"{sum(bits[card] for card in select(text)):x}" for text in recorded} == recorded
