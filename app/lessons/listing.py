"""The short program that makes exactly the table on the wall.

Whatever a user typed goes in through `repr`, and never into a comment, so it stays a string.
No card is named, so a face-down card stays a secret.
"""

from typing import NamedTuple

from app.game.setup import Setup
from app.game.table import Table
from app.selection.chosen import WHOLE_DECK

WIDTH = 50  # As much as the panel shows on a line.


class Listing(NamedTuple):
    lines: list[str]
    newest: range  # The lines of the last move, or of the deal.


def listing(table: Table) -> Listing:
    setup = table.setup
    lines = [
        "from cardtable import Deck, Player" + (", select" if setup.only != WHOLE_DECK else "")
    ]
    lines += ["", f"deck = {new_deck(setup)}", f"deck.shuffle({table.seed!r})"]
    lines += new_players(setup.players)
    start = len(lines)
    lines.append(f"deck.deal(players, {setup.n})")
    end = len(lines)
    uses_pile = any(step.uses_pile for step in table.steps)
    if uses_pile:
        lines.append("pile = []")
    if table.steps:
        lines.append("")
    for step in table.steps:
        start = len(lines)
        lines += with_blocks_closed(step.python)
        end = len(lines) - (not lines[-1])
    return Listing(lines + ending(setup, uses_pile)[not lines[-1] :], range(start, end))


def with_blocks_closed(lines: list[str]) -> list[str]:
    """At Python's prompt, only a blank line ends a loop."""
    closed = []
    for line, following in zip(lines, [*lines[1:], ""], strict=True):
        closed += [line, ""] if line.startswith(" ") and not following.startswith(" ") else [line]
    return closed


def ending(setup: Setup, uses_pile: bool) -> list[str]:
    """Print what the wall shows."""
    return [
        "",
        "for player in players:",
        "    print(player.name)",
        "    print(player.hand or 'No Cards')",
        *(f"    {line}" for line in setup.score.python),
        "",
        *["print('Pile', len(pile), *pile[-1:])"] * uses_pile,
        "print('Cards remaining:', deck.count())",
    ]


def new_deck(setup: Setup) -> str:
    times = f" * {setup.decks}" if setup.decks > 1 else ""
    if setup.only != WHOLE_DECK:
        return f"Deck(select({setup.only.text!r}){times})"
    return f"Deck(list(Deck()){times})" if times else "Deck()"


def new_players(names: tuple[str, ...]) -> list[str]:
    line = f"players = [{', '.join(f'Player({name!r})' for name in names)}]"
    if len(line) <= WIDTH:
        return [line]
    rows = [""]
    for name in map(repr, names):
        if rows[-1] and len(f"    {rows[-1]} {name},") > WIDTH:
            rows.append("")
        rows[-1] += f" {name},"
    return [
        "names = [",
        *(f"   {row}" for row in rows),
        "]",
        "players = [Player(name) for name in names]",
    ]
