"""A table made of plain lists, written from the reference alone, to check the real one against."""

import hashlib

from hypothesis import strategies as st

from app.address.names import write_names
from tests.helpers import any_name

DECK = [rank + suit for suit in "CDHS" for rank in "A 2 3 4 5 6 7 8 9 10 J Q K".split()]
ONLY = {"all": DECK, "hearts": DECK[26:39], "face": [code for code in DECK if code[0] in "JQK"]}


def shuffle(deck, seed):
    stream = hashlib.shake_256(seed.encode()).digest(8 * len(deck))
    order = sorted(range(len(deck)), key=lambda i: stream[8 * i : 8 * i + 8])
    return [deck[i] for i in order]


class Model:
    def __init__(self, names, n, only, decks, facedown, seed):
        self.parameters = {
            "players": write_names(names),
            "n": n,
            "only": only,
            "decks": decks,
            "facedown": "yes" if facedown else "no",
            "seed": seed,
            "move": [],
        }
        self.names, self.up, self.seed = names, not facedown, seed
        self.everything = ONLY[only] * decks
        order, seats = shuffle(self.everything, seed), len(names)
        self.hands = [[[c, self.up] for c in order[s : seats * n : seats]] for s in range(seats)]
        self.deck, self.pile = order[seats * n :], []

    def face_down(self):
        return [code for hand in self.hands for code, up in hand if not up]

    def possible_moves(self):
        moves = ["show", "sort.rank", "sort.suit"]
        for seat, hand in enumerate(self.hands):
            moves += [f"draw.{seat}"] * 2 * bool(self.deck)
            moves += [f"{verb}.{seat}.{i}" for i in range(len(hand)) for verb in ("play", "show")]
        return moves + ["return"] * 3 * bool(self.pile and not self.face_down())

    def make(self, move):
        verb, *rest = move.split(".")
        if verb == "draw":
            self.hands[int(rest[0])].append([self.deck.pop(0), self.up])
        elif verb == "play":
            self.pile.append(self.hands[int(rest[0])].pop(int(rest[1]))[0])
        elif verb == "show" and rest:
            self.hands[int(rest[0])][int(rest[1])][1] = True
        elif verb == "show":
            self.hands = [[[code, True] for code, _ in hand] for hand in self.hands]
        elif verb == "sort":
            for hand in self.hands:
                if all(up for _, up in hand):
                    hand.sort(key=lambda held: DECK.index(held[0]))
                    hand.sort(key=lambda held: DECK.index(held[0]) % 13 * (rest == ["rank"]))
        else:
            index = len(self.parameters["move"])
            self.deck, self.pile = shuffle(self.deck + self.pile, f"{self.seed}/{index}"), []
        self.parameters["move"].append(move)

    def shown(self):
        return [" ".join(code if up else "??" for code, up in hand) for hand in self.hands]


@st.composite
def played_tables(draw):
    model = Model(
        names=draw(st.lists(any_name, min_size=1, max_size=4)),
        n=draw(st.integers(0, 3)),
        only=draw(st.sampled_from(list(ONLY))),
        decks=draw(st.integers(1, 2)),
        facedown=draw(st.booleans()),
        seed=draw(st.text("abc019'\"\\/é", min_size=1, max_size=6)),
    )
    for _ in range(draw(st.integers(0, 25))):
        model.make(draw(st.sampled_from(model.possible_moves())))
    return model
