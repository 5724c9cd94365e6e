"""A table made of plain lists, written from the reference alone, to check the real one against."""

import hashlib
from dataclasses import dataclass

from hypothesis import strategies as st

from app.address.names import write_names
from tests.helpers import any_name

DECK = [rank + suit for suit in "CDHS" for rank in "A 2 3 4 5 6 7 8 9 10 J Q K".split()]
MIXES = {"30 red, 3 kings": (DECK[13:39] * 2)[:30] + DECK[12:39:13], "16 2S": ["2S"] * 16}
ONLY = {"all": DECK, "hearts": DECK[26:39], "face": [code for code in DECK if code[0] in "JQK"]}


def shuffle(deck, seed):
    stream = hashlib.shake_256(seed.encode()).digest(8 * len(deck))
    order = sorted(range(len(deck)), key=lambda i: stream[8 * i : 8 * i + 8])
    return [deck[i] for i in order]


def in_order(hand, by):
    hand.sort(key=lambda held: DECK.index(held.code))
    if by == "rank":
        hand.sort(key=lambda held: DECK.index(held.code) % 13)


@dataclass
class Held:
    code: str
    up: bool
    seen: bool


class Model:
    def __init__(self, names, n, cards, decks, hands, top, by, facedown, row, rounds, seed):
        self.parameters = {
            "players": write_names(names),
            "n": n,
            "only" if cards in ONLY else "mix": cards,
            "decks": decks,
            "hands": "; ".join(" ".join(hand) for hand in hands),
            "top": ",".join(top),
            "sorted": by,
            "facedown": "yes" if facedown else "no",
            "row": "yes" if row else "no",
            "rounds": "yes" if rounds else "no",
            "seed": seed,
            "move": [],
        }
        self.names, self.up, self.seed, self.by, self.row = names, not facedown, seed, by, row
        self.n, self.tally = n, [0] * len(names) if rounds else []
        self.everything = (ONLY | MIXES)[cards] * decks
        self.stacked = [code for some in [*hands, top] for code in some]
        rest = list(self.everything)
        for code in self.stacked:
            rest.remove(code)
        rest = shuffle(rest, seed)
        hands = [list(hand) for hand in hands]
        for hand in [hand for hand in hands if not hand] * n:
            hand.append(rest.pop(0))
        self.hands = [[Held(code, self.up, self.up) for code in hand] for hand in hands]
        if by:
            for hand in self.hands:
                in_order(hand, by)
        self.deck, self.pile, self.looks, self.swaps = top + rest, [], 0, 0

    def held(self):
        return [held for hand in self.hands for held in hand]

    def codes(self):
        return [[held.code for held in hand] for hand in self.hands]

    def unseen_in_hands(self):
        return [held.code for held in self.held() if not held.seen]

    def possible_moves(self):
        moves = ["show", "hide", "sort.rank", "sort.suit"]
        for seat, hand in enumerate(self.hands):
            if self.deck:
                moves.append(f"draw.{seat}")
            if self.pile:
                moves.append(f"take.{seat}")
            for i in range(len(hand)):
                moves += [f"{verb}.{seat}.{i}" for verb in ("play", "show", "hide")]
                moves += [f"swap.{seat}.{i}.{j}" for j in range(len(hand)) if j != i]
                moves += [f"give.{seat}.{i}.{t}" for t in range(len(self.hands)) if t != seat]
        if self.pile and all(held.up for held in self.held()):
            moves.append("return")
        moves += [f"point.{seat}" for seat in range(len(self.tally))]
        if self.tally and len(self.deck) >= self.n * len(self.hands):
            moves.append("round")
        return moves

    def make(self, move):
        verb, *rest = move.split(".")
        seat, i, other = [*(int(part) for part in rest if part.isdigit()), None, None, None][:3]
        hand = None if seat is None else self.hands[seat]
        if verb == "draw":
            hand.append(Held(self.deck.pop(0), self.up, self.up))
        elif verb == "play":
            self.pile.append(hand.pop(i).code)
        elif verb in ("show", "hide"):
            for held in [hand[i]] if rest else self.held():
                if rest and verb == "show" and not held.up:
                    self.looks += 1
                held.up = verb == "show"
                held.seen |= held.up
        elif verb == "swap":
            hand[i], hand[other] = hand[other], hand[i]
            self.swaps += 1
        elif verb == "give":
            self.hands[other].append(hand.pop(i))
        elif verb == "take":
            hand += [Held(code, True, True) for code in self.pile]
            self.pile = []
        elif verb == "point":
            self.tally[seat] += 1
        elif verb == "round":
            self.pile += [held.code for held in self.held()]
            self.hands = [[] for _ in self.hands]
            for hand in self.hands * self.n:
                hand.append(Held(self.deck.pop(0), self.up, self.up))
            for hand in self.hands if self.by else []:
                in_order(hand, self.by)
        elif verb == "sort":
            for hand in self.hands:
                if all(held.up for held in hand):
                    in_order(hand, rest[0])
        else:
            index = len(self.parameters["move"])
            self.deck, self.pile = shuffle(self.deck + self.pile, f"{self.seed}/{index}"), []
        self.parameters["move"].append(move)

    def shown(self):
        return [" ".join(held.code if held.up else "??" for held in hand) for hand in self.hands]


@st.composite
def played_tables(draw):
    names = draw(st.lists(any_name, min_size=1, max_size=4))
    cards = draw(st.sampled_from([*ONLY, *MIXES]))
    spare = shuffle((ONLY | MIXES)[cards], "any")
    sizes = st.sampled_from([0, 0, 0, 1, 2])
    *hands, top = ([spare.pop() for _ in range(draw(sizes))] for _ in range(len(names) + 1))
    model = Model(
        names=names,
        n=draw(st.integers(0, 2 if len(names) > 3 else 3)),
        cards=cards,
        decks=draw(st.integers(1, 2)),
        hands=hands,
        top=top,
        by=draw(st.sampled_from(["", "", "rank", "suit"])),
        facedown=draw(st.booleans()),
        row=draw(st.booleans()),
        rounds=draw(st.booleans()),
        seed=draw(st.text("abc019'\"\\/é", min_size=1, max_size=6)),
    )
    for _ in range(draw(st.integers(0, 25))):
        moves = model.possible_moves()
        # A verb first, or the many swaps would crowd out the rest.
        verb = draw(st.sampled_from(sorted({move.split(".")[0] for move in moves})))
        model.make(draw(st.sampled_from([move for move in moves if move.startswith(verb)])))
    return model
