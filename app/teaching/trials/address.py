"""The address of a run of trials."""

from collections import Counter
from math import ceil, comb, gcd
from typing import Any

from app.address.deck import check_countable, check_deck, check_score, more_decks, score_with
from app.address.parameters import (
    ANSWER,
    COLORS,
    DECKS,
    LESSON,
    MIX,
    MYSTERY,
    ONLY,
    REVEALED,
    SEED,
    STYLE,
    TITLE,
    VALUES,
)
from app.address.query import Query
from app.address.refusal import Fix
from app.selection.event import Event
from app.table.scoring import NO_SCORE, POINTS
from app.teaching.lessons.signature import LessonSignature
from app.teaching.trials import parameters as own
from app.teaching.trials.experiment import USUAL_HAND, Experiment, usual_score
from app.teaching.trials.figures import in_full
from app.wording import counted, quoted

MOST_TOTALS = 10_001
MOST_COUNTING = 13 * 40**2 * 481  # That of the points of 40 cards, which have 481 totals.


def checked_experiment(**values: Any) -> Experiment:
    event = values["event"]
    if values["until"]:
        values |= set_by_until(event, values)
    elif event and event.is_strict:
        values |= set_by_question(event, values)
    values["n"] = values["n"] or USUAL_HAND
    values["replace"] = bool(values["replace"])
    usual = POINTS if values["values"] else usual_score(event)
    values["score"] = score_with(values["values"], values["score"] or usual)
    experiment = Experiment(**values)
    check_deck(experiment)
    check_without(experiment)
    check_score(experiment.score, experiment.event)
    if experiment.mean and experiment.is_poker:
        raise own.MEAN.refusal(
            "asks for a mean, but poker hands have names and not numbers.",
            [Fix("Chart the poker hands", {"mean": []})],
        )
    check_until(experiment)
    check_sizes(experiment)
    check_totals(experiment)
    check_range(experiment)
    return experiment


OF_TRIALS = [
    own.HAND_SIZE, ONLY, MIX, DECKS, own.WITHOUT, own.TRIAL_EVENT, own.UNTIL, own.TRIAL_SCORE,
    VALUES, own.REPLACE, own.MEAN, own.TRIALS, own.AT_LEAST, own.AT_MOST, STYLE, COLORS,
    own.TRIAL_PANEL, ANSWER, MYSTERY, REVEALED, TITLE, LESSON, SEED,
]  # fmt: skip


class TrialsSignature(LessonSignature[Experiment]):
    def read(self, query: Query) -> Experiment:
        """The form always sends a score, even beside its choice that says 'with no score'."""
        has_no_score = "from_form" in query and list(query.get("until", [])) == ["yes"]
        return super().read({**query, "score": []} if has_no_score else query)


TRIALS = TrialsSignature(OF_TRIALS, checked_experiment)


def set_by_question(event: Event, values: dict[str, Any]) -> dict[str, Any]:
    """Return the values that a question sets, and refuse an address that says otherwise."""
    question = event.question
    settled = {"n": question.size, "replace": question.replaces, "mean": False}
    for parameter in (own.HAND_SIZE, own.REPLACE, own.TRIAL_SCORE, VALUES, own.MEAN):
        value = values[parameter.key]
        if value not in (None, settled.get(parameter.key)):
            raise parameter.refusal(
                f"is {parameter.write(value)[0]}, but the question {quoted(event.text)} says "
                "itself what is drawn, and each trial is just a yes or a no."
            )
    return settled


def set_by_until(event: Event | None, values: dict[str, Any]) -> dict[str, Any]:
    if not event:
        raise own.UNTIL.refusal(
            "needs an event: the cards to wait for, such as aces.",
            [Fix("Wait for an ace", {"event": ["aces"]})],
        )
    check_countable(event)
    for parameter in (own.REPLACE, own.MEAN, own.TRIAL_SCORE, VALUES):
        if values[parameter.key]:
            raise parameter.refusal(
                "does not go with dealing until some cards match. Such a trial draws without "
                "replacement, and only counts its cards.",
                [
                    Fix("Deal until they match", {parameter.key: []}),
                    Fix("Deal a hand of one size", {"until": []}),
                ],
            )
    return {"n": values["n"] or 1, "score": NO_SCORE}


def check_until(experiment: Experiment) -> None:
    if experiment.until and (matching := experiment.matching_cards) < experiment.n:
        raise own.UNTIL.refusal(
            f"waits for {counted(experiment.n, 'card')} to match {quoted(str(experiment.event))}, "
            f"but the deck has {matching}.",
            [Fix(f"Wait for {matching}", {"n": [str(matching)]})] if matching else [],
        )


def check_totals(experiment: Experiment) -> None:
    if not experiment.values:
        return
    n, worths = experiment.n, {experiment.values.by_card[card] for card in experiment.one_deck}
    step = gcd(*(worth - min(worths) for worth in worths)) or 1
    totals = n * (max(worths) - min(worths)) // step + 1
    counting = len(worths) * n**2 * min(totals, comb(n + len(worths) - 1, n))
    if totals > MOST_TOTALS or counting > MOST_COUNTING:
        raise VALUES.refusal(
            f"gives {n} cards up to {totals:,} totals, which is too many to count. Deal fewer "
            "cards, or use smaller or rounder values.",
            [Fix("Deal one card", {"n": ["1"]})],
        )


def check_without(experiment: Experiment) -> None:
    use_all = [Fix("Take no cards out", {"without": []})]
    for card, count in Counter(experiment.without).items():
        copies = experiment.one_deck.count(card) * experiment.decks
        if count > copies:
            reason = f"has {card.code} {counted(count, 'time')}, but the deck has {copies}."
            raise own.WITHOUT.refusal(reason, use_all)
    if not experiment.deck_size:
        raise own.WITHOUT.refusal("takes out every card of the deck.", use_all)


def check_sizes(experiment: Experiment) -> None:
    n, size, most = experiment.n, experiment.deck_size, experiment.most_trials
    if n > size and not experiment.replace:
        raise own.HAND_SIZE.refusal(
            f"is {n}, but the deck has {counted(size, 'card')}.",
            [
                Fix("Put each card back", {"replace": ["yes"]}),
                *more_decks(
                    experiment, ceil((n + len(experiment.without)) / len(experiment.one_deck))
                ),
                Fix(f"Deal {size}", {"n": [str(size)]}),
            ],
        )
    if experiment.trials > most:
        raise own.TRIALS.refusal(
            f"is {experiment.trials:,}, but a deck of {size:,} cards takes {most:,} at most.",
            [Fix(f"Deal {most:,} trials", {"trials": [str(most)]})],
        )


def check_range(experiment: Experiment) -> None:
    unmark = Fix("Mark nothing", {"atleast": [], "atmost": []})
    for parameter, end in [(own.AT_LEAST, experiment.atleast), (own.AT_MOST, experiment.atmost)]:
        if end is not None and isinstance(end, str) != experiment.is_poker:
            kind = "poker hands, such as Pair" if experiment.is_poker else "numbers"
            reason = f"is {quoted(in_full(end))}, but these outcomes are {kind}."
            raise parameter.refusal(reason, [unmark])


def trials_query(experiment: Experiment, seed: str) -> Query:
    """The query that deals these very trials, even if their seed was a fresh one."""
    query = TRIALS.write(experiment) | {"seed": [seed]}
    if experiment.score is usual_score(experiment.event) or experiment.until or experiment.values:
        query["score"] = []
    if experiment.question or experiment.n == (1 if experiment.until else USUAL_HAND):
        query["n"] = []
    if experiment.question or not experiment.replace:
        query["replace"] = []
    return query
