"""The address of some groups."""

from dataclasses import replace
from math import ceil
from typing import Any

from app.address.parameters import (
    ABSENT,
    COLORS,
    FROM_TABLE,
    GROUP_COUNT,
    LESSON,
    PLAYERS,
    SEED,
    SIZE,
    STYLE,
    TITLE,
)
from app.address.refusal import Fix, Refusal
from app.address.signature import Signature
from app.table.groups import MOST_GROUPS, USUAL_SIZE, Grouping
from app.wording import counted


def check_absent(grouping: Grouping) -> None:
    if not grouping.absent:
        return
    last = len(grouping.players) - 1
    if grouping.absent[-1] > last:
        raise ABSENT.refusal(f"has {grouping.absent[-1]}, but the players' places are 0 to {last}.")
    if len(grouping.present) < 2:
        here = "Only one player is" if grouping.present else "Nobody is"
        raise Refusal("absent", f"{here} here, and groups need two. Mark fewer as absent.")


def checked_grouping(**values: Any) -> Grouping:
    """Make a Grouping, or refuse one that leaves someone alone or has too many groups."""
    grouping = Grouping(**values)
    check_absent(grouping)
    size, groups, players = grouping.size, grouping.groups, len(grouping.present)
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


GROUPS = Signature(
    [PLAYERS, ABSENT, SIZE, GROUP_COUNT, STYLE, COLORS, TITLE, LESSON, FROM_TABLE, SEED],
    checked_grouping,
)
