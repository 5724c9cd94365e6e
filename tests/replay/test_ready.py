"""The programs that ship, at /watch."""

import random

import pytest

from app.domain import Card
from app.teaching.replay.ready import PROGRAMS, path_of
from tests.helpers import fixes, parse
from tests.replay.replays import Replay


def replay_of(client, name):
    return Replay(client.get(f"/watch?program={name}").text)


@pytest.mark.parametrize("name", PROGRAMS)
def test_each_is_on_the_front_page_deals_afresh_and_can_be_saved(client, capsys, name):
    assert parse(client.get("/")).select(f'a[href="/watch?program={name}"]')
    first, second = replay_of(client, name), replay_of(client, name)
    first_cards = [first.holders(stop) for stop in first.stops]
    second_cards = [second.holders(stop) for stop in second.stops]
    assert first_cards != second_cards
    assert (bool(first.output()), capsys.readouterr().out) == (True, "")
    source = client.get(first.page.select_one("#save")["href"])
    assert source.data == path_of(name).read_bytes()
    assert max(map(len, source.text.splitlines())) <= 44


@pytest.mark.parametrize("name", [name for name in PROGRAMS if name.endswith("sort")])
def test_the_sorts_sort_and_count(client, name):
    replay = replay_of(client, name)
    row = [Card.parse(code) for code in replay.holders()["row"].split()]
    assert (len(row), row) == (7, sorted(row))
    assert 6 <= int(replay.output().split()[0]) <= 21


def test_a_seed_gives_the_same_run_and_leaves_the_servers_generator_alone(client):
    state = random.getstate()
    for name in PROGRAMS:
        first = client.get(f"/watch?program={name}")
        link = parse(first).select_one("[data-permalink]")["data-permalink"]
        assert client.get(link).text == first.text
    assert random.getstate() == state


def test_bubble_sort_stops_at_each_of_its_21_comparisons(client):
    replay = replay_of(client, "bubble_sort")
    assert [len(replay.marked(stop).split()) for stop in replay.stops].count(2) == 21


def test_the_trick_shows_its_dealing(client):
    replay = replay_of(client, "card_trick")
    sizes = {len(replay.holders(stop).get("packet", "").split()) for stop in replay.stops}
    assert sizes == set(range(22))


def test_the_trick_finds_the_card(client):
    lines = replay_of(client, "card_trick").output().splitlines()
    assert lines[0].removeprefix("Remember") == lines[-1].removeprefix("Your card is")


@pytest.mark.parametrize("name", ["../ready", "__init__", "print(1)"])
def test_no_other_program_runs(client, name):
    assert "Use program=war" in fixes(client.get("/watch", query_string={"program": name}))
