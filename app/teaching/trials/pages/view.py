"""A run of trials, as the values that templates/trials/trials.html shows."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from app.address.deck import DECK_KEYS
from app.address.parameters import SEED, N
from app.address.query import Query
from app.common.forms import fields_as_typed
from app.common.links import link
from app.common.notes import Note, deck_notes, value_notes, with_ranks
from app.domain import Card
from app.table.scoring import MATCHES
from app.teaching.lessons.pages.banner import banner, settings_at, unanswered
from app.teaching.lessons.ready import STEPS
from app.teaching.lessons.script import LessonStep
from app.teaching.listings.highlight import highlighted
from app.teaching.odds.counting import Chance
from app.teaching.odds.english import as_text, in_english
from app.teaching.trials import figures
from app.teaching.trials.address import TRIALS, trials_query
from app.teaching.trials.dealing import trial_seed
from app.teaching.trials.experiment import MAX_TRIALS, Experiment
from app.teaching.trials.layout.chart import chart
from app.teaching.trials.layout.hand import size_latest_hand
from app.teaching.trials.layout.running_share import running
from app.teaching.trials.listing import program
from app.teaching.trials.pages.marks import StepLink, TrialLinks, mark_link, near_misses, reaches
from app.teaching.trials.run import Run, Spread
from app.wording import counted, decimal

MORE_TRIALS = [1, 10, 100, 1000]
MOST_SHOWN = 52  # A longer wait shows only its last cards.


def trials_view(run: Run, notice: str = "") -> dict[str, Any]:
    experiment, query = run.experiment, trials_query(run.experiment, run.seed)
    links, drawn = TrialLinks(query), chart(run)
    hand = run.latest_hand[-MOST_SHOWN:]
    is_hidden = experiment.answer == "hidden"
    question_key = STEPS[experiment.lesson].question_key if experiment.lesson else None
    values = {
        "run": run,
        "experiment": experiment,
        "notice": notice,
        "banner": banner("trials.page", query, changes_for=partial(changes_for_step, experiment)),
        "title": title(experiment),
        "notes": notes(experiment, links),
        "hand": hand,
        "latest": latest_outcome(run),
        "sizing": size_latest_hand(experiment, len(hand)),
        "chart": drawn,
        "beside": figures.beside,
        "marks": [mark_link(run, column, links) for column in drawn.columns],
        "marked": None,
        "seen": spread_cells(run.spread(run.tally), is_exact=False),
        "exact": spread_cells(run.spread(run.ways), is_exact=True),
        "steps": steps(experiment, links),
        "fields": fields_as_typed(
            TRIALS.parameters, {**query, "lesson": unanswered(experiment.lesson)}
        ),
        "links": {
            "permalink": links.to(),
            "question": links.to(trials=None, panel=None),
            "new_deal": links.to(seed=None, revealed=None),
            "start_again": links.to(trials=0, seed=experiment.seed, lesson=question_key),
            "hide_answers": links.to(answer=None if is_hidden else "hidden"),
            "python": links.to(panel=None if experiment.panel == "python" else "python"),
            "figures": links.to(panel=None if experiment.panel == "figures" else "figures"),
            "share": link("trials.share", query),
            "csv": link("trials_api.as_csv", query),
            "as_table": latest_as_table(run, query),
            "to_odds": link_to_odds(query),
        },
    }
    if experiment.has_range:
        chance = run.chance(run.marked)
        values["marked"] = {
            "range": figures.marked_range(experiment),
            "seen": Chance(run.count(run.marked), len(run.kept)),
            "chance": chance,
            "fraction": figures.short_fraction(chance) if chance else "",
            "running": running(run),
            "reaches": near_misses(run, links) or reaches(run, links),
        }
    if experiment.panel == "python" and not experiment.hides_deck:
        values["listing"] = highlighted(*program(experiment, run.seed))
        values["program_file"] = link("trials.program_file", query)
    return values


def latest_outcome(run: Run) -> str:
    if not run.outcomes:
        return ""
    outcome = run.outcomes[-1]
    return "Dropped" if outcome is None else figures.label(run.experiment, outcome)


def spread_cells(spread: Spread | None, is_exact: bool) -> list[str]:
    """Write a mean, a variance and a standard deviation."""
    if not spread:
        return []
    mean = figures.three_figures(spread.mean) if abs(spread.mean) < 1 else decimal(spread.mean, 2)
    variance = figures.three_figures(spread.variance)
    if is_exact:
        mean, variance = (
            figures.beside(spread.mean, mean),
            figures.beside(spread.variance, variance),
        )
    return [mean, variance, figures.three_figures(spread.deviation)]


def changes_for_step(experiment: Experiment, wanted: LessonStep, now: LessonStep) -> Query:
    """Return the changes for another step of a lesson. Trials that the teacher has added stay."""
    changes = dict(settings_at(wanted, now))
    if changes.get("trials", ["0"]) != ["0"]:
        more = int(wanted.settings["trials"][0]) - int(now.settings["trials"][0])
        changes["trials"] = [str(min(max(experiment.trials + more, 0), MAX_TRIALS))]
    return changes


def title(experiment: Experiment) -> str:
    cards, score = counted(experiment.n, "card"), experiment.score
    if experiment.question:
        left = experiment.deck_size if experiment.without and not experiment.hides_deck else None
        return as_text(in_english(experiment.question, left))
    if experiment.until:
        wanted = "one matches" if experiment.n == 1 else f"{experiment.n} match"
        return f"How many cards are dealt until {wanted} “{experiment.event}”?"
    if score is MATCHES:
        if experiment.n == 1:
            return f"Is the card “{experiment.event}”? 1 is yes, 0 is no"
        asks = "What share" if experiment.mean else "How many"
        return f"{asks} of {cards} are “{experiment.event}”?"
    if experiment.mean:
        return f"The mean {score.noun} of {cards}"
    return f"The {score.noun} of {cards}"


def notes(experiment: Experiment, links: TrialLinks) -> list[Note]:
    notes = deck_notes(experiment)
    if experiment.without:
        notes.append(Note(f"Without {some_of(experiment.without)}"))
    if experiment.hides_deck:
        notes = [Note("A mystery deck", reveal_deck=links.to(revealed="deck"))]
    notes += value_notes(experiment.values)
    drawn = "with replacement" if experiment.replace else "without replacement"
    event = experiment.event
    if event and experiment.question:
        return notes + [Note(f"Counted as {words}") for words in event.counted]
    deck = "The same deck" if experiment.without or experiment.mystery else "A full deck"
    notes.append(
        Note(f"{deck} each trial" + (f", {drawn}" if experiment.n > 1 or experiment.until else ""))
    )
    if event and (event.counted or not (experiment.score is MATCHES or experiment.until)):
        notes.append(Note(f"Lit up: {with_ranks(event)}"))
    return notes


def some_of(cards: Sequence[Card]) -> str:
    return " ".join(card.code for card in cards) if len(cards) <= 8 else f"{len(cards)} cards"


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
        *(step(f"add-{more}", f"+{more:,}", more, too_many) for more in MORE_TRIALS),
    ]


def link_to_odds(query: Query) -> str:
    """Link to the odds panel, with this question and deck and no cards dealt."""
    table = {"players": ["Class"], "n": ["0"], "score": ["none"], "panel": ["odds"]}
    if query["without"]:
        table |= {"players": ["Seen"], "hands": list(query["without"])}
    return link("deal.page", table | {key: list(query[key]) for key in DECK_KEYS})


def latest_as_table(run: Run, query: Query) -> str | None:
    """Link to the latest hand as a table, if a table can show it.

    A table cannot put cards back or leave some out. Nor can it take a seed that the trial's
    number has made too long.
    """
    experiment = run.experiment
    seed = trial_seed(run.seed, experiment.trials)
    if experiment.replace or experiment.without or not experiment.trials or len(seed) > SEED.limit:
        return None
    table = {"players": [f"Trial {experiment.trials}"], "n": N.write(len(run.latest_hand))}
    table |= {key: list(query[key]) for key in [*DECK_KEYS, "values"]}
    if experiment.question:
        table["event"] = []
    return link("deal.page", table | {"score": [experiment.score.key], "seed": [seed]})
