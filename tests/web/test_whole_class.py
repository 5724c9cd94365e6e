"""No walk through the form, its fixes, the groups and the table changes who is in the class."""

import json
import random

import pytest
from bs4 import BeautifulSoup

from app.address.names import write_names
from app.common.absent import places_now
from tests.helpers import address, form_values, text

CLASS = [
    "Sam",
    "Doe, Jon",
    "Sam",
    "Sam (tall)",
    "3:Al",
    *(f"Ann {letter * 2}" for letter in "GHIJKLMNOPQRSTU"),
]
SETTINGS = [
    {}, {"n": "3"}, {"n": "x"}, {"n": "", "decks": "1"}, {"title": "Hi"}, {"size": "1"},
    {"size": "4"}, {"only": "hearts"}, {"hands": "AS KS QS, 2H 2D"}, {"seed": "a"},
]  # fmt: skip


def next_page(client, page, dice):
    """Follow a link or a fix, or send the form with some setting changed."""
    links = [
        a["href"]
        for a in page.select(
            "#change-setup, #to-groups, #new-deal, .refusal .primary, [data-own-class]"
        )
    ]
    if page.select("#table .seat"):  # As when she changes a number in the address.
        links.append(page.select_one("#new-deal")["href"] + "&n=99")
    form = page.select_one("form.setup")
    if form and (not links or dice.random() < 0.5):
        values = form_values(form, dice.choice([None, "[name=to]"])) | dice.choice(SETTINGS)
        return client.post("/", data=values, follow_redirects=True)
    return client.get(dice.choice(links))


@pytest.mark.parametrize("seed", range(12))
def test_the_class_and_its_absent_outlast_any_walk(client, seed):
    dice = random.Random(seed)
    absent = dice.sample(range(len(CLASS)), dice.randint(1, 3))
    present = sorted(name for place, name in enumerate(CLASS) if place not in absent)
    response = client.get(address("/groups", players=write_names(CLASS), absent=absent))
    for _ in range(20):
        page = BeautifulSoup(response.text, "html.parser")
        if page.select("form.setup"):
            assert page.textarea.text.split("\n") == CLASS
        else:
            assert json.loads(page.select_one("#save-class")["data-players"]) == CLASS
            assert sorted(map(text, page.select(".seat .name, .group .name"))) == present
        response = next_page(client, page, dice)


@pytest.mark.parametrize(
    ("new", "places"),
    [
        ("Al Bob Cy Di", [0, 1, 2, 3]),
        ("Zed Al Bob Cy Di", [1, 2, 3, 4]),
        ("Al Bo Cy Diana Zed", [0, 1, 2, 3]),
        ("Al Cy Di Zed", [0, None, 1, 2]),
        ("Di Cy Bo Al", [3, 2, 1, 0]),
        ("Ed Flo Gus Hal", [None] * 4),
    ],
)
def test_a_student_is_followed_through_an_edit_of_the_list(new, places):
    found = places_now("Al Bo Cy Di".split(), new.split())
    assert [found.get(place) for place in range(4)] == places


def test_a_student_is_followed_when_the_list_is_sorted_respelled_and_corrected_at_once():
    old = ["Wei Chen", "Priya Patel", "Liam Smith", "Ana Cruz"]
    new = ["Cheng, Wei", "Cruz, Ana", "Patel, Priya", "Smith, Liam"]
    assert places_now(old, new) == {0: 0, 1: 2, 2: 3, 3: 1}
