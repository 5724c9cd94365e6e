"""How a game with rounds ends. No round follows the last one, so its point is added here."""

from app.table.offers import next_to_draw
from app.table.seat import Seat
from app.table.table import Table


def is_over(table: Table) -> bool:
    """Tell whether the last round has been decided, by the best hand or by a click on a star."""
    if not table.setup.rounds or table.has_cards_for_a_round():
        return False
    if not table.setup.best:
        return table.latest_round_scored == table.round
    return not table.face_down() and not next_to_draw(table)


def final_tallies(table: Table) -> dict[Seat, int]:
    best = table.best() if is_over(table) else []
    return {seat: seat.tally + 1 if seat in best else seat.tally for seat in table.seats}


def result(table: Table) -> str:
    """Name the winner or, while the last round is being played, the leader."""
    if not table.setup.rounds or table.has_cards_for_a_round():
        return ""
    tallies = final_tallies(table)
    highest = max(tallies.values())
    leaders = [seat.name for seat, tally in tallies.items() if tally == highest]
    if len(leaders) == 1:
        lead = f"{leaders[0]} {'wins' if is_over(table) else 'leads'} with {highest}."
    elif len(leaders) == 2:
        lead = f"{leaders[0]} and {leaders[1]} are tied on {highest}."
    else:
        lead = f"{len(leaders)} players are tied on {highest}."
    return f"The game is over. {lead}" if is_over(table) else f"This is the last round. {lead}"
