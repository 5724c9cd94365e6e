"""The address of some groups."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from math import ceil
from typing import Any

from app.address.parameters import COLORS, LESSON, OF_A_TABLE, PLAYERS, SEED, STYLE, TITLE
from app.address.query import Query, write_query
from app.address.refusal import Fix, Refusal
from app.teaching.groups.grouping import MOST_GROUPS, USUAL_SIZE, Grouping
from app.teaching.groups.parameters import (
    ABSENT,
    FROM_TABLE,
    GROUP_COUNT,
    LATE,
    LONGEST_SETUP,
    SIZE,
)
from app.teaching.lessons.signature import LessonSignature
from app.wording import counted

# These belong to one deal or to the class, and not to the way that a table is set.
NOT_CARRIED = {"players", "away", "seed", "move", "at", "revealed", "lesson", "since"}


def check_places(grouping: Grouping) -> None:
    last = len(grouping.players) - 1
    for parameter, places in [(ABSENT, grouping.absent), (LATE, grouping.late)]:
        if places and max(places) > last:
            raise parameter.refusal(f"has {max(places)}, but the players' places are 0 to {last}.")
    if both := set(grouping.absent).intersection(grouping.late):
        raise LATE.refusal(f"has {min(both)}, but that player is absent too.")
    if grouping.absent + grouping.late and grouping.on_time < 2:
        here = "Only one player is" if grouping.on_time else "Nobody is"
        key, when = ("late", "on time") if grouping.late else ("absent", "here")
        raise Refusal(key, f"{here} {when}, and groups need two. Mark fewer as {key}.")


def checked_grouping(**values: Any) -> Grouping:
    """Make a Grouping, or refuse one that leaves someone alone or has too many groups."""
    grouping = Grouping(**values)
    check_places(grouping)
    size, groups, players = grouping.size, grouping.groups, grouping.on_time
    if size and groups:
        raise SIZE.refusal(
            f"is {size} and groups is {groups}, but each decides the other. Give only one.",
            [Fix(f"Make groups of {size}", {"groups": []})],
        )
    most = min(grouping.most_groups, MOST_GROUPS)
    if groups and groups > most:
        why = "the cards tell only 26 apart" if most == MOST_GROUPS else "someone would be alone"
        raise GROUP_COUNT.refusal(
            f"is {groups}, but with {counted(players, 'player')} {why}.",
            [Fix(f"Make {counted(most, 'group')}", {"groups": [str(most)]})] if most else [],
        )
    if grouping.count > MOST_GROUPS:
        least = ceil(players / MOST_GROUPS)
        raise SIZE.refusal(
            f"is {size or USUAL_SIZE}, which makes {grouping.count} groups of {players} players, "
            f"but the cards tell only {MOST_GROUPS} apart.",
            [Fix(f"Make groups of {least}", {"size": [str(least)]})],
        )
    return replace(grouping, size=None) if size == USUAL_SIZE else grouping


GROUPS = LessonSignature(
    [PLAYERS, ABSENT, LATE, SIZE, GROUP_COUNT, STYLE, COLORS, TITLE, LESSON, FROM_TABLE, SEED],
    checked_grouping,
)


def setup_to_carry(query: Query) -> list[str]:
    """Return the value of `table`, with which groups remember how the table was set."""
    kept = {}
    for parameter in OF_A_TABLE:
        texts = query.get(parameter.key)
        if not texts or parameter.key in NOT_CARRIED:
            continue
        with suppress(Refusal):
            # After groups, a table deals one card each unless `n` says otherwise.
            if parameter.key != "n" and parameter.read(texts) == parameter.default:
                continue
        kept[parameter.key] = texts
    setup = write_query(kept)
    return [setup] if 0 < len(setup) <= LONGEST_SETUP else []


def in_groups(names: Sequence[str], absent: Collection[int]) -> Query:
    places = ABSENT.write(sorted(absent)) if absent else []
    return {"players": PLAYERS.write(names), "absent": places}
