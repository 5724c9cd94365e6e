"""Random groups: each player is dealt a card, and the card tells the group."""

from bisect import insort
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from app.domain import Card, Deck
from app.selection.words import plural

RANKS = 13
MOST_GROUPS = 2 * RANKS  # Past 13, a group is a rank in one color.
USUAL_SIZE = 3


@dataclass(frozen=True)
class Grouping:
    """Who is to be grouped, and by the size of a group or by their number."""

    players: tuple[str, ...]
    absent: tuple[int, ...]  # Places in `players`.
    late: tuple[int, ...]  # Places too, in the order of arrival.
    size: int | None
    groups: int | None
    style: str
    colors: str
    title: str | None
    lesson: str | None
    table: str | None  # The setup of the table that these groups were made from, to go back to.
    seed: str | None

    @property
    def places_here(self) -> list[int]:
        return [place for place in range(len(self.players)) if place not in self.absent]

    @property
    def present(self) -> tuple[str, ...]:
        return tuple(self.players[place] for place in self.places_here)

    @property
    def on_time(self) -> int:
        """How many players the groups are dealt to. The late join them afterwards."""
        return len(self.present) - len(self.late)

    @property
    def most_groups(self) -> int:
        """The most groups that can be made without leaving someone alone."""
        return self.on_time // 2

    @property
    def count(self) -> int:
        by_size = ceil(self.on_time / (self.size or USUAL_SIZE))
        return self.groups or max(min(by_size, self.most_groups), 1)

    @property
    def size_to_show(self) -> int:
        """The size for a form, even if the groups were asked for by their number."""
        if self.groups:
            return max(ceil(len(self.present) / self.groups), 2)
        return self.size or USUAL_SIZE


class Member(NamedTuple):
    number: int  # The place in the whole class.
    name: str
    card: Card


class Group(NamedTuple):
    name: str
    members: list[Member]


def suits_of(group: int, count: int) -> str:
    """The suits that a group's members get, in turn. Every group starts with the same one."""
    if count <= RANKS:
        return "hsdc"
    return "hd" if group < RANKS else "sc"


def card_for(place: int, count: int) -> Card:
    member, group = divmod(place, count)
    suits = suits_of(group, count)
    return Card(group % RANKS + 1, suits[member % len(suits)])


def name_of(group: int, count: int) -> str:
    color = "" if count <= RANKS else card_for(group, count).color
    return f"{color} {plural(group % RANKS + 1)}".strip().capitalize()


def deal_groups(grouping: Grouping, seed: str) -> list[Group]:
    count = grouping.count
    cards = [card_for(place, count) for place in range(grouping.on_time)]
    group_of = {card: place % count for place, card in enumerate(cards)}
    deck = Deck(cards)
    deck.shuffle(seed)

    groups = [Group(name_of(group, count), []) for group in range(count)]
    for place, name in enumerate(grouping.players):
        if place not in grouping.absent + grouping.late:
            card = deck.deal_card()
            groups[group_of[card]].members.append(Member(place, name, card))
    # The groups were filled in turn, so the next card is that of the first of the smallest.
    for arrival, place in enumerate(grouping.late, grouping.on_time):
        member = Member(place, grouping.players[place], card_for(arrival, count))
        insort(groups[arrival % count].members, member)
    return groups
