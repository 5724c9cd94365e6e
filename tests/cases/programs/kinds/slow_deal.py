# It should draw: two hands of 26 within about 5 presses of Next.
deck = [rank + suit for suit in "CDHS" for rank in "A23456789TJQK"]


def take():
    return deck.pop()


left, right = [], []
while deck:
    left.append(take())
    right.append(take())
print("dealt")
