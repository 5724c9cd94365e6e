"""The condition that some words ask for, when they were typed where only a name belongs."""

import re

from app.selection.counts import NUMBERS
from app.selection.patterns import poker_test_in
from app.selection.question import MOST_CARDS
from app.selection.reading import certain_wordings
from app.selection.strict import ConditionText

USUAL_HAND = 5
COUNT = re.compile(
    r"(?:(?P<before>at least|at most|exactly) )?(?P<number>\w+) "
    r"(?:(?P<after>or more|or fewer|or less) )?(?P<words>.+)"
)


def condition_in(text: str) -> ConditionText | None:
    """Read 'full house', or 'two or more hearts'. It is only ever offered, and never assumed."""
    if test := poker_test_in(text):
        return ConditionText("and", test, "")
    found = COUNT.fullmatch(text.lower())
    if not found or found["number"] not in NUMBERS or bool(found["before"]) == bool(found["after"]):
        return None
    word = found["before"] or ("at least" if found["after"] == "or more" else "at most")
    number, names = NUMBERS[found["number"]], certain_wordings(found["words"])
    test = f"{word} {number} {'is' if number == 1 else 'are'}"
    return ConditionText("and", test, names[0]) if len(names) == 1 else None


def questions_in(text: str) -> list[str]:
    """Return the questions that such words may ask. They do not say how many cards are drawn."""
    condition = condition_in(text)
    if not condition:
        return []
    number = int("".join(filter(str.isdecimal, condition.test)) or 0)
    size = USUAL_HAND if number <= USUAL_HAND else MOST_CARDS
    return [f"{size} cards: {condition}"]
