"""The replay of a ready program, and its source to save."""

from typing import NamedTuple

from flask import Blueprint, Response, render_template

from app.address.kinds import Choice
from app.address.parameters import SEED
from app.address.signature import Signature
from app.replay.page import replay_values
from app.replay.ready import PROGRAMS, path_of, run_ready_program
from app.table.seeds import fresh_seed
from app.web.downloads import download
from app.web.links import link
from app.web.refusals import takes

blueprint = Blueprint("watch", __name__)


class Wanted(NamedTuple):
    program: str
    seed: str | None


WATCH = Signature([Choice("program", None, "dealing", PROGRAMS), SEED], Wanted)


@blueprint.get("/watch")
@takes(WATCH)
def page(wanted: Wanted) -> str:
    name, seed = wanted.program, wanted.seed or fresh_seed()
    return render_template(
        "pages/watch.html",
        name=name,
        title=PROGRAMS[name],
        permalink=link(".page", {"program": [name], "seed": [seed]}),
        **replay_values(run_ready_program(name, seed)),
    )


@blueprint.get("/watch/source")
@takes(WATCH)
def source(wanted: Wanted) -> Response:
    return download(path_of(wanted.program).read_text(encoding="utf-8"), f"{wanted.program}.py")
