"""The short program that prints the same tally. What a user typed goes in through `repr`."""

from app.lessons.listing import Listing, imports, new_deck, wanted
from app.trials.experiment import Experiment


def program(experiment: Experiment, seed: str) -> Listing:
    score, n = experiment.score, experiment.n
    *cards, deck = new_deck(experiment)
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
    head += [imports(experiment, ["Deck", "Hand", *score.imports]), "", *cards]
    head += [*wanted(experiment, score), f"seed = {seed!r}", "tally = Counter()"]
    head += [f"for trial in range(1, {experiment.trials} + 1):"]
    divided = f" / {n}" if experiment.mean else ""
    body = [deck, *deal, f"value = {score.python}{divided}", "tally[value] += 1"]
    order = "tally.most_common()" if experiment.is_poker else "sorted(tally.items())"
    end = ["", f"for value, count in {order}:", "    print(value, count)", ""]
    lines = [*head, *(f"    {line}" for line in body), *end]
    return Listing(lines, range(len(head), len(head) + len(body)))
