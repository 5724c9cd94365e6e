"""The counts and the working, against published answers and plain enumeration."""

import random
import re
from fractions import Fraction
from itertools import combinations, permutations, product
from math import comb

import pytest

from app.domain import STANDARD_CARDS
from app.selection import select
from app.selection.errors import SelectionError
from app.selection.event import read_event
from app.teaching.odds.counting import chance
from app.teaching.odds.working import working
from tests.helpers import address, cases

NAMES = ["hearts", "red", "black", "face", "aces", "even", "QH", "all", "spades", "not kings"]
COMPARE = {"exactly": int.__eq__, "at least": int.__ge__, "at most": int.__le__}


def any_condition(dice, size):
    """Return a condition's text, and a test of a hand that shares no code with the product."""
    name, number = dice.choice(NAMES), dice.randint(1, size)
    cards = select(name)
    word = dice.choice(["card", "card", "all", "none", *COMPARE])
    if word == "card":
        return f"card {number} is {name}", lambda hand: hand[number - 1] in cards
    if word in COMPARE:
        number = dice.randint(0, size)
        text, compare = f"{word} {number} are {name}", COMPARE[word]
    else:
        text, compare, number = f"{word} are {name}", int.__eq__, size if word == "all" else 0
    return text, lambda hand: compare(sum(card in cards for card in hand), number)


def any_pattern(dice):
    text = dice.choice(
        ["same suit", "same color", "same rank", "different suits", "different ranks"]
    )
    word, attribute = text.removesuffix("s").split()

    def test(hand):
        kinds = {getattr(card, attribute) for card in hand}
        return len(kinds) == (1 if word == "same" else len(hand))

    return text, test


def any_question(dice, most_cards, most_conditions):
    size, replaces, is_or = dice.randint(1, most_cards), dice.random() < 0.3, dice.random() < 0.25
    asked = [any_condition(dice, size) for _ in range(dice.randint(1, most_conditions))]
    given = [any_condition(dice, size) for _ in range(dice.choice([0, 0, 0, 1, 2]))]
    if dice.random() < 0.1:
        asked, given = [any_pattern(dice)], []
    text = f"{size} cards{' with replacement' if replaces else ''}: "
    text += ("; or " if is_or else "; ").join(words for words, _ in asked)
    text += "".join(f"; given {words}" for words, _ in given)

    def enumerate_from(deck):
        if replaces:
            hands = product(deck, repeat=size)
        else:
            hands = (permutations if re.search(r"card \d", text) else combinations)(deck, size)
        known = [hand for hand in hands if all(test(hand) for _, test in given)]
        joined = any if is_or else all
        return sum(joined(test(hand) for _, test in asked) for hand in known), len(known)

    return text, enumerate_from


def test_random_questions_against_enumeration():
    dice, answered = random.Random(1), 0
    for _ in range(700):
        text, enumerate_from = any_question(dice, most_cards=4, most_conditions=4)
        deck = dice.choices([*STANDARD_CARDS, *select("QH or aces") * 3], k=dice.randint(0, 6))
        try:
            question = read_event(text).question
        except SelectionError as error:
            if "conditions about counts" in str(error):
                continue
            raise
        assert chance(question, deck) == enumerate_from(deck), (text, deck)
        assert read_event(str(question)).question == question
        answered += 1
    assert answered > 550


def value_of(steps):
    text = steps.line + (f"({steps.top}) / ({steps.bottom})" if steps.top else "")
    text = re.sub("[⁰¹²³⁴⁵⁶⁷⁸⁹]+", r"**\g<0>", text)
    text = text.translate(str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹×−\xa0", "0123456789*- "))
    text = re.sub(r"\d+", r"Fraction(\g<0>)", text)
    return eval(text, {"Fraction": Fraction, "C": lambda n, k: Fraction(comb(int(n), int(k)))})


def test_the_working_comes_to_the_answer():
    dice, worked = random.Random(2), 0
    for _ in range(900):
        text, _ = any_question(dice, most_cards=7, most_conditions=dice.choice([1, 1, 2]))
        deck = dice.sample(STANDARD_CARDS, dice.choice([52, 52, 20]))
        if text.count(";") > 2:
            continue
        question = read_event(text).question
        answer = chance(question, deck)
        if answer.possible and (steps := working(question, deck)):
            if steps.denominator:
                assert answer.over(steps.denominator).possible == steps.denominator
            if steps.line or steps.top:
                assert value_of(steps) == answer.reduced, (text, steps)
            worked += 1
    assert worked > 250


@pytest.mark.parametrize("case", cases("questions"), ids=lambda case: case["event"])
def test_published_exercises(client, case):
    query = {key: value for key, value in case.items() if key != "chance"}
    odds = client.get(address("/api/deal", n=0, **query)).json["odds"]
    assert Fraction(odds["matching"], odds["unseen"]) == Fraction(case["chance"])
    if "given" not in case["event"]:
        marked = client.get(address("/api/trials", trials=0, atleast=1, **query)).json["marked"]
        assert Fraction(marked["exact"]) == Fraction(case["chance"])
