import pytest

from tests.helpers import address, fixes, parse, reason, text


def odds(client, event, **more):
    return client.get(address("/api/deal", **{"n": 0} | more, event=event)).json["odds"]


@pytest.mark.parametrize(
    ("event", "matching", "unseen"),
    [
        ("5 cards: exactly 3 are kings; exactly 2 are aces", 24, 2_598_960),
        (" 5 CARD : Exactly 3 is kings;exactly 2 is aces; ", 24, 2_598_960),
        ("2 cards: card 2 is a king; given card 1 is an ace", 16, 204),
        ("2 cards with replacement: all are red; or all are black", 1352, 2704),
        ("2 cards: same colour", 650, 1326),
        ("1 card: card 1 is a king; given card 1 is a face card", 4, 12),
        ("2 cards: all are red; given all are a red spade", 0, 0),
    ],
)
def test_hands_are_counted_unless_order_matters(client, event, matching, unseen):
    assert odds(client, event) == {"matching": matching, "unseen": unseen}


def test_the_rules_for_face_down_cards_and_a_short_deck(client):
    assert odds(client, "2 cards with replacement: all are red", n=1, facedown="yes") is None
    assert odds(client, "3 cards: all are red", n=25, facedown="yes")["unseen"] == 0
    assert odds(client, "2 cards: all are red", n=25, facedown="yes")["unseen"] == 1326


@pytest.mark.parametrize(
    ("event", "words"),
    [
        ("0 cards: all are red", "1 to 13 cards"),
        ("14 cards: all are red", "1 to 13 cards"),
        ("hint: red", "1 to 13 cards"),
        ("2 cards:", "1 to 6 conditions"),
        ("9 cards: " + "card 1 is red;" * 7, "1 to 6 conditions"),
        ("2 cards: red", "not a condition"),
        ("2 cards: all are", "no cards are named"),
        ("2 cards: card 0 is red", "no card 0"),
        ("2 cards: card 3 is red", "more cards than the 2"),
        ("2 cards: at most 3 are red", "more cards than the 2"),
        ("2 cards: or all are red", "cannot start with 'or'"),
        ("3 cards: all are red; or all are black; all are face", "cannot mix"),
        ("2 cards: given card 1 is red; card 2 is red", "must come last"),
        ("2 cards: given card 1 is red", "nothing is asked"),
        ("2 cards: same suit; given card 1 is red", "only condition"),
        ("2 cards: all are red then black", "several draws"),
        ("2 cards: all are kings given red", "what is known"),
        ("2 cards: all are two hearts", "counts cards"),
        ("5 cards: " + "at least 1 is red;" * 4, "3 conditions about counts"),
        ("2 cards: all are " + "red " * 51, "200 characters"),
        ("2 cards: all are " + "red " * 150, "the most is 600"),
    ],
)
def test_a_refusal_says_why(client, event, words):
    assert words in reason(client.get(address(event=event)))


def test_a_name_in_doubt_is_refused_with_whole_questions(client):
    event = "2 cards: card 1 is not a red king; card 2 is red"
    data = client.get(address("/api/deal", n=0, event=event)).json
    assert data["readings"][0]["words"] == "2 cards: card 1 is not (a red king); card 2 is red"
    assert len(data["readings"]) == 2
    links = fixes(client.get(address(event=event))).values()
    assert [client.get(link).status_code for link in links] == [200, 200, 200]


def test_a_question_about_several_cards_lights_none(client):
    event = "2 cards: card 1 is all"
    page = parse(client.get(address(event=event, panel="odds")))
    assert not page.select(".match, .lit")
    assert "only lights up cards" in reason(client.get(address("/deck", event=event)))


@pytest.mark.parametrize("event", ["1 card: card 1 is red", "2 cards: all are red"])
def test_a_question_cannot_be_counted_in_a_hand(client, event):
    assert "that is a question" in reason(client.get(address(event=event, score="matches")))


@pytest.mark.parametrize(
    ("event", "sentence", "working"),
    [
        (
            "5 cards: exactly 3 are kings; exactly 2 are aces",
            "exactly 3 are kings and exactly 2 are aces?",
            "C(4, 3) × C(4, 2) / C(52, 5) =",
        ),
        ("5 cards: at least 1 is an ace", "at least 1 is an ace?", "1 − C(48, 5) / C(52, 5) ="),
        ("2 cards: all are hearts", "both are hearts?", "13/52 × 12/51 = 156/2,652"),
        ("4 cards: same suit", "they all have the same suit?", "4 × C(13, 4) / C(52, 4) ="),
        (
            "2 cards: card 2 is an ace; given card 1 is an ace",
            "the second card is an ace, given that the first card is an ace?",
            "3/51 = 1/17 ≈ 5.88% 3 of the 51 cards that are left match.",
        ),
        (
            "8 cards with replacement: exactly 4 are spades",
            "exactly 4 are spades?",
            "C(8, 4) × (13/52)⁴ × (39/52)⁴ =",
        ),
    ],
)
def test_the_wall_has_a_sentence_and_the_usual_working(client, event, sentence, working):
    page = parse(client.get(address(n=0, panel="odds", event=event)))
    assert text(page.select_one("#panel-title")).endswith(f"What is the chance that {sentence}")
    assert text(page.select_one("#chances .answer")).startswith(working)
