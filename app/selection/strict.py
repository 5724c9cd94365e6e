"""Read the strict form of a question, such as '2 cards: all are red; or all are black'."""

import re
from collections.abc import Sequence
from itertools import islice, product
from typing import NamedTuple

from app.selection.errors import SelectionError
from app.selection.one_card import read_name
from app.selection.patterns import LIKENESSES, PATTERNS, Pattern, pattern_of, poker_test_in
from app.selection.question import (
    MOST_CARDS,
    MOST_CONDITIONS,
    Condition,
    Count,
    OnDraw,
    Question,
    check_question,
)
from app.selection.reading import MOST_READINGS

LONGEST_QUESTION = 600
FLAGS = re.IGNORECASE | re.ASCII
HEAD = re.compile(r"(?P<size>\d+) cards?,?(?: (?P<replacement>with|without) replacement)?", FLAGS)
ROW = re.compile(
    rf"""(?:(?P<joint>and|or|given)\ )?
    (?P<test>(?:(?:cards?|exactly|at\ least|at\ most)\ \d+|all|none)\ (?:is|are)\b
    |(?:suits|ranks)\ split\b
    |(?:{"|".join(map(re.escape, [*LIKENESSES, "same colour", "different colours"]))})$)
    (?P<words>.*)""",
    FLAGS | re.VERBOSE,
)


class ConditionText(NamedTuple):
    """One condition as text, such as ('given', 'card 1 is', 'an ace')."""

    joint: str
    test: str
    words: str

    def __str__(self) -> str:
        return " ".join(part for part in self if part and part != "and")


def read_question(text: str) -> Question:
    head, _, body = (part.strip() for part in text.partition(":"))
    found = HEAD.fullmatch(head)
    if not found or not 1 <= int(found["size"]) <= MOST_CARDS:
        raise SelectionError(
            f"a question starts with 1 to {MOST_CARDS} cards, as in '5 cards:' or "
            "'2 cards with replacement:'"
        )
    rows = [read_row(piece.strip()) for piece in body.rstrip(".?").split(";") if piece.strip()]
    check_names(head, rows)
    return question_of(int(found["size"]), (found["replacement"] or "").lower() == "with", rows)


def read_row(text: str) -> ConditionText:
    joint, _, rest = text.lower().partition(" ")
    if joint in ("and", "or", "given") and (test := poker_test_in(rest)):
        return ConditionText(joint, test, "")
    if test := poker_test_in(text):
        return ConditionText("and", test, "")
    found = ROW.fullmatch(text)
    if not found:
        raise SelectionError(
            f"{text!r} is not a condition; write one like 'card 1 is an ace', "
            "'at least 2 are hearts', 'none are red', 'same suit', 'two pair' or "
            "'suits split 3-2'"
        )
    test = found["test"].lower().replace("colour", "color")
    return ConditionText((found["joint"] or "and").lower(), test, found["words"].strip())


def check_names(head: str, rows: Sequence[ConditionText]) -> None:
    """Refuse a name that cannot be read for certain, and offer whole questions in its place."""
    choices, errors = [], []
    for row in rows:
        try:
            if row.test not in PATTERNS:
                read_name(row.words)
            choices.append([row])
        except SelectionError as error:
            errors.append((row, error))
            choices.append([row._replace(words=words) for words in error.wordings])
    if errors:
        row, first = errors[0]
        chosen = islice(product(*choices), MOST_READINGS)
        texts = [f"{head}: {'; '.join(map(str, some))}" for some in chosen]
        reason = f"in {str(row)!r}, {first}"
        if first.readings:
            raise SelectionError(reason, readings=texts)
        raise SelectionError(reason, wordings=texts)


def question_of(size: int, replaces: bool, rows: Sequence[ConditionText]) -> Question:
    if not 1 <= len(rows) <= MOST_CONDITIONS:
        raise SelectionError(f"a question takes 1 to {MOST_CONDITIONS} conditions")
    asked = [row for row in rows if row.joint != "given"]
    given = [row for row in rows if row.joint == "given"]
    if list(rows) != asked + given:
        raise SelectionError("the conditions that start with 'given' must come last")
    if rows[0].joint == "or":
        raise SelectionError("the first condition cannot start with 'or'")
    joints = {row.joint for row in asked[1:]}
    if len(joints) > 1:
        raise SelectionError(
            "a question cannot mix 'and' with 'or'; for cards in any order, choose 'exactly'"
        )
    question = Question(
        size,
        replaces,
        asked=tuple(condition_of(row, size, replaces) for row in asked),
        given=tuple(condition_of(row, size, replaces) for row in given),
        one_is_enough=joints == {"or"},
    )
    check_question(question)
    return question


def condition_of(row: ConditionText, size: int, replaces: bool) -> Condition:
    if row.test in PATTERNS:
        return pattern_of(row.test, row.words, size, replaces)
    selection = read_name(row.words)
    *words, last = row.test.split()[:-1]
    if last == "all":
        return Count("all", size, selection)
    if last == "none":
        return Count("none", 0, selection)
    if words[0].startswith("card"):
        return OnDraw(int(last), selection)
    return Count(" ".join(words), int(last), selection)


def rows_of(question: Question) -> list[ConditionText]:
    """Return the rows that make a question."""
    rows = []
    for index, condition in enumerate(question.conditions):
        joint = "or" if index > 0 and question.one_is_enough else "and"
        if index >= len(question.asked):
            joint = "given"
        words = condition.words if isinstance(condition, Pattern) else condition.of.text
        rows.append(ConditionText(joint, condition.test, words))
    return rows
