"""The address of a run of trials."""

from collections import Counter
from math import ceil
from typing import Any

from app.address import parameters as p
from app.address.deck import check_deck, check_score, more_decks
from app.address.query import Query
from app.address.refusal import Fix
from app.address.signature import Signature
from app.selection.event import Event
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
        raise p.MEAN.refusal(
            "asks for a mean, but poker hands have names and not numbers.",
            [Fix("Chart the poker hands", {"mean": []})],
        )
    check_sizes(experiment)
    check_range(experiment)
    return experiment


OF_TRIALS = [
    p.HAND_SIZE, p.ONLY, p.MIX, p.DECKS, p.WITHOUT, p.TRIAL_EVENT, p.TRIAL_SCORE, p.REPLACE, p.MEAN,
    p.TRIALS, p.AT_LEAST, p.AT_MOST, p.STYLE, p.COLORS, p.TRIAL_PANEL, p.ANSWER, p.TITLE, p.LESSON,
    p.SEED,
]  # fmt: skip
TRIALS = Signature(OF_TRIALS, checked_experiment)


def set_by_question(event: Event, values: dict[str, Any]) -> dict[str, Any]:
    """Return the values that a question sets, and refuse an address that says otherwise."""
    question = event.question
    if question.given:
        raise p.EVENT.refusal(
            f"is {quoted(event.text)}, but trials cannot take a question with “given”."
        )
    settled = {"n": question.size, "replace": question.replaces, "score": None, "mean": False}
    for parameter in (p.HAND_SIZE, p.REPLACE, p.TRIAL_SCORE, p.MEAN):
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
            raise p.WITHOUT.refusal(reason, use_all)
    if not experiment.deck_size:
        raise p.WITHOUT.refusal("takes out every card of the deck.", use_all)


def check_sizes(experiment: Experiment) -> None:
    n, size, most = experiment.n, experiment.deck_size, experiment.most_trials
    if n > size and not experiment.replace:
        raise p.HAND_SIZE.refusal(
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
        raise p.TRIALS.refusal(
            f"is {experiment.trials:,}, but a deck of {size:,} cards takes {most:,} at most.",
            [Fix(f"Deal {most:,} trials", {"trials": [str(most)]})],
        )


def check_range(experiment: Experiment) -> None:
    unmark = Fix("Mark nothing", {"atleast": [], "atmost": []})
    for parameter, end in [(p.AT_LEAST, experiment.atleast), (p.AT_MOST, experiment.atmost)]:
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
