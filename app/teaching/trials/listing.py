"""The short program that prints the same tally. What a user typed goes in through `repr`."""

from app.selection.question import OnDraw, Pattern, Question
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
    else:
        deal = ["deck.shuffle(f'{seed}/{trial}')", f"hand = Hand(deck[:{n}])"]
    if experiment.question:
        names = ["select"] if experiment.question.selections else []
        kinds, scoring = question_lines(experiment.question)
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
    kinds, tests = [], []
    for number, condition in enumerate(question.asked, 1):
        if isinstance(condition, Pattern):
            different = 1 if condition.is_same else question.size
            tests.append(f"len({{card.{condition.attribute} for card in hand}}) == {different}")
            continue
        kind = f"kind{number}"
        kinds.append(f"{kind} = {selecting(condition.of)}")
        if isinstance(condition, OnDraw):
            tests.append(f"hand[{condition.number - 1}] in {kind}")
        else:
            sign = {"at least": ">=", "at most": "<="}.get(condition.word, "==")
            tests.append(f"sum(card in {kind} for card in hand) {sign} {condition.number}")
    combine = "any" if question.one_is_enough else "all"
    lines = ["tests = [", *(f"    {test}," for test in tests), "]"]
    return kinds, [*lines, f"value = 1 if {combine}(tests) else 0"]
