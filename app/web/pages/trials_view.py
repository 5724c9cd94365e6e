"""A run of trials, as the values that templates/pages/trials.html shows."""

from typing import Any, NamedTuple

from flask import url_for

from app.address.deck import DECK_KEYS
from app.address.parameters import SEED, N
from app.address.query import Query
from app.address.trials import TRIALS, trials_query
from app.game.scoring import MATCHES
from app.layout.chart import ChartColumn, chart
from app.layout.running import running
from app.layout.sizes import size_latest_hand
from app.lessons.highlight import highlighted
from app.lessons.odds import Chance
from app.trials import figures
from app.trials.dealing import trial_seeds
from app.trials.experiment import Experiment, Value
from app.trials.program import program
from app.trials.run import Run
from app.web.form import fields_as_typed
from app.web.links import link, with_query
from app.web.notes import Note, deck_notes, with_ranks
from app.wording import counted

STEPS = [1, 10, 100, 1000]


class StepLink(NamedTuple):
    """A link to these trials with something changed; or else why there is none."""

    id: str
    label: str
    link: str | None
    why_not: str = ""
    is_current: bool = False


class TrialLinks:
    def __init__(self, query: Query) -> None:
        self.path, self.query = url_for("trials.page"), query

    def to(self, **changes: object) -> str:
        """Return the link with some keys changed. A value of None drops its key."""
        texts = {key: [] if value is None else [str(value)] for key, value in changes.items()}
        return with_query(self.path, {**self.query, **texts})

    def marking(self, low: Value | None, high: Value | None) -> str:
        atleast, atmost = (None if end is None else figures.in_full(end) for end in (low, high))
        return self.to(atleast=atleast, atmost=atmost)


def trials_view(run: Run) -> dict[str, Any]:
    experiment, query = run.experiment, trials_query(run.experiment, run.seed)
    links, drawn = TrialLinks(query), chart(run)
    is_hidden = experiment.answer == "hidden"
    values = {
        "run": run,
        "experiment": experiment,
        "figures": figures,
        "title": title(experiment),
        "notes": notes(experiment),
        "hand": run.latest_hand(),
        "latest": figures.written(experiment.value(run.outcomes[-1])) if run.outcomes else None,
        "sizing": size_latest_hand(experiment),
        "chart": drawn,
        "marks": [mark_link(run, column, links) for column in drawn.columns],
        "marked": None,
        "seen": run.spread(run.tally),
        "exact": run.spread(run.ways),
        "steps": steps(experiment, links),
        "fields": fields_as_typed(TRIALS.parameters, query),
        "links": {
            "permalink": links.to(),
            "question": links.to(trials=None, panel=None),
            "new_deal": links.to(seed=None),
            "start_again": links.to(trials=0, seed=experiment.seed),
            "hide_answers": links.to(answer=None if is_hidden else "hidden"),
            "python": links.to(panel=None if experiment.panel == "python" else "python"),
            "figures": links.to(panel=None if experiment.panel == "figures" else "figures"),
            "share": link("trials.share", query),
            "csv": link("trials.as_csv", query),
            "as_table": latest_as_table(run, query),
        },
    }
    if experiment.has_range:
        values["marked"] = {
            "range": figures.marked_range(experiment),
            "seen": Chance(run.count(run.marked), experiment.trials),
            "chance": run.chance(run.marked),
            "running": running(run),
            "reaches": reaches(experiment, links),
        }
    if experiment.panel == "python":
        values["listing"] = highlighted(*program(experiment, run.seed))
    return values


def title(experiment: Experiment) -> str:
    cards, score = counted(experiment.n, "card"), experiment.score
    if score is MATCHES:
        if experiment.n == 1:
            return f"Is the card “{experiment.event}”? 1 is yes, 0 is no"
        asks = "What share" if experiment.mean else "How many"
        return f"{asks} of {cards} are “{experiment.event}”?"
    if experiment.mean:
        return f"The mean {score.noun} of {cards}"
    return f"The {score.noun} of {cards}"


def notes(experiment: Experiment) -> list[Note]:
    notes = deck_notes(experiment, lambda _: None)
    drawn = "with replacement" if experiment.replace else "without replacement"
    notes.append(Note("A full deck each trial" + (f", {drawn}" if experiment.n > 1 else "")))
    event = experiment.event
    if event and (event.counted or experiment.score is not MATCHES):
        notes.append(Note(f"Lit up: {with_ranks(event)}"))
    return notes


def steps(experiment: Experiment, links: TrialLinks) -> list[StepLink]:
    trials, most = experiment.trials, experiment.most_trials

    def step(name: str, label: str, more: int, why_not: str) -> StepLink:
        is_possible = 0 <= trials + more <= most
        return StepLink(
            name, label, links.to(trials=trials + more) if is_possible else None, why_not
        )

    too_many = f"That would pass {most:,} trials, the most for this deck."
    return [
        step("undo", "−1", -1, "There is no trial to take back."),
        *(step(f"add-{more}", f"+{more:,}", more, too_many) for more in STEPS),
    ]


def mark_link(run: Run, column: ChartColumn, links: TrialLinks) -> str:
    """Return a link that marks a column or, if it is marked, its thinner tail."""
    experiment, first, last = run.experiment, column.outcomes[0], column.outcomes[-1]
    low, high = experiment.value(first), experiment.value(last)
    if (experiment.atleast, experiment.atmost) != (low, high):
        return links.marking(low, high)
    counts = run.ways or run.tally
    below = sum(count for outcome, count in counts.items() if outcome < first)
    above = sum(count for outcome, count in counts.items() if outcome > last)
    goes_down = not above or (0 < below < above)
    return links.marking(None, high) if goes_down else links.marking(low, None)


def reaches(experiment: Experiment, links: TrialLinks) -> list[StepLink]:
    """The ways to widen what is marked, or narrow it."""
    now = experiment.atleast, experiment.atmost
    ends = [end for end in now if end is not None]
    low, high = ends[0], ends[-1]
    more, less = figures.directions(experiment)
    options = {
        "at-most": (f"or {less}", (None, high)),
        "just": ("only", (low, high)),
        "at-least": (f"or {more}", (low, None)),
        "unmark": ("Clear", (None, None)),
    }
    return [
        StepLink(name, label, links.marking(*range_), is_current=range_ == now)
        for name, (label, range_) in options.items()
    ]


def latest_as_table(run: Run, query: Query) -> str | None:
    """Link to the latest hand as a table, if a table can show it.

    A table cannot put cards back, nor take a seed that the trial's number has made too long.
    """
    experiment = run.experiment
    (seed,) = trial_seeds(run.seed, [experiment.trials])
    if experiment.replace or not experiment.trials or len(seed) > SEED.limit:
        return None
    table = {"players": [f"Trial {experiment.trials}"], "n": N.write(experiment.n)}
    table |= {key: list(query[key]) for key in DECK_KEYS}
    return link("deal.page", table | {"score": [experiment.score.key], "seed": [seed]})
