"""The moves of a game with rounds."""

from app.table.move import SeatMove, TableMove
from app.table.setup import Setup
from app.table.table import MadeMove, Table
from app.wording import counted

MOST_SEAT_ROUNDS = 2000
MOST_CARDS_DEALT = 10_000
NEEDS_ROUNDS = "it needs rounds=yes"


class Point(SeatMove):
    spelling = "point.{seat}"
    label = "Point"

    def obstacle(self, table: Table) -> str | None:
        return super().obstacle(table) if table.setup.rounds else NEEDS_ROUNDS

    def effect(self, table: Table) -> MadeMove:
        seat = table.seats[self.seat]
        seat.tally += 1
        said = f"{seat.name} has {counted(seat.tally, 'point')}."
        return MadeMove(said, [f"tally[{self.seat}] += 1"])


class NextRound(TableMove):
    spelling = "round"
    label = "Next round"
    name = "next-round"

    def obstacle(self, table: Table) -> str | None:
        hands = table.round * len(table.seats)  # That rounds will have dealt, with this one.
        if not table.setup.rounds:
            return NEEDS_ROUNDS
        if not table.has_cards_for_a_round():
            return "the deck has too few cards for another round"
        if hands > MOST_SEAT_ROUNDS:
            return f"rounds times seats may be {MOST_SEAT_ROUNDS:,} at most"
        if hands * table.setup.n > MOST_CARDS_DEALT:
            return f"rounds may deal {MOST_CARDS_DEALT:,} cards at most"
        return None

    def has_button(self, setup: Setup) -> bool:
        return setup.rounds

    def is_on_rail(self, setup: Setup) -> bool:
        return True

    def effect(self, table: Table) -> MadeMove:
        setup, best = table.setup, set(table.best())
        had_a_card_face_down = setup.best and bool(table.face_down())
        winners = [number for number, seat in enumerate(table.seats) if seat in best]
        for seat in table.seats:
            if seat in best:
                seat.tally += 1
            while seat.hand:
                card = seat.play_card(0)
                table.laid_cards.of(card).turn_up()
                table.pile.append(card)
        table.deck.deal([seat.player for seat in table.seats], setup.n)
        table.lay_out_hands()
        table.turn = 0
        table.round += 1

        python = [f"tally[{number}] += 1" for number in winners]
        python += [
            "for player in players:",
            "    while player.hand:",
            "        pile.append(player.hand.play_card())",
            f"deck.deal(players, {setup.n})",
        ]
        if setup.sorted != "no":
            python += ["for player in players:", f"    player.hand.sort(by={setup.sorted!r})"]
        points = [f"A point to {table.seats[number].name}." for number in winners[:4]]
        if had_a_card_face_down:
            points = ["Nobody scores, since a card was face down."]
        return MadeMove(
            " ".join([*points, f"Round {table.round} is dealt."]), python, uses_pile=True
        )
