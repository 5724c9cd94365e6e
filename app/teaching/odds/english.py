"""A question as an English sentence, for the wall."""

from collections.abc import Sequence

from app.selection.chosen import Selection
from app.selection.patterns import Likeness, PokerName, Split
from app.selection.question import Condition, Count, Question
from app.wording import counted

ORDINALS = """first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth
    thirteenth""".split()

# Our own words are strings. The teacher's names for cards are Selections, so a page can mark them.
Sentence = list[str | Selection]


def in_english(question: Question, unseen: int | None = None) -> Sentence:
    """`unseen` is how many cards are left, if some have been seen."""
    opening = "What is the chance that "
    if question.size > 1:
        replacement = "with" if question.replaces else "without"
        opening = f"Draw {question.size} cards, {replacement} replacement. {opening}"
    if unseen is not None:
        opening = (
            f"From the {counted(unseen, 'card')} not yet seen, {opening[0].lower()}{opening[1:]}"
        )
    joint = "or" if question.one_is_enough else "and"
    sentence: Sentence = [opening, *clauses(question.asked, joint, question.size, "the next card")]
    if question.given:
        sentence += [", given that ", *clauses(question.given, "and", question.size, "it")]
    return [*sentence, "?"]


def as_text(sentence: Sentence) -> str:
    return "".join(part if isinstance(part, str) else f"“{part}”" for part in sentence)


def clauses(conditions: Sequence[Condition], joint: str, size: int, one_card: str) -> Sentence:
    """Join conditions as 'a, b and c'. If just one card is drawn, `one_card` is what to call it."""
    sentence: Sentence = []
    for number, condition in enumerate(conditions, 1):
        if number > 1:
            sentence.append(f" {joint} " if number == len(conditions) else ", ")
        sentence += clause(condition, size, one_card if number == 1 else "it")
    return sentence


def clause(condition: Condition, size: int, one_card: str) -> Sentence:
    if isinstance(condition, Split):
        return [f"the {condition.test} {condition.words}"]
    if isinstance(condition, PokerName):
        return [f"their poker hand is {condition.test}"]
    if isinstance(condition, Likeness):
        article = "the " if condition.is_same else ""
        return [f"they {'' if size == 2 else 'all '}have {article}{condition.test}"]
    if isinstance(condition, Count):
        of_two = {"all": "both are", "none": "neither is"} if size == 2 else {}
        return [f"{of_two.get(condition.word, condition.test)} ", condition.of]
    card = one_card if size == 1 else f"the {ORDINALS[condition.number - 1]} card"
    return [f"{card} is ", condition.of]
