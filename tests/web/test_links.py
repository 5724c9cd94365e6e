"""A page's own link opens the same page, now and in every later release."""

import random

import pytest

from tests.helpers import cases, parse, text
from tools.harness.fuzz import any_query

EDGES = [
    "atleast=0.33333333333333333333",
    f"atleast=.{'3' * 39}&atmost={'9' * 38}/2",
    f"only=no+kings{',+2' * 60}",
    "event=What+are+the+odds+of+a+king&only=aces,+kings+and+queens&n=1",
]


@pytest.mark.parametrize("path", ["/deal", "/deck", "/trials", "/groups"])
@pytest.mark.sweep
def test_every_pages_own_link_opens_the_same_page(client, path):
    dice, opened = random.Random(path), 0
    for query in [*EDGES, *(any_query(dice) for _ in range(120))]:
        # Moving cards is no part of a table, or of its link.
        query = query.replace("moving=", "no=").replace("pick=", "no=")
        response = client.get(f"{path}?{query}")
        if response.status_code != 200:
            continue
        page = parse(response)
        if page.select(".readings"):  # The page asks about some words, which its link leaves out.
            continue
        link = page.select_one("#permalink")["href"]
        again = parse(client.get(link))
        assert again.select_one("#permalink")["href"] == link
        assert text(again.select_one(".felt")) == text(page.select_one(".felt")), query
        opened += 1
    assert opened > 30


@pytest.mark.parametrize("case", cases("whole-answers"), ids=lambda case: case["address"][:60])
def test_saved_links_give_the_same_answer(client, case):
    answer = client.get(case["address"]).json  # It may have gained keys.
    assert {key: answer[key] for key in case["answer"]} == case["answer"]
