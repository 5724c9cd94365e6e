"""The short program that prints the same tally. What a user typed goes in through `repr`."""

from app.selection.patterns import Likeness, Pattern, PokerName, Split
from app.selection.question import Condition, OnDraw, Question
from app.table.scoring import MATCHES
from app.teaching.listings.table import Listing, imports, new_deck, selecting, wanted
from app.teaching.trials.experiment import Experiment


def program(experiment: Experiment, seed: str) -> Listing:
    score, n = experiment.score, experiment.n
    *cards, deck = new_deck(experiment)
    making = [deck]
    if experiment.without:
        codes = " ".join(card.code for card in experiment.without)
        making += [f"for code in {codes!r}.split():", "    deck.remove(Card.parse(code))"]
    head = ["from collections import Counter"]
    if experiment.replace:
        head += ["from hashlib import shake_256", "from struct import unpack"]
        deal = [
            "stream = shake_256(f'{seed}/{trial}'.encode())",
            f"keys = unpack('>{n}Q', stream.digest(8 * {n}))",
            "hand = Hand(deck[k % len(deck)] for k in keys)",
        ]
    elif experiment.until:
        deal = [
            "deck.shuffle(f'{seed}/{trial}')",
            "hand = Hand()",
            f"while {MATCHES.python} < {n}:",
            "    hand.add_card(deck.deal_card())",
        ]
    else:
        deal = ["deck.shuffle(f'{seed}/{trial}')", f"hand = Hand(deck[:{n}])"]
    if experiment.question:
        names = ["select"] if experiment.question.selections else []
        names += ["poker_hand"] if isinstance(experiment.question.asked[0], PokerName) else []
        kinds, scoring = question_lines(experiment.question)
    elif experiment.until:
        names, kinds, scoring = ["select"], wanted(experiment, MATCHES), ["value = len(hand)"]
    else:
        names, kinds = list(score.imports), wanted(experiment, score)
        scoring = [
            f"value = {score.python} / {n}" if experiment.mean else f"value = {score.python}"
        ]
    if experiment.without:
        names.append("Card")
    head += [imports(experiment, ["Deck", "Hand", *names]), "", *cards]
    head += [*kinds, f"seed = {seed!r}", "tally = Counter()"]
    head += [f"for trial in range(1, {experiment.trials} + 1):"]
    body = [*making, *deal, *scoring, "tally[value] += 1"]
    order = "tally.most_common()" if experiment.is_poker else "sorted(tally.items())"
    end = ["", f"for value, count in {order}:", "    print(value, count)", ""]
    lines = [*head, *(f"    {line}" for line in body), *end]
    return Listing(lines, range(len(head), len(head) + len(body)))


def question_lines(question: Question) -> tuple[list[str], list[str]]:
    """Write the lines that name a question's cards, and those that put it to a hand."""
    numbered = list(enumerate(question.conditions, 1))
    kinds = [
        f"kind{number} = {selecting(one.of)}"
        for number, one in numbered
        if not isinstance(one, Pattern)
    ]
    tests = [python_for(one, f"kind{number}", question.size) for number, one in numbered]
    asked, given = tests[: len(question.asked)], tests[len(question.asked) :]
    lines = [line for test in given for line in (f"if not {test}:", "    continue")]
    lines += ["tests = [", *(f"    {test}," for test in asked), "]"]
    return kinds, [
        *lines,
        f"value = 1 if {'any' if question.one_is_enough else 'all'}(tests) else 0",
    ]


def python_for(condition: Condition, kind: str, size: int) -> str:
    if isinstance(condition, PokerName):
        return f"poker_hand(hand).name == {condition.name!r}"
    if isinstance(condition, Split):
        counts = f"Counter(card.{condition.attribute} for card in hand).values()"
        return f"sorted({counts}) == {sorted(condition.counts)}"
    if isinstance(condition, Likeness):
        different = 1 if condition.is_same else size
        return f"len({{card.{condition.attribute} for card in hand}}) == {different}"
    if isinstance(condition, OnDraw):
        return f"hand[{condition.number - 1}] in {kind}"
    sign = {"at least": ">=", "at most": "<="}.get(condition.word, "==")
    return f"sum(card in {kind} for card in hand) {sign} {condition.number}"
