"""Go Fish for three computer players, with cards as dictionaries."""

import random

random.seed(5)
ranks = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
pond = []
for suit in ["hearts", "clubs", "diamonds", "spades"]:
    for rank in ranks:
        pond.append({"value": rank, "suit": suit})
random.shuffle(pond)

players = [{"name": name, "hand": [], "pairs": []} for name in ["Fox", "Owl", "Hare"]]
for player in players:
    for _ in range(5):
        player["hand"].append(pond.pop())


def lay_pairs(player):
    for rank in ranks:
        same = [c for c in player["hand"] if c["value"] == rank]
        if len(same) >= 2:
            for c in same[:2]:
                player["hand"].remove(c)
                player["pairs"].append(c)


for turn in range(9):
    me = players[turn % 3]
    you = players[(turn + 1) % 3]
    if not me["hand"]:
        continue
    wanted = random.choice(me["hand"])["value"]
    print(me["name"], "asks", you["name"], "for", wanted)
    found = [c for c in you["hand"] if c["value"] == wanted]
    if found:
        you["hand"] = [c for c in you["hand"] if c["value"] != wanted]
        me["hand"].extend(found)
    else:
        print("Go fish!")
        me["hand"].append(pond.pop())
    lay_pairs(me)
