"""The parameters that only trials take, or that they read in their own way."""

import re
from dataclasses import replace
from fractions import Fraction
from typing import Any

from app.address.card_kinds import CardCodes
from app.address.kinds import Choice, Number, Text, YesOrNo
from app.address.parameters import EVENT
from app.cards.poker import NAMES
from app.selection.patterns import POKER_HANDS, poker_test_in
from app.table.scoring import NO_SCORE, SCORES
from app.teaching.trials.experiment import MAX_HAND, MAX_TRIALS
from app.teaching.trials.figures import in_full
from app.wording import quoted

A_NUMBER = re.compile(r"[-+]?(\d*\.\d+|\d+\.?|\d+/0*[1-9]\d*)", re.ASCII)


class Bound(Text):
    """One end of a range of outcomes."""

    def read_one(self, text: str) -> Any:
        squeezed = re.sub(r" */ *", "/", super().read_one(text))
        if A_NUMBER.fullmatch(squeezed):
            self.check_length(in_full(Fraction(squeezed)), self.limit)  # As our link will have it.
            return Fraction(squeezed)
        if test := poker_test_in(text):
            return POKER_HANDS[test]
        meant = text.replace(",", ".")
        if text.endswith("%") and A_NUMBER.fullmatch(digits := meant.rstrip("% ")):
            meant = in_full(Fraction(digits) / 100)
        raise self.refusal(
            f"must be a number such as 3, 11.5 or 35/3, or a poker hand from {NAMES[0]} to "
            f"{NAMES[-1]}, not {quoted(text)}.",
            [self.use(meant)] if A_NUMBER.fullmatch(meant) else [],
        )

    def write(self, value: Any) -> list[str]:
        return [in_full(value)]


# Trials read four of a table's keys in their own way. A default of None depends on the event.
HAND_SIZE = Number("n", "How many cards", None, low=1, high=MAX_HAND, mistaken_for=["size"])
TRIAL_EVENT = replace(EVENT, label="Cards to count")
TRIAL_SCORE = Choice(
    "score", "Score", None, {score: score.title for score in SCORES if score is not NO_SCORE}
)
TRIAL_PANEL = Choice("panel", None, "none", dict.fromkeys(["none", "python", "figures"], ""))
TRIALS = Number("trials", "Trials", 100, low=0, high=MAX_TRIALS, mistaken_for=["trial", "times"])
REPLACE = YesOrNo(
    "replace",
    "Draw",
    None,
    {False: "Without replacement", True: "With replacement"},
    mistaken_for=["replacement"],
)
MEAN = YesOrNo(
    "mean", "Chart", False, {True: "The mean", False: "The total"}, mistaken_for=["average"]
)
UNTIL = YesOrNo(
    "until", "Deal", False, {False: "That many cards", True: "Until that many match, with no score"}
)
WITHOUT = CardCodes("without", "Cards taken out", (), limit=5000, example="KH 5D")
AT_LEAST = Bound("atleast", "Mark at least", None, limit=90, mistaken_for=["at_least", "min"])
AT_MOST = Bound("atmost", "Mark at most", None, limit=90, mistaken_for=["at_most", "max"])
