"""The short program that makes exactly the table on the wall.

Whatever a user typed goes in through `repr`, and never into a comment, so it stays a string.
No card is named but those that the teacher stacked, so a face-down card stays a secret.
"""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from app.domain import Card
from app.selection.chosen import WHOLE_DECK, Selection
from app.table.scoring import OwnValues, Score
from app.table.setup import DeckSetup, Setup
from app.table.table import Table

WIDTH = 50  # As much as the panel shows on a line.


class Listing(NamedTuple):
    lines: list[str]
    newest: range  # The lines of the last move, or of the deal.

    @property
    def source(self) -> str:
        return "\n".join(self.lines) + "\n"


def listing(table: Table) -> Listing:
    setup = table.setup
    names = ["Deck", "Player", *setup.score.imports]
    if setup.is_stacked:
        names.append("Card")
    lines = [imports(setup, names), "", *new_deck(setup)]
    shuffle = f"deck.shuffle({table.seed!r})"
    if setup.is_stacked:
        lines += with_blocks_closed([*new_players(setup.players), *named_cards(setup), shuffle])
    else:
        lines += [shuffle, *new_players(setup.players)]
    newest = add_lines(lines, dealing(setup))
    uses_pile = any(move.uses_pile for move in table.moves_made)
    if uses_pile:
        lines.append("pile = []")
    if setup.rounds:
        lines.append("tally = [0] * len(players)")
    if table.moves_made and lines[-1]:
        lines.append("")
    for move in table.moves_made:
        newest = add_lines(lines, move.python)
    if lines[-1]:
        lines.append("")
    return Listing(lines + ending(setup, uses_pile), newest)


def add_lines(lines: list[str], more: list[str]) -> range:
    """Add the lines of the deal or of a move, and return their numbers."""
    start = len(lines)
    lines += with_blocks_closed(more)
    if lines[-1] == "":
        return range(start, len(lines) - 1)
    return range(start, len(lines))


def with_blocks_closed(lines: list[str]) -> list[str]:
    """Put a blank line after each loop, since Python's prompt needs one to end it."""
    closed = []
    for line, following in zip(lines, [*lines[1:], ""], strict=True):
        closed += [line, ""] if line.startswith(" ") and not following.startswith(" ") else [line]
    return closed


def ending(setup: Setup, uses_pile: bool) -> list[str]:
    """Write the lines that print what the wall shows."""
    lines = [
        *wanted(setup, setup.score),
        "for player in players:",
        "    hand = player.hand",
        "    print(player.name)",
        "    print(hand or 'No Cards')",
        *(f"    {line}" for line in setup.score.printing()),
        "",
    ]
    if setup.rounds:
        lines.append("print('Tally', *tally)")
    if uses_pile:
        lines.append("print('Pile', len(pile), *pile[-1:])")
    lines.append("print('Cards remaining:', deck.count())")
    return lines


def imports(setup: DeckSetup, names: list[str]) -> str:
    selects = ["select"] if setup.mix or setup.only != WHOLE_DECK else []
    return f"from cardtable import {', '.join(sorted({*names, *selects}))}"


def wanted(setup: DeckSetup, score: Score) -> list[str]:
    """Write the lines that name the cards which a score counts."""
    if isinstance(score, OwnValues):
        rest, parts = score.values.rest, score.values.parts
        named = [f"worth |= dict.fromkeys({selecting(of)}, {worth})" for worth, of in parts]
        return [f"worth = dict.fromkeys(Deck(), {rest})", *named]
    if not (score.needs_event and setup.event):
        return []
    return [f"wanted = {selecting(setup.event.question.selections[0])}"]


def selecting(selection: Selection) -> str:
    """Write Python for some cards. `select` would refuse words that match none."""
    return f"select({selection.text!r})" if selection.cards else "[]"


def new_deck(setup: DeckSetup) -> list[str]:
    times = f" * {setup.decks}" if setup.decks > 1 else ""
    if setup.mix:
        lines = ["cards = []"]
        for size, selection in setup.mix.parts:
            rounds, cards = ceil(size / len(selection.cards)), f"select({selection.text!r})"
            lines.append(f"cards += {f'({cards} * {rounds})' if rounds > 1 else cards}[:{size}]")
        return [*lines, f"deck = Deck(cards{times})"]
    if setup.only != WHOLE_DECK:
        return [f"deck = Deck(select({setup.only.text!r}){times})"]
    return [f"deck = Deck(list(Deck()){times})" if times else "deck = Deck()"]


def named_cards(setup: Setup) -> list[str]:
    """Write the lines that take the chosen cards out of the deck."""

    def each(cards: Sequence[Card], does: str) -> list[str]:
        codes = " ".join(card.code for card in cards)
        loop = [f"for code in {codes!r}.split():", "    card = deck.remove(Card.parse(code))"]
        return [*loop, f"    {does}(card)"] if cards else []

    lines = []
    for seat, hand in enumerate(setup.hands):
        lines += each(hand, f"players[{seat}].give_card")
    if setup.top:
        lines += ["top = []", *each(setup.top, "top.append")]
    return lines


def dealing(setup: Setup) -> list[str]:
    lines = []
    if not setup.hands:
        lines.append(f"deck.deal(players, {setup.n})")
    elif setup.dealt_to:
        lines += ["rest = [p for p in players if not p.hand]", f"deck.deal(rest, {setup.n})"]
    if setup.top:
        lines += ["for card in reversed(top):", "    deck.put_on_top(card)"]
    if setup.sorted != "no":
        lines += ["for player in players:", f"    player.hand.sort(by={setup.sorted!r})"]
    return lines or ["# Every hand was chosen, so none is dealt."]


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
