"""The Python panel's program, as a file to save and run."""

from flask import Blueprint, Response

from app.address.table import TABLE
from app.address.trials import TRIALS
from app.game.seeds import fresh_seed
from app.game.setup import Setup
from app.lessons.listing import Listing, listing
from app.trials.experiment import Experiment
from app.trials.program import program
from app.web.pages.deal_json import played_table
from app.web.refusals import takes

blueprint = Blueprint("programs", __name__)


def as_file(code: Listing, name: str) -> Response:
    headers = {"Content-Disposition": f"attachment; filename={name}"}
    return Response("\n".join(code.lines) + "\n", mimetype="text/x-python", headers=headers)


@blueprint.get("/deal/program")
@takes(TABLE)
def of_table(setup: Setup) -> Response:
    return as_file(listing(played_table(setup)), "table.py")


@blueprint.get("/trials/program")
@takes(TRIALS)
def of_trials(experiment: Experiment) -> Response:
    return as_file(program(experiment, experiment.seed or fresh_seed()), "trials.py")
