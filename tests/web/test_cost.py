"""What keeps one link from stopping a lesson. The benchmark searches for the costliest."""

from itertools import cycle, islice

import pytest

from app.common import page_size
from app.web import create_app
from app.web.deal import routes
from tests.helpers import address, fixes, hands, parse, players_of_size, reason


def thousand(first, again):
    return [*first, *islice(cycle(again), 1000 - len(first))]


def test_the_largest_released_links_still_open(client):
    # Each sort is of another hundred seats, and each name is as long as a link and a page spell it.
    players = ",".join("&" * 60 for _ in range(200))
    shown = [f"show.{seat}.0" for seat in range(0, 200, 2)]
    moves = thousand(shown, ["draw.0", "sort.rank", "play.0.1", "sort.suit"])
    query = {"players": players, "n": 1, "decks": 20, "only": "all", "facedown": "yes"}
    response = client.get(address(**query, panel="python", seed="a", move=moves))
    assert len(hands(parse(response))) == 200
    moves = thousand([], ["sort.rank"])
    query = {"players": players_of_size(40_000), "n": 13, "decks": 20, "style": "classic"}
    assert client.get(address(**query, panel="python", seed="a", move=moves)).status_code == 200


def test_a_page_past_the_limit_is_refused_with_a_way_to_the_table(client, monkeypatch):
    plain = "/deal?n=20&seed=large"
    monkeypatch.setattr(page_size, "LARGEST_PAGE", len(client.get(plain).data))
    response = client.get(f"{plain}&row=yes&panel=python&moving=yes&pick=0.0")
    assert "over 2 MB" in reason(response)
    assert fixes(response) == {"Show the table alone": plain}


def test_waiting_moves_that_no_link_could_carry_are_refused(client):
    response = client.get(address(seed="a", move=["draw.0", "'" * 9000], at=1))
    assert "25,000 bytes" in reason(response)
    assert fixes(response) == {"Drop the moves that wait": "/deal?seed=a&move=draw.0"}
    longest = address(seed="a", move=["swap.199.1038.1039"] * 1000, at=0)
    assert client.get(longest).status_code == 200


def test_a_link_carries_no_leading_zeros(client):
    url = client.get("/api/deal?seed=a&move=play.000000001.00").json["url"]
    assert url.endswith("move=play.1.0")


HARD = "/deal?event=9 cards: none are red; none are face; card 1 is a 2"


@pytest.mark.parametrize(("query", "deals"), [("&seed=shared", 1), ("", 3)])
def test_only_a_costly_page_with_a_seed_is_kept(client, monkeypatch, query, deals):
    dealt, play = [], routes.deal
    monkeypatch.setattr(routes, "deal", lambda setup: dealt.append(setup) or play(setup))
    pages = {client.get(HARD + query).text for _ in range(3)}
    assert len(dealt) == len(pages) == deals


def test_a_kept_page_has_the_links_of_its_own_prefix():
    client = create_app().test_client()
    for prefix in ("", "/cards"):
        page = parse(client.get(f"{HARD}&seed=kept", base_url=f"http://localhost{prefix}"))
        assert page.select_one("#permalink")["href"].startswith(f"{prefix}/deal?")
