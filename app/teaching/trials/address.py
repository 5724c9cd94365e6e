"""The address of a run of trials."""

from collections import Counter
from math import ceil
from typing import Any

from app.address.deck import check_deck, check_score, more_decks
from app.address.parameters import (
    ANSWER,
    COLORS,
    DECKS,
    EVENT,
    LESSON,
    MIX,
    ONLY,
    SEED,
    STYLE,
    TITLE,
)
from app.address.query import Query
from app.address.refusal import Fix
from app.selection.event import Event
from app.teaching.lessons.signature import LessonSignature
from app.teaching.trials import parameters as own
from app.teaching.trials.experiment import USUAL_HAND, Experiment, usual_score
from app.teaching.trials.figures import in_full
from app.wording import counted, quoted


def checked_experiment(**values: Any) -> Experiment:
    event = values["event"]
    if event and event.is_strict:
        values |= set_by_question(event, values)
    values["n"] = values["n"] or USUAL_HAND
    values["replace"] = bool(values["replace"])
    values["score"] = values["score"] or usual_score(event)
    experiment = Experiment(**values)
    check_deck(experiment)
    check_without(experiment)
    check_score(experiment.score, experiment.event)
    if experiment.mean and experiment.is_poker:
        raise own.MEAN.refusal(
            "asks for a mean, but poker hands have names and not numbers.",
            [Fix("Chart the poker hands", {"mean": []})],
        )
    check_sizes(experiment)
    check_range(experiment)
    return experiment


OF_TRIALS = [
    own.HAND_SIZE, ONLY, MIX, DECKS, own.WITHOUT, own.TRIAL_EVENT, own.TRIAL_SCORE, own.REPLACE,
    own.MEAN, own.TRIALS, own.AT_LEAST, own.AT_MOST, STYLE, COLORS, own.TRIAL_PANEL, ANSWER, TITLE,
    LESSON, SEED,
]  # fmt: skip
TRIALS = LessonSignature(OF_TRIALS, checked_experiment)


def set_by_question(event: Event, values: dict[str, Any]) -> dict[str, Any]:
    """Return the values that a question sets, and refuse an address that says otherwise."""
    question = event.question
    if question.given:
        raise EVENT.refusal(
            f"is {quoted(event.text)}, but trials cannot take a question with “given”."
        )
    settled = {"n": question.size, "replace": question.replaces, "score": None, "mean": False}
    for parameter in (own.HAND_SIZE, own.REPLACE, own.TRIAL_SCORE, own.MEAN):
        value = values[parameter.key]
        if value not in (None, settled[parameter.key]):
            raise parameter.refusal(
                f"is {parameter.write(value)[0]}, but the question {quoted(event.text)} says "
                "itself what is drawn, and each trial is just a yes or a no."
            )
    return settled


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
    if experiment.score is usual_score(experiment.event):
        query["score"] = []
    if experiment.question or experiment.n == USUAL_HAND:
        query["n"] = []
    if experiment.question or not experiment.replace:
        query["replace"] = []
    return query
