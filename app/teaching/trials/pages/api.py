"""Trials as JSON and as CSV."""

import csv
import io
from collections.abc import Iterable
from typing import Any

from flask import Blueprint, Response

from app.common.downloads import download
from app.common.links import link
from app.common.refusals import takes_for_json
from app.common.turns import takes_turns_if_costly
from app.teaching.odds.pages.as_json import readings_json
from app.teaching.trials.address import TRIALS, trials_query
from app.teaching.trials.experiment import Experiment
from app.teaching.trials.run import Run

blueprint = Blueprint("trials_api", __name__)


@blueprint.get("/api/trials")
@takes_for_json(TRIALS, readings_json)
@takes_turns_if_costly
def as_json(experiment: Experiment) -> dict[str, Any]:
    run = Run(experiment)
    exact = run.spread(run.ways)

    def figures(outcomes: Iterable[int]) -> dict[str, Any]:
        chance = run.chance(outcomes)
        return {"count": run.count(outcomes), "exact": None if chance is None else str(chance)}

    return {
        "seed": run.seed,
        "trials": experiment.trials,
        "kept": len(run.kept),
        "mean": str(exact.mean) if exact else None,
        "variance": str(exact.variance) if exact else None,
        "url": link("trials.page", trials_query(experiment, run.seed)),
        "outcomes": [{"value": plain(experiment, one), **figures([one])} for one in run.listed],
        "marked": figures(run.marked) if experiment.has_range else None,
    }


@blueprint.get("/api/trials.csv")
@takes_for_json(TRIALS, readings_json)
@takes_turns_if_costly
def as_csv(experiment: Experiment) -> Response:
    run = Run(experiment)
    values = {outcome: plain(experiment, outcome) for outcome in run.tally}
    codes = [card.code for card in run.deck]
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["trial", "cards", "value"])
    for trial, (positions, outcome) in enumerate(zip(run.dealt, run.outcomes, strict=True), 1):
        cards = " ".join([codes[at] for at in positions])
        writer.writerow([trial, cards, "" if outcome is None else values[outcome]])
    return download(text.getvalue(), "trials.csv", "text/csv")


def plain(experiment: Experiment, outcome: int) -> int | float | str:
    """A value as JSON and a spreadsheet take it."""
    value = experiment.value(outcome)
    return value if isinstance(value, str) else float(value) if experiment.mean else outcome
