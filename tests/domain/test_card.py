import pytest
from bs4 import BeautifulSoup
from hypothesis import given
from jinja2 import Environment
from markupsafe import Markup

from app.domain import Card, Deck
from tests.helpers import any_card, cards, codes


@pytest.mark.parametrize(
    ("rank", "suit", "name", "code", "color", "icon", "blackjack"),
    [
        (1, "c", "Ace of Clubs", "AC", "black", "&clubs;", 1),
        (5, "d", "5 of Diamonds", "5D", "red", "&diams;", 5),
        (10, "s", "10 of Spades", "10S", "black", "&spades;", 10),
        (11, "c", "Jack of Clubs", "JC", "black", "&clubs;", 10),
        (12, "h", "Queen of Hearts", "QH", "red", "&hearts;", 10),
        (13, "s", "King of Spades", "KS", "black", "&spades;", 10),
    ],
)
def test_what_a_card_knows(rank, suit, name, code, color, icon, blackjack):
    card = Card(rank, suit)
    assert (str(card), card.code, card.color, card.icon) == (name, code, color, icon)
    assert f"{card.rank_name} of {card.suit_name}" == name
    assert card.rank == card.value == card.getRank() == rank
    assert card.suit == card.getSuit() == suit
    assert card.bj_value() == card.bjValue() == blackjack
    assert isinstance(card.icon, Markup)


@pytest.mark.parametrize(
    ("rank", "suit", "error", "message"),
    [
        ("c", 7, TypeError, "rank must be an int from 1 to 13, not 'c'"),
        ("A", "D", TypeError, "Card.parse"),
        (True, "c", TypeError, "not True"),
        (1.0, "c", TypeError, "not 1.0"),
        (7, None, TypeError, "suit must be a str.*not None"),
        (99, 7, TypeError, "suit must be a str"),
        (0, "c", ValueError, "from 1 to 13, not 0"),
        (14, "x", ValueError, "from 1 to 13, not 14"),
        (7, "S", ValueError, "'c', 'd', 'h' or 's', not 'S'"),
        (7, "", ValueError, "not ''"),
        (7, "cd", ValueError, "not 'cd'"),
    ],
)
def test_the_constructor_is_strict(rank, suit, error, message):
    with pytest.raises(error, match=message):
        Card(rank, suit)


@pytest.mark.parametrize("attribute", ["rank", "suit", "value", "color", "anything"])
def test_a_card_cannot_change(attribute):
    with pytest.raises(AttributeError):
        setattr(Card(1, "c"), attribute, 2)


def test_cards_are_ordered_by_rank_then_suit_and_hashable():
    assert codes(sorted(cards("KC 2S AS 2C 2H 2D"))) == "AS 2C 2D 2H 2S KC"
    assert len({Card(1, "c"), Card(1, "c"), Card(1, "d")}) == 2


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("AD", "AD"),
        ("10h", "10H"),
        ("TH", "10H"),
        ("0H", "10H"),
        ("as", "AS"),
        ("Q♥", "QH"),
        ("Q ♥\ufe0f", "QH"),
        (" queen\xa0of  hearts\n", "QH"),
        ("Seven of Clubs", "7C"),
        ("SA", "AS"),
        ("♠A", "AS"),
        ("♥\ufe0f 10", "10H"),
        ("dT", "10D"),
        ("ace_of_spades", "AS"),
        ("10_OF_CLUBS", "10C"),
        ("🂾", "KH"),
        (" 🃛\ufe0f", "JC"),
    ],
)
def test_parse(text, code):
    assert Card.parse(text).code == code


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Q",
        "hearts",
        "1H",
        "11H",
        "QX",
        "of hearts",
        "QH KH",
        "H1",
        "SS",
        "kings",
        "🂬",
        "🂠",
        "🃏",
    ],
)
def test_parse_refuses(text):
    with pytest.raises(ValueError, match="is not a card"):
        Card.parse(text)


@given(any_card)
def test_printing_and_parsing_round_trip(card):
    assert Card.parse(str(card)) == Card.parse(card.code) == eval(repr(card)) == card


@pytest.mark.parametrize("card", Deck(), ids=lambda card: card.code)
def test_render(card):
    html = card.render()
    element = BeautifulSoup(html, "html.parser").select_one(".card")
    assert isinstance(html, Markup)
    assert card.icon in html
    assert element.attrs == {
        "class": ["card", card.color],
        "role": "img",
        "data-card": card.code,
        "aria-label": str(card),
    }
    assert element.select_one(".rank").text == card.code[:-1]
    assert element.text == card.code[:-1] + card.icon.unescape()  # As it reads with no styles.
    assert len(element.select(".pips i")) == (card.rank if card.rank <= 10 else 0)


def test_a_template_draws_a_card():
    template = Environment(autoescape=True).from_string("{{ card }} {{ card.icon }}")
    assert template.render(card=Card(12, "h")) == f"{Card(12, 'h').render()} &hearts;"


def test_unicode_has_each_card_once():
    for suit, start in zip("shdc", range(0x1F0A0, 0x1F0E0, 16), strict=True):
        less_the_knight = [*range(1, 12), 13, 14]
        found = [Card.parse(chr(start + place)) for place in less_the_knight]
        assert found == [Card(rank, suit) for rank in range(1, 14)]


def test_faces_and_high_ranks():
    assert codes(card for card in Deck()[:13] if card.is_face) == "JC QC KC"
    assert [card.high_rank for card in Deck()[:13]] == [14, *range(2, 14)]


def test_a_card_lines_up_in_columns():
    card = Card(5, "d")
    assert f"{card}|{card:>15}|{card:.<15}|" == "5 of Diamonds|  5 of Diamonds|5 of Diamonds..|"


def test_a_subclass_shows_its_own_name():
    assert repr(type("Trump", (Card,), {})(8, "s")) == "Trump(8, 's')"
