import pytest

from tests.helpers import address, cases, parse


def test_the_deck_in_order(client):
    page = parse(client.get("/deck"))
    rows = [[card["data-card"] for card in row.select(".card")] for row in page.select("#deck div")]
    assert [(row[0], row[-1], len(row)) for row in rows] == [
        (f"A{suit}", f"K{suit}", 13) for suit in "CDHS"
    ]
    assert page.select_one("#remaining").text == "Number of cards remaining in the deck: 52"


def deck_order(client, path):
    return " ".join(card["data-card"] for card in parse(client.get(path)).select(".card"))


@pytest.mark.parametrize("case", cases("seeded-deals"), ids=lambda case: ascii(case["seed"]))
def test_the_deck_with_a_seed(client, case):
    path = address("/deck", seed=case["seed"], decks=case["decks"])
    assert deck_order(client, path) == case["order"]


def test_the_deck_shuffled(client):
    assert deck_order(client, "/deck?shuffle=yes") != deck_order(client, "/deck?shuffle=yes")
