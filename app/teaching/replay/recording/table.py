"""The cards of a running program as they lie now. A whole search is made only if it must be."""

from dataclasses import replace

from app.teaching.replay.reading.cards import CardFinder, contents_of
from app.teaching.replay.reading.faces import WHOLE_SUIT
from app.teaching.replay.reading.holders import (
    Found,
    Place,
    Search,
    Variable,
    Visit,
    found_as,
)
from app.teaching.replay.reading.objects import are_the_same, is_being_sorted
from app.teaching.replay.recording.record import Recording

MOST_HOLDERS = 60
MOST_NAMES = 3
LARGEST_HAND = 13

Label = tuple[Place, int, str]  # A holder, a card's index, and a text. An empty text only marks it.


class CurrentTable:
    def __init__(self, finder: CardFinder, recording: Recording) -> None:
        self.finder, self.recording = finder, recording
        self.search = Search(finder, {}, {})
        self.variables: dict[Variable, object] = {}
        self.running_depth = 0
        self.holders: list[Found] = []  # Those that are drawn, the holders of one included.
        self.labels: list[Label] = []
        self.number = recording.tables.number(())
        self.cards = 0
        self.place_by_id: dict[int, Place] = {}  # Where each list, object or single card is drawn.
        self.filled: set[int] = set()  # The ids of those that are cards, or hold some.
        self.has_real_cards = False
        self.has_a_new_card = False
        self.own_spelling = ""  # How the program writes its cards.

    def update(self, variables: dict[Variable, object], running_depth: int) -> None:
        """Look at the cards again, after a line has run."""
        has_same_variables = self.has_just(variables) and running_depth == self.running_depth
        changed = self.changed_holders()
        if self.must_search(variables) or not all(self.reread(*one) for one in changed):
            self.search_again(variables)
        elif has_same_variables and not changed:
            return
        if self.finder.has_real_cards != self.has_real_cards:
            # The first real card has come, so the lists of numbers are no longer cards.
            self.has_real_cards = True
            self.search_again(variables)
        self.variables, self.running_depth = variables, running_depth
        self.lay_out()

    def note_a_new_object(self, its_id: int) -> None:
        """If the last search met it half made, it may have become a card since."""
        lies_in_a_holder = any(its_id in map(id, holder.items) for holder in self.holders)
        self.has_a_new_card |= lies_in_a_holder or its_id in self.search.found

    def has_just(self, variables: dict[Variable, object]) -> bool:
        old, new = list(self.variables.values()), list(variables.values())
        return list(variables) == list(self.variables) and are_the_same(old, new)

    def must_search(self, variables: dict[Variable, object]) -> bool:
        """Tell whether more has happened than cards moving between the holders that are known."""
        has_a_card_changed = self.finder.forget_if_changed(self.cards)
        if has_a_card_changed or self.has_a_new_card or self.search.snapshot.has_changed():
            return True
        return not (self.has_just(variables) or self.are_all_known(variables))

    def changed_holders(self) -> list[tuple[Found, list[object]]]:
        changed = []
        for holder in self.search.holders:
            items = contents_of(holder.thing)
            # A list looks empty while `sort` calls a key function.
            if not are_the_same(items, holder.items) and (
                items or not is_being_sorted(holder.thing)
            ):
                changed.append((holder, items))
        return changed

    def reread(self, holder: Found, items: list[object]) -> bool:
        """Give a holder its new cards, and tell whether it is still a holder."""
        letters = self.finder.cards_in(holder.thing, items)
        if letters is not None:
            holder.letters, holder.items = letters, items
        return letters is not None

    def are_all_known(self, variables: dict[Variable, object]) -> bool:
        """Tell whether the search's names still hold, and no variable leads to anything new."""
        roots, found = self.search.roots, self.search.found
        if any(variables.get(variable) is not thing for variable, thing in roots.items()):
            return False
        return all(
            id(thing) in found or variable in roots or self.finder.lone_card(thing)
            for variable, thing in variables.items()
        )

    def search_again(self, variables: dict[Variable, object]) -> None:
        before = self.search.found
        self.search, self.has_a_new_card = Search(self.finder, variables, before), False
        for holder in self.search.holders:
            if is_being_sorted(holder.thing) and (old := before.get(id(holder.thing))):
                holder.letters, holder.items = old.letters, old.items

    def lay_out(self) -> None:
        """Give the holders their other names and their labels, and record the table."""
        names: dict[int, tuple[str, ...]] = {}
        aliases: dict[int, tuple[str, ...]] = {}
        self.holders, self.labels = self.search.holders.copy(), []
        single_cards = []
        for card in self.search.inner_cards:
            if card.place.owner and card.place.owner.kind == "group":  # Such as a card of a trick.
                self.holders.append(replace(card, items=[card.thing]))
            else:
                single_cards.append(card)
        for variable, thing in self.variables.items():
            found, name = self.search.found.get(id(thing)), variable.name
            if not found:
                if variable not in self.search.roots:
                    card = found_as(
                        "card", Visit(name, thing, variable), self.finder.lone_card(thing)
                    )
                    single_cards.append(card)
            elif name == found.place.name:
                continue
            elif variable.depth == found.place.depth:
                names[id(thing)] = (*names.get(id(thing), ()), name)
            elif variable.depth == self.running_depth:
                aliases[id(thing)] = (*aliases.get(id(thing), ()), name)
        for card in single_cards:
            self.place_single_card(card, aliases)
        self.drop_copies_in_words()
        if len(self.holders) > MOST_HOLDERS:
            self.holders = sorted(self.holders, key=lambda one: not one.letters)[:MOST_HOLDERS]

        boxes = [
            box
            for box in self.search.boxes
            if box.aliases or id(box.thing) in names or id(box.thing) in aliases
        ]
        holdings = []
        for found in self.holders + boxes:
            all_names = found.names + names.get(id(found.thing), ())
            all_aliases = found.aliases + aliases.get(id(found.thing), ())
            holdings.append(
                self.recording.number_holding(
                    found.place, found.letters, all_names[:MOST_NAMES], all_aliases[:MOST_NAMES]
                )
            )
        self.number = self.recording.tables.number(tuple(holdings))
        self.cards = sum(len(holder.letters) for holder in self.holders)
        everything = [*self.search.found.values(), *single_cards, *self.holders]
        self.place_by_id = {id(found.thing): found.place for found in everything}
        self.filled = {id(found.thing) for found in single_cards + self.holders if found.letters}

    def place_single_card(self, card: Found, aliases: dict[int, tuple[str, ...]]) -> None:
        """Make a variable that names a card a label on it.

        It is a holder of one if the card lies nowhere else, or only where it is drawn very small.
        """
        holder, index = self.place_of(card.thing) or (None, 0)
        if holder and type(holder.thing) is set:  # It only notes which cards have been used.
            holder = None
        if holder and holder.place.kind == "card":
            if card.place.name != holder.place.name:
                aliases[id(card.thing)] = (*aliases.get(id(card.thing), ()), card.place.name)
            return
        if holder:
            self.labels.append((holder.place, index, card.place.name))
        if card.letters and (not holder or len(holder.letters) > LARGEST_HAND):
            card.items = [card.thing]
            self.holders.append(card)

    def place_of(self, card: object) -> tuple[Found, int] | None:
        """Return the smallest holder in which this very object lies, and its index there."""
        letter = self.finder.lone_card(card)
        holders = [holder for holder in self.holders if letter and letter in holder.letters]
        for holder in sorted(holders, key=lambda holder: len(holder.letters)):
            ids = list(map(id, holder.items))
            if id(card) in ids:
                index = ids.index(id(card))
                is_in_order = holder.letters[index] == letter  # A set is drawn sorted.
                return holder, index if is_in_order else holder.letters.index(letter)
        return None

    def drop_copies_in_words(self) -> None:
        """Leave out strings that only spell out cards that lie elsewhere, as before a `print`."""
        filled = [holder for holder in self.holders if holder.letters]
        spellings = [spelling_of(holder.items[0]) for holder in filled]
        if not filled or not self.finder.has_real_cards:
            return
        self.own_spelling = "object" if "object" in spellings else self.own_spelling or spellings[0]
        if set(spellings) == {self.own_spelling}:
            return
        codes = self.finder.codes
        pairs = list(zip(filled, spellings, strict=True))
        real = {
            codes[letter]
            for one, way in pairs
            if way == self.own_spelling
            for letter in one.letters
        }
        copies = [
            one
            for one, way in pairs
            if way != self.own_spelling and real.issuperset(map(codes.get, one.letters))
        ]
        self.holders = [
            holder for holder in self.holders if not any(holder is one for one in copies)
        ]


def spelling_of(card: object) -> str:
    """Tell how a card is written: as an object, as 'Ace of Spades', as 'A♠' or as 'AS'."""
    if type(card) is not str:
        return "object"
    if len(card) > 6:
        return "long"
    return "symbol" if WHOLE_SUIT.search(card) else "short"
