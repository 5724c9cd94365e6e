import pytest

from app.selection import select
from tests.helpers import cases, codes

REASONS = {
    "7s": "'sevens' or '7S'",
    "10-A": "aces are low.*'10-K or A'",
    "kings and queens": "'kings or queens'",
    "harts": "'harts' is an unknown word",
    "hearts or": "a term is missing",
}


@pytest.mark.parametrize("case", cases("selections"), ids=lambda case: ascii(case["text"]))
def test_cases(case):
    if "refused" in case:
        with pytest.raises(ValueError, match=REASONS[case["text"]]):
            select(case["text"])
    else:
        assert len(select(case["text"])) == case["cards"]


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("all", 52),
        ("A–10", 40),
        ("a to five", 20),
        ("ace - 5 of hearts", 5),
        ("♥\ufe0f", 13),
        ("“red\xa0kings”", 2),
        ("jacks, queens, or kings?", 12),
        ("hearts,", 13),
        ("7’s", 4),
        ("AS", 1),
        ("7♠", 1),
        ("7spades", 1),
        ("cards not red", 26),
        ("not the queen of spades", 51),
    ],
)
def test_as_people_write(text, count):
    assert len(select(text)) == count


@pytest.mark.parametrize(
    "text",
    [
        "",
        "cards",
        "As",
        "10s",
        "K-2",
        "2-",
        "red-5",
        "or red",
        "red spades",
        "not",
        "not all",
        "0",
        "ha",
    ],
)
def test_refused_with_a_wording_to_try(text):
    with pytest.raises(ValueError, match=r"(try|write|as in) '"):
        select(text)


def test_the_order_is_standard_and_nothing_repeats():
    assert codes(select("KS, 2 of hearts, AC or KS")) == "AC 2H KS"
