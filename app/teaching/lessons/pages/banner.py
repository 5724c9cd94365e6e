"""The words that stand large above the cards: a title, and a lesson's question and answer."""

from collections.abc import Callable
from typing import NamedTuple

from flask import url_for

from app.address.query import Query
from app.common.links import link
from app.table.table import Table
from app.teaching.lessons.at_a_table import (
    Position,
    moved_to,
    moves_of_her_own,
    one_step_back,
    one_step_on,
    position_of,
)
from app.teaching.lessons.ready import SCRIPTS, STEPS
from app.teaching.lessons.script import LessonStep


class Banner(NamedTuple):
    title: str = ""
    step: LessonStep | None = None
    notes: str = ""
    # These are links: to the questions on either side, and to the steps on either side.
    previous: str = ""
    next: str = ""
    back: str = ""
    forward: str = ""
    forward_label: str = ""  # It is empty if the next step is another question.
    is_at_end: bool = False
    has_her_moves: bool = False  # Page Up takes those back before it goes back a step.

    @property
    def is_revealed(self) -> bool:
        return bool(self.step and self.step.is_revealed)


def settings_at(wanted: LessonStep, now: LessonStep) -> Query:
    """Return the parameters that the lesson ever changes, as they are at the wanted step."""
    first, *later = SCRIPTS[now.lesson.key]
    return {
        key: wanted.settings.get(key, [])
        for step in later
        for key, value in step.settings.items()
        if value != first.settings.get(key)
    }


def banner(
    endpoint: str,
    query: Query,
    table: Table | None = None,
    changes_for: Callable[[LessonStep, LessonStep], Query] = settings_at,
) -> Banner:
    """Return the banner of the page that a tidy query makes.

    `changes_for` gives the changes to the query that lead to one step from another.
    """
    title, key = ("".join(query.get(name, [])) for name in ("title", "lesson"))
    if not key:
        return Banner(title)
    step = STEPS[key]
    *script, end = SCRIPTS[step.lesson.key]
    place = len(script) if step is end else script.index(step)

    def link_to(other: LessonStep | None, there: Position | None = None) -> str:
        if not other:
            return ""
        changed = {**query, **changes_for(other, step), "lesson": [other.key]}
        if table:
            changed |= (there or moved_to(other, position_of(table))).query
        return link(endpoint, changed)

    before = script[place - 1] if place > 0 else None
    after = script[place + 1] if place + 1 < len(script) else None
    back = one_step_back(table, before) if table and before else None
    onward = one_step_on(table, after) if table and after else None
    label = ""
    if after and after.number == step.number:
        label = "Answer" if (onward.step if onward else after).is_answered else "Go on"
    return Banner(
        title,
        step,
        notes=url_for("lessons.notes", key=step.lesson.key),
        previous=link_to(STEPS.get(f"{step.lesson.key}.{step.number - 1}")),
        next=link_to(STEPS.get(f"{step.lesson.key}.{step.number + 1}")),
        back=link_to(before, back),
        forward=link_to(after, onward),
        forward_label=label,
        is_at_end=step is end,
        has_her_moves=bool(table and moves_of_her_own(table) > 0),
    )


def unanswered(key: str | None) -> list[str]:
    """Return the value of `lesson` with its answer put away, for a link that would belie it."""
    if not key:
        return []
    step = STEPS[key]
    script = SCRIPTS[step.lesson.key]
    return [script[script.index(step) - 1].key if step.is_answered else key]


def after_a_move(key: str | None) -> list[str]:
    """Return the value of `lesson` for a link that makes a move, or takes one back."""
    if not key:
        return []
    step = STEPS[key]
    *_, last_answer, end = SCRIPTS[step.lesson.key]
    if step is last_answer:
        return [end.key]
    return unanswered(key) if step.is_revealed else [key]
