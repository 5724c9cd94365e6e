"""New words, and words that English can read in more than one way."""

import random

import pytest

from app.selection import select
from app.selection.errors import SelectionError
from app.selection.mix import read_mix
from app.selection.reading import certain_wordings, read_selection

CERTAIN = {
    "aces, kings, queens and jacks": 16,
    "kings queens": 8,
    "red, black": 52,
    "red cards, kings": 28,
    "1-10": 40,
    "1 to 5 of hearts": 5,
    "a red king or a queen": 6,
    "a king or the queen of hearts": 5,
    "a black king or red queen": 4,
    "hearts, diamonds or face cards": 32,
    "a heart and a king": 1,
    "A heart": 13,
    "7 ♥": 1,
    "not the queen of spades": 51,
    "a non-red king": 2,
    "kings, queens, and jacks": 12,
    "a court card of black suit": 6,
    "a red card that is either a king or a queen": 4,
    "a red card which is neither a king nor an ace": 22,
    "neither a heart, a club nor a 7": 24,
    "a king or a heart but not both": 15,
    "either a king or a heart, but not both": 15,
    "a heart or a spade, but not an ace": 24,
    "a heart but not a king and not a queen": 11,
    "face cards except kings and queens": 4,
    "any card but a heart": 39,
    "a spade other than the ace": 12,
    "greater than 3 but less than 8": 16,
    "greater than or equal to a jack": 12,
    "no more than 4": 16,
    "at least a 10": 16,
    "< 3 or >= K": 12,
    "3 or less than 2": 8,
    "a black 10 or higher": 8,
    "5 and under": 20,
    "strictly between A and 4": 8,
    "from 2 through 5": 16,
    "an odd black number": 8,
    "an even king": 0,
    "((A)) or (not (not K))": 8,
}


@pytest.mark.parametrize(("text", "count"), CERTAIN.items())
def test_words_with_one_reading_are_never_questioned(text, count):
    assert len(read_selection(text).cards) == count


def readings_of(text):
    readings = [read_selection(words) for words in certain_wordings(text)]
    return readings if len(readings) > 1 else []


DOUBTFUL = {
    "not a black ace": [50, 2],
    "not a heart or a king": [36, 40],
    "not kings and queens": [44, 4],
    "a card that is not a 2, 3 or 4": [40, 48],
    "the 2 or 3 of clubs": [2, 5],
    "a face card of spades or clubs": [6, 16],
    "black jacks or aces": [4, 6],
    "a heart or diamond queen": [2, 14],
    "an even or prime heart": [8, 23],
    "a heart or a diamond less than 6": [10, 18],
    "a red card that is a king or a queen": [4, 6],
    "neither a red king nor queen": [48, 46],
    "hearts or spades except aces": [24, 25],
    "a heart but not a king or a spade": [25, 12],
    "hearts and kings": [16, 1],
    "red kings and queens": [4, 6, 0],
    "between a jack and a 9": [12, 4],
    "A hearts": [1, 13],
    "face card, not a heart": [9, 42],
    "a red, even number": [10, 36],
    "hearts or diamonds face cards": [6, 16],
    "not a red king": [50, 2],
    "not queens and spades": [36, 12],
    "not hearts or spades": [26, 39],
    "not a red 7 or 8": [48, 46, 50, 6],
}


@pytest.mark.parametrize(("text", "expected"), DOUBTFUL.items())
def test_other_words_of_those_kinds_are_questioned(text, expected):
    assert [len(reading.cards) for reading in readings_of(text)] == expected
    with pytest.raises(ValueError, match=r"more than one way|not plain"):
        select(text)


def test_a_reading_is_in_her_own_words():
    assert readings_of("Not a RED king")[0].text == "Not (a RED king)"


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("no kings or queens", 44),
        ("No kings and no queens", 44),
        ("without the black jacks", 50),
        ("hearts, no face cards", 10),
        ("all cards with no aces", 48),
        ("no more than 3", 12),
    ],
)
def test_a_deck_can_leave_cards_out(text, count):
    assert len(select(text)) == count


def test_a_mix_takes_cards_of_any_kind():
    mix = read_mix("52 cards, 12 tens")
    assert (mix.size, sum(card.rank == 10 for card in mix.cards)) == (64, 16)


@pytest.mark.parametrize(
    ("text", "words", "wordings"),
    [
        ("harts or dimonds", "did you mean hearts?", ["hearts or diamonds"]),
        ("less then 5", "did you mean than?", ["less than 5"]),
        ("a red qeen", "did you mean queen?", ["a red queen"]),
        ("11 of clubs", "did you mean jack?", ["jack of clubs"]),
        ("a joker", "no jokers", []),
        ("at least one ace", "counts cards", []),
        ("at least two hearts", "counts cards", []),
        ("both hearts", "choose 'all are'", []),
        ("two hearts", "counts cards", ["two of hearts"]),
        ("four suits", "counts cards", []),
        ("a king drawn", "odds panel's menus", []),
        ("the first king", "several draws", []),
        ("king given face", "joined by 'given'", []),
        ("red with replacement", "menu for replacement", []),
        ("7s or 8s", "sevens", ["sevens or eights", "7S or 8S"]),
        ("10-A of hearts", "aces are low", ["(10-K or A) of hearts", "(A-10) of hearts"]),
        ("(red", "not closed", []),
        ("(" * 100, "12 deep", []),
    ],
)
def test_a_refusal_fits_the_slip(text, words, wordings):
    with pytest.raises(SelectionError) as raised:
        read_selection(text)
    assert (words in str(raised.value), raised.value.wordings) == (True, wordings)


@pytest.mark.parametrize(
    "text", ["both a king and a queen", "red then red", "red given face", "two aces"]
)
def test_only_some_cards_make_a_deck(text):
    with pytest.raises(ValueError, match=r"no card|does not just name"):
        select(text)


def test_every_reading_is_accepted_and_has_none_of_its_own():
    dice, questioned = random.Random(1), 0
    terms = (
        "king|queens|7|two|A|hearts|spade|♠|red|black|face card|even|QH|less than 6|between 3 and 9"
    )
    links = "or|or|or|,|and|of|||not|a|or a|the|but not|that is|either|neither|nor|(|)"
    for _ in range(4000):
        pairs = [(dice.choice(links.split("|")), dice.choice(terms.split("|"))) for _ in range(4)]
        text = " ".join(word for pair in pairs[: dice.randint(1, 4)] for word in pair)
        readings = readings_of(text)
        if readings:
            questioned += 1
        assert len(set(readings)) == len(readings) <= 4
        for reading in readings:
            assert certain_wordings(reading.text) == [reading.text], text
    assert questioned > 200
