"""A lesson at a table, where the teacher makes moves of her own among those of its script.

The address has `since`, which is how many moves had been made when the question opened. It is left
out while that is just the number that the script has made.
"""

from collections import Counter
from typing import NamedTuple

from app.address.query import Query
from app.table.moves import read_move
from app.table.table import Table
from app.teaching.lessons.ready import SCRIPTS, STEPS
from app.teaching.lessons.script import LessonStep


class Position(NamedTuple):
    step: LessonStep
    moves: list[str]
    since: int

    @property
    def query(self) -> Query:
        is_usual = self.since == len(STEPS[self.step.question_key].moves)
        since = [] if is_usual else [str(self.since)]
        return {"lesson": [self.step.key], "move": self.moves, "at": [], "since": since}


def position_of(table: Table) -> Position:
    setup = table.setup
    step, text = STEPS[setup.lesson or ""], setup.since or ""
    is_given = text.isdecimal() and len(text) < 5
    since = int(text) if is_given else len(STEPS[step.question_key].moves)
    return Position(step, list(setup.made), min(since, len(setup.made)))


def moved_to(step: LessonStep, now: Position) -> Position:
    """Go to a step with the table as it is, unless the lesson's figures need the script's."""
    if step.lesson.has_own_table:
        return Position(step, step.moves, len(STEPS[step.question_key].moves))
    is_same_question = step.number == now.step.number
    return Position(step, now.moves, now.since if is_same_question else len(now.moves))


def one_step_on(table: Table, after: LessonStep) -> Position:
    """Make the question's next move that nobody has made. `after` is next in the script."""
    now = position_of(table)
    opening, answer = (STEPS[now.step.question_key + end] for end in ("", ".answer"))
    scripted, made = answer.moves[len(opening.moves) :], now.moves[now.since :]
    if after.number != now.step.number or not scripted:
        return moved_to(after, now)
    left = list((Counter(scripted) - Counter(made)).elements())
    has_made_others = len(left) + len(made) > len(scripted)
    if has_made_others or not left or read_move(left[0]).why_not_offered(table):
        return moved_to(answer, now)
    step = STEPS[f"{opening.key}.{len(made) + 1}"]
    return Position(step, [*now.moves, left[0]], now.since)


def one_step_back(table: Table, before: LessonStep) -> Position:
    """Go back as the script would. The page knows better, if it saw the steps being made."""
    now = position_of(table)
    was_a_move = len(before.moves) < len(now.step.moves) and now.moves[-1:] == now.step.moves[-1:]
    return moved_to(before, now._replace(moves=now.moves[:-1]) if was_a_move else now)


def moves_of_her_own(table: Table) -> int:
    """Count the question's moves that are more than its script has made by this step."""
    step, moves, since = position_of(table)
    return len(moves) - since - (len(step.moves) - len(STEPS[step.question_key].moves))


def on_a_new_deal(table: Table) -> Query:
    """Open the question again. But a new game of rounds starts the lesson, or else follows it."""
    step = STEPS[table.setup.lesson or ""]
    first, *_, last_answer, end = SCRIPTS[step.lesson.key]
    if not table.setup.rounds:
        return Position(STEPS[step.question_key], [], 0).query
    return Position(end if step in (last_answer, end) else first, [], 0).query
