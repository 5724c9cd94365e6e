import csv
import io
from collections import Counter
from contextlib import redirect_stdout
from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.cards.shuffle import shuffled
from app.table.scoring import Score
from app.teaching.trials.address import TRIALS
from app.teaching.trials.dealing import top_cards
from app.teaching.trials.run import Run
from app.wording import percent
from tests.helpers import address, cases, fixes, form_values, hands, parse, plain_text, reason, text

CASES = cases("trials")
each_case = pytest.mark.parametrize("case", CASES, ids=lambda case: case["query"])


def rows(client, query):
    return list(csv.DictReader(io.StringIO(client.get(f"/api/trials.csv?{query}").text)))


@each_case
def test_right_answers(client, case):
    answer = client.get(f"/api/trials?{case['query']}").json
    assert list(answer) == "seed trials kept mean variance url outcomes marked".split()
    assert repr(answer["outcomes"]) == repr(case["outcomes"])  # So that 11 is not 11.0.
    assert answer["marked"] == case["marked"]
    assert client.get(f"/api{answer['url']}").json == answer


@each_case
def test_the_csv_and_the_page_have_the_same_trials(client, case):
    table = rows(client, case["query"])
    counts = {str(one["value"]): one["count"] for one in case["outcomes"] if one["count"]}
    assert table[0]["cards"].split() == case["first_hand"]
    assert [int(row["trial"]) for row in table] == list(range(1, len(table) + 1))
    assert Counter(row["value"] for row in table) == counts
    page = parse(client.get(f"/trials?{case['query']}"))
    assert [card["data-card"] for card in page.select("#latest .card")] == table[-1][
        "cards"
    ].split()
    seen = [int(text(cell)) for cell in page.select("#figures td:nth-child(2)")]
    assert seen == [outcome["count"] for outcome in case["outcomes"]]


@given(
    seed=plain_text,
    deck=st.sampled_from([{}, {"only": "not face", "decks": 2}, {"mix": "9 aces, 3 hearts"}]),
    score=st.sampled_from(["points", "tens", "matches", "blackjack", "poker"]),
    n=st.integers(1, 9),
    replace=st.booleans(),
    mean=st.booleans(),
)
@settings(max_examples=60)
@pytest.mark.sweep
def test_the_program_prints_the_same_tally(client, seed, deck, score, n, replace, mean):
    settings = {"score": score, "n": n, "replace": replace, "mean": mean and score != "poker"}
    link = address("/trials", seed=seed, trials=25, event="red", panel="python", **deck, **settings)
    with redirect_stdout(io.StringIO()) as printed:
        exec(parse(client.get(link)).select_one("#python").get_text(), {})
    outcomes = client.get(f"/api{link}").json["outcomes"]
    expected = [f"{one['value']} {one['count']}" for one in outcomes if one["count"]]
    assert sorted(printed.getvalue().splitlines()) == sorted(expected)


@pytest.mark.parametrize("replace", ["no", "yes"])
def test_more_trials_change_no_earlier_one(client, replace):
    few, many = (rows(client, f"seed=a&replace={replace}&trials={count}") for count in (7, 50))
    assert few == many[:7]


def test_with_no_seed_each_load_deals_afresh(client):
    assert rows(client, "trials=5") != rows(client, "trials=5")


def test_the_latest_hand_opens_as_a_table(client):
    query = "n=4&mix=9+aces,+5+hearts&decks=2&event=red&trials=17&seed=a"
    table = parse(client.get(parse(client.get(f"/trials?{query}")).select_one("#as-table")["href"]))
    latest = rows(client, query)[-1]
    assert hands(table) == [latest["cards"]]
    assert text(table.select_one(".score")) == f"Matches {latest['value']}"
    for without in ("replace=yes", "trials=0", f"seed={'x' * 100}"):
        assert not parse(client.get(f"/trials?{without}")).select("#as-table")


@pytest.mark.parametrize(
    "event",
    [
        "3 cards: at least 1 is a king; at most 1 is red",
        "2 cards with replacement: card 2 is red; or all are a red spade",
        "2 cards: different suits",
    ],
)
def test_a_question_is_a_yes_or_a_no_in_the_chart_and_the_program(client, event):
    link = address("/trials", seed="a", trials=60, event=event, panel="python")
    page, outcomes = parse(client.get(link)), client.get(f"/api{link}").json["outcomes"]
    with redirect_stdout(io.StringIO()) as printed:
        exec(page.select_one("#python").get_text(), {})
    assert printed.getvalue().splitlines() == [f"{one['value']} {one['count']}" for one in outcomes]
    assert [text(label) for label in page.select("#chart .outcome")] == ["No", "Yes"]
    form = form_values(page.select_one("#experiment"))
    assert client.get(address("/api/trials", **form)).json["outcomes"] == outcomes
    assert client.get(f"{link}&n={event[0]}").status_code == 200


