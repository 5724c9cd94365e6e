# Should see: a replay. A short string among the cards holds a line break.
hand = "AS\nKH\n2C\n3D\nJoker\n".splitlines(keepends=True)
print(hand)
