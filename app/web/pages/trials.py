"""Trials: as a page, as JSON and as CSV."""

import csv
import io
from collections.abc import Iterable
from typing import Any

from flask import Blueprint, Response, render_template

from app.address.query import Query
from app.address.refusal import Refusal
from app.address.trials import TRIALS, trials_query
from app.game.seeds import fresh_seed
from app.trials.experiment import Experiment
from app.trials.run import Run
from app.web.links import asked, link
from app.web.pages.deal_json import readings_json
from app.web.pages.trials_view import trials_view
from app.web.refusals import takes
from app.web.sharing import share_page

blueprint = Blueprint("trials", __name__)

FORM = "parts/trials_form.html"

DROPPED = "The old mark does not fit these trials, so it was dropped."


def keeps_its_mark(query: Query) -> bool:
    """Tell whether this is the Change form, sent with the mark as it was filled in."""
    bounds = [query.get(key, []) for key in ("atleast", "atmost")]
    return any(bounds) and bounds == [query.get(key, []) for key in ("was_atleast", "was_atmost")]


def without_old_mark(refusal: Refusal, query: Query) -> Query:
    """Drop a mark of the wrong kind, such as a number when the score has become poker."""
    if refusal.parameter in ("atleast", "atmost") and keeps_its_mark(query):
        return {"atleast": [], "atmost": []}
    return {}


@blueprint.get("/trials")
@takes(TRIALS, form=FORM, set_aside=without_old_mark)
def page(experiment: Experiment) -> str:
    run, notice = Run(experiment), ""
    marks_all_or_none = run.ways and len(run.marked) in (0, len(run.listed))
    if keeps_its_mark(asked()) and (marks_all_or_none or not experiment.has_range):
        run.unmark()
        notice = DROPPED
    return render_template("pages/trials.html", **trials_view(run, notice))


@blueprint.get("/trials/share")
@takes(TRIALS, form=FORM)
def share(experiment: Experiment) -> str:
    query = trials_query(experiment, experiment.seed or fresh_seed())
    return share_page(link(".page", query), "these trials")


def refused_readings(refusal: Refusal, _: Query) -> dict[str, Any]:
    return {"readings": readings_json(refusal.readings, None)} if refusal.readings else {}


@blueprint.get("/api/trials")
@takes(TRIALS, more_json=refused_readings)
def as_json(experiment: Experiment) -> dict[str, Any]:
    run = Run(experiment)

    def figures(outcomes: Iterable[int]) -> dict[str, Any]:
        chance = run.chance(outcomes)
        return {"count": run.count(outcomes), "exact": None if chance is None else str(chance)}

    return {
        "seed": run.seed,
        "trials": experiment.trials,
        "url": link(".page", trials_query(experiment, run.seed)),
        "outcomes": [{"value": plain(experiment, one), **figures([one])} for one in run.listed],
        "marked": figures(run.marked) if experiment.has_range else None,
    }


@blueprint.get("/api/trials.csv")
@takes(TRIALS, more_json=refused_readings)
def as_csv(experiment: Experiment) -> Response:
    run, codes = Run(experiment), [card.code for card in experiment.new_deck()]
    values = {outcome: plain(experiment, outcome) for outcome in run.tally}
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["trial", "cards", "value"])
    for trial, (hand, outcome) in enumerate(zip(run.hands, run.outcomes, strict=True), 1):
        writer.writerow([trial, " ".join([codes[position] for position in hand]), values[outcome]])
    headers = {"Content-Disposition": "attachment; filename=trials.csv"}
    return Response(text.getvalue(), mimetype="text/csv", headers=headers)


def plain(experiment: Experiment, outcome: int) -> int | float | str:
    """A value as JSON and a spreadsheet take it."""
    value = experiment.value(outcome)
    return value if isinstance(value, str) else float(value) if experiment.mean else outcome
