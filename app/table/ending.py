"""The result of a game with rounds. No round follows the last one, so its point is added here."""

from app.table.seat import Seat
from app.table.table import Table


def is_last_round(table: Table) -> bool:
    return table.setup.rounds and not table.has_cards_for_a_round()


def final_tallies(table: Table) -> dict[Seat, int]:
    best = table.best() if is_last_round(table) else []
    return {seat: seat.tally + 1 if seat in best else seat.tally for seat in table.seats}


def result(table: Table) -> str:
    """In the last round, say who wins if nothing more is played."""
    if not is_last_round(table):
        return ""
    tallies = final_tallies(table)
    highest = max(tallies.values())
    leaders = [seat.name for seat, tally in tallies.items() if tally == highest]
    if len(leaders) == 1:
        lead = f"{leaders[0]} wins with {highest}."
    elif len(leaders) == 2:
        lead = f"{leaders[0]} and {leaders[1]} are tied on {highest}."
    else:
        lead = f"{len(leaders)} players are tied on {highest}."
    return f"This is the last round. As it stands, {lead}"