def test_both_tails(client):
    page = parse(client.get(f"/trials?{CASES[2]['query']}"))
    link = page.select_one("#both-tails")["href"]
    page = parse(client.get(link))
    assert text(page.select_one("#marked b")) == "14 or less, or 21 or more:"
    assert len(page.select("#chart .band")) == 2
    data = client.get(f"/api{link}").json
    assert Fraction(data["marked"]["exact"]) == 2 * Fraction(CASES[2]["marked"]["exact"])


def test_a_bound_that_is_only_a_columns_label_is_offered_as_its_fraction(client):
    page = parse(client.get("/trials?mean=yes&atleast=11.67&seed=a"))
    assert text(page.select_one("#marked b")) == "11.67 or more:"
    page = parse(client.get(page.select_one("#as-fraction")["href"]))
    assert text(page.select_one("#marked b")) == "35/3 ≈ 11.67 or more:"
    assert not page.select("#as-fraction")


@pytest.mark.parametrize(
    ("change", "is_dropped"),
    [({"mean": "yes"}, True), ({"score": "poker"}, True), ({"n": 40}, True), ({"n": 4}, False)],
)
def test_change_drops_a_mark_that_no_longer_fits(client, change, is_dropped):
    form = parse(client.get("/trials?atleast=30&seed=a")).select_one("#experiment")
    page = parse(client.get(address("/trials", **form_values(form) | change)))
    assert ("was dropped" in text(page.select_one(".verdict"))) == is_dropped
    assert ("atleast" not in page.select_one("#permalink")["href"]) == is_dropped


def test_the_verdict_and_the_spread(client):
    page = parse(client.get(f"/trials?{CASES[2]['query']}"))
    verdict = "21 or more: 24 of 1,000 = 2.4%; chance 225301/9197571 ≈ 2.45%"
    assert text(page.select_one("#marked")) == verdict
    # The hypergeometric mean is 24 * 35/48, and its variance 24 * 35/48 * 13/48 * 24/47.
    assert [text(cell) for cell in page.select("#spread td.exact")] == [
        "35/2 = 17.5",
        "455/188 ≈ 2.42",
        "≈ 1.56",
    ]


def test_a_click_marks_an_outcome_and_a_second_all_beyond_it(client):
    def after(*clicks):
        page = parse(client.get("/trials?n=5&event=hearts&seed=monday"))
        for click in clicks:
            page = parse(client.get(page.select_one(click)["href"]))
        return page.select_one("#marked") and text(page.select_one("#marked b"))

    assert after("#mark-3") == "3:"
    assert after("#mark-3", "#mark-3") == after("#mark-3", "#at-least") == "3 or more:"
    assert after("#mark-1", "#mark-1") == after("#mark-1", "#at-most") == "1 or less:"
    assert after("#mark-3", "#at-least", "#just") == "3:"
    assert after("#mark-3", "#unmark") is None
    assert after("#mark-5", "#mark-5") is after("#mark-0", "#mark-0") is None


@pytest.mark.parametrize(
    "query", ["n=30&mean=yes", "n=40&decks=20", "n=39&only=even&decks=3", "n=7&only=aces,kings"]
)
def test_columns_hold_every_trial_and_each_marks_just_its_own(client, query):
    page = parse(client.get(f"/trials?{query}&seed=a&trials=300"))
    counts = [int(text(cell)) for cell in page.select("#figures td:nth-child(2)")]
    links = page.select("#chart a")
    assert sum(counts) == 300
    assert len(links) == len(counts) <= 61
    tallest = links[counts.index(max(counts))]["href"]
    assert client.get(f"/api{tallest}").json["marked"]["count"] == max(counts)


def test_dots_become_bars(client):
    few, many = (parse(client.get(f"/trials?seed=a&trials={count}")) for count in (30, 1000))
    assert (len(few.select(".dot")), few.select(".pillar")) == (30, [])
    assert many.select(".pillar")
    assert not many.select(".dot")


