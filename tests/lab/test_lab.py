import pytest

from app.domain import Card
from tests.helpers import address, parse, text


def test_the_lab_opens_on_the_queen_of_hearts(client):
    page = parse(client.get("/card"))
    facts = [text(fact) for fact in page.select(".made dd")]
    assert facts == ["Queen of Hearts", "Card(12, 'h')", "10", "red", "&hearts;"]
    assert page.select_one(".markup code").text == Card(12, "h").render()
    assert "raise TypeError" in page.select_one(".source pre").text


@pytest.mark.parametrize(
    ("rank", "suit", "call", "rule"),
    [
        ("1", "s", "Card(1, 's')", None),
        ("13", "‘h’", "Card(13, 'h')", None),
        (" 7 ", "“c”", "Card(7, 'c')", None),
        ("c", "7", "Card('c', 7)", 1),
        ("'7'", "h", "Card('7', 'h')", 1),
        ("True", "h", "Card(True, 'h')", 1),
        ("1.0", "h", "Card(1.0, 'h')", 1),
        ("3+4", "h", "Card('3+4', 'h')", 1),
        ("exit()", "h", "Card('exit()', 'h')", 1),
        ("{[]}", "h", "Card('{[]}', 'h')", 1),
        ("7", "None", "Card(7, None)", 2),
        ("99", "7", "Card(99, 7)", 2),
        ("14", "x", "Card(14, 'x')", 3),
        ("0", "h", "Card(0, 'h')", 3),
        ("14", "h", "Card(14, 'h')", 3),
        ("7", "S", "Card(7, 'S')", 4),
        ("7", "<b>\x00", "Card(7, '<b>\\x00')", 4),
    ],
)
def test_the_lab(client, rank, suit, call, rule):
    page = parse(client.get(address("/card", rank=rank, suit=suit)))
    assert text(page.select_one("#call")) == call
    assert bool(page.select(".made .card")) == (rule is None)
    if rule:
        with pytest.raises((TypeError, ValueError)) as raised:
            eval(call)
        assert f"{raised.typename}: {raised.value}" in text(page.select_one(".raised"))
        assert f"rule {rule}" in text(page.select_one(".raised"))
        check, outcome = (text(line) for line in page.select(".source mark"))
        assert ("rank" if rule % 2 else "suit") in check
        assert outcome.startswith(f"raise {raised.typename}")


def test_the_labs_examples_cover_every_rule(client):
    pages = [parse(client.get(a["href"])) for a in parse(client.get("/card")).select(".examples a")]
    assert len({text(rule) for page in pages for rule in page.select(".broken")}) == 4


@pytest.mark.parametrize(
    ("query", "notes"),
    [
        ("", []),
        ("rank=7&suit='c'", []),
        ("rank=&suit='c'", ["The rank was blank, so it was taken as 12."]),
        (
            "rank=3%2B4&suit='c'",
            ["The rank 3+4 is no Python literal, so it was taken as the str '3+4'."],
        ),
    ],
)
def test_the_lab_says_what_it_took_a_field_for(client, query, notes):
    assert [text(note) for note in parse(client.get(f"/card?{query}")).select(".taken")] == notes
