"""The page at /trials, with its link to share and its program."""

from flask import Blueprint, Response, render_template

from app.address.query import Query
from app.address.refusal import Refusal
from app.common.downloads import download
from app.common.forms import form_of
from app.common.links import asked, link
from app.common.refusals import takes
from app.common.sharing import share_page
from app.common.turns import keeps_costly_pages, takes_turns_if_costly
from app.table.seeds import fresh_seed
from app.teaching.trials.address import TRIALS, trials_query
from app.teaching.trials.experiment import Experiment
from app.teaching.trials.listing import program
from app.teaching.trials.pages.view import trials_view
from app.teaching.trials.run import Run

blueprint = Blueprint("trials", __name__)

FORM = form_of(TRIALS, "trials/trials_form.html")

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
@takes(TRIALS, FORM, set_aside=without_old_mark)
@takes_turns_if_costly
@keeps_costly_pages
def page(experiment: Experiment) -> str:
    run, notice = Run(experiment, experiment.hides_deck), ""
    marks_all_or_none = run.ways and len(run.marked) in (0, len(run.listed))
    if keeps_its_mark(asked()) and (marks_all_or_none or not experiment.has_range):
        run.unmark()
        notice = DROPPED
    return render_template("trials/trials.html", **trials_view(run, notice))


@blueprint.get("/trials/share")
@takes(TRIALS, FORM)
def share(experiment: Experiment) -> str:
    query = trials_query(experiment, experiment.seed or fresh_seed())
    return share_page(link(".page", query), "these trials")


@blueprint.get("/trials/program")
@takes(TRIALS)
def program_file(experiment: Experiment) -> Response:
    """Give the Python panel's program, as a file to save and run."""
    return download(program(experiment, experiment.seed or fresh_seed()).source, "trials.py")