def test_poker_of_seven_cards_lists_what_happened(client):
    answer = client.get("/api/trials?n=7&score=poker&trials=20&atleast=pair&seed=a").json
    assert all(one["count"] and one["exact"] is None for one in answer["outcomes"])
    assert answer["marked"]["exact"] is None
    assert parse(client.get("/trials?n=7&score=poker&trials=0&atleast=pair")).select("#chart")


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("trials=1,000", "trials=1000"),
        ("mean=yes&atleast=+35+/+3", "mean=yes&atleast=35/3"),
        ("atmost=23/2", "atmost=11.50"),
        (
            "score=Poker&atleast=a+pair&atmost=4-of-a-kind",
            "score=poker&atleast=Pair&atmost=Four+of+a+kind",
        ),
        ("score=poker&atleast=TWO+PAIRS", "score=poker&atleast=Two+pair"),
        ("event=red&score=matches", "event=red"),
    ],
)
def test_other_spellings(client, typed, clean):
    first, second = (client.get(f"/api/trials?seed=a&{query}") for query in (typed, clean))
    assert first.status_code == 200
    assert first.json == second.json


@pytest.mark.parametrize(
    ("query", "parameter", "words"),
    [
        ("n=0", "n", "from 1 to 40"),
        ("n=5&only=aces", "n", "the deck has 4 cards"),
        ("trials=10001", "trials", "to 10,000"),
        ("trials=2000&decks=20", "trials", "1,057 at most"),
        ("score=none", "score", "not “none”"),
        ("score=matches", "score", "needs an event"),
        ("score=poker&mean=yes", "mean", "names and not numbers"),
        ("score=poker&atleast=3", "atleast", "poker hands"),
        ("atmost=flush", "atmost", "are numbers"),
        ("atleast=11,5", "atleast", "such as 3, 11.5"),
        ("atleast=60%25", "atleast", "“60%”"),
        ("atleast=1/0", "atleast", "“1/0”"),
        ("event=2+cards:+same+suit&n=3", "n", "says itself"),
        ("event=2+cards:+same+suit&replace=yes", "replace", "says itself"),
        ("event=2+cards+with+replacement:+same+suit&replace=no", "replace", "says itself"),
        ("event=2+cards:+same+suit&score=points", "score", "says itself"),
        ("event=2+cards:+same+suit&mean=yes", "mean", "says itself"),
        ("event=not+a+red+king&score=points", "event", "more than one way"),
        ("only=king+or+queen+of+hearts", "only", "more than one way"),
        ("event=two+hearts", "event", "counts cards"),
        ("replacement=yes", "replacement", "spell it replace"),
    ],
)
def test_a_refusal_says_why_and_each_fix_works(client, query, parameter, words):
    response = client.get(f"/trials?{query}")
    assert words in reason(response)
    assert {client.get(link).status_code for link in fixes(response).values()} == {200}
    for route in ("/api/trials", "/api/trials.csv"):
        assert client.get(f"{route}?{query}").json["parameter"] == parameter


def test_json_offers_the_readings(client):
    readings = client.get("/api/trials?event=not+a+red+king").json["readings"]
    assert readings[0] == {"words": "not (a red king)", "matching": 50, "unseen": 52}


@each_case
def test_the_form_sent_unchanged_deals_the_same_trials(client, case):
    form = parse(client.get(f"/trials?{case['query']}")).select_one("#experiment")
    assert (
        client.get(address("/api/trials", **form_values(form))).json["outcomes"] == case["outcomes"]
    )


@pytest.mark.parametrize(
    ("share", "written"),
    [
        ("0", "0%"),
        ("1", "100%"),
        ("1/4", "25%"),
        ("0.1503", "≈ 15.0%"),
        ("32/663", "≈ 4.83%"),
        ("1/64974", "≈ 0.00154%"),
        ("64973/64974", "≈ 99.998%"),
        ("1e-30", "< 0.000001%"),
    ],
)
def test_a_percentage_never_looks_impossible_or_certain_unless_it_is(share, written):
    assert percent(Fraction(share)) == written


@pytest.mark.parametrize(("size", "n"), [(1, 1), (52, 1), (52, 5), (52, 40), (1040, 1), (1040, 40)])
def test_the_shortcut_gives_the_top_of_a_whole_shuffle(size, n):
    seeds = [f"a/{trial}" for trial in range(300)]
    assert list(top_cards(size, n, seeds)) == [shuffled(range(size), seed)[:n] for seed in seeds]


def test_a_score_with_no_case_is_an_error_and_not_blackjack():
    with pytest.raises(NotImplementedError, match="needs a case"):
        Run(replace(TRIALS.read({}), score=Score()))


def test_without_takes_one_copy_of_each_card_out(client):
    data = client.get("/api/trials?n=1&event=aces&decks=2&without=AS+AS+KH&atleast=1").json
    assert (data["marked"]["exact"], "without=AS+AS+KH" in data["url"]) == ("6/101", True)
    for query, words in [("without=AS+AS", "the deck has 1"), ("only=AS&without=AS", "every card")]:
        assert words in client.get(f"/api/trials?n=1&{query}").json["error"]
