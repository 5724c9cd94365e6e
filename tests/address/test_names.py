import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.address.names import read_names, write_names
from app.address.refusal import Refusal
from tests.helpers import any_name


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Bob ,\tSue，Li、Max", ["Bob", "Sue", "Li", "Max"]),
        ("Doe, Jon;Roe,\tAnn", ["Doe, Jon", "Roe, Ann"]),
        ('"a;b", c', ["a;b", "c"]),
        ('"a;b"; c, d', ["a;b", "c, d"]),
        (' "Big ""Bob""" ,"",Sue', ['Big "Bob"', "Sue"]),
        ('Bob "B" Roe,Sam,Sam', ['Bob "B" Roe', "Sam", "Sam"]),
        ("Mary\xa0 Ann", ["Mary Ann"]),
        ("Name,1. Bob,7,a@b.c", ["Name", "1. Bob", "7", "a@b.c"]),
    ],
)
def test_an_address_is_read_by_fixed_rules(line, expected):
    assert read_names(line) == expected


@pytest.mark.parametrize(
    ("line", "why"),
    [
        (" ; ;", "no names"),
        ('""', "no names"),
        ("Bob\nSue", "line break"),
        ("Bob\u2028Sue", "line break"),
        ("Bob\x00", "control character"),
        ('"Bob,Sue', "stray quote"),
        ('"Big" Bob', "stray quote"),
    ],
)
def test_an_address_is_not_guessed_at(line, why):
    with pytest.raises(Refusal, match=why):
        read_names(line)


@given(st.lists(any_name, min_size=1))
def test_written_names_read_back(some):
    assert read_names(write_names(some)) == some
