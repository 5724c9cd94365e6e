import cards

print("Good ones first")
for r, s in zip([1, 8, 11], "hds"):
    try:
        c = cards.Card(rank=r, suit=s)
        print(c)
        print("  blackjack value:", c.bjValue())
    except Exception as e:
        print("Oops!", e)

print()
print("Now the bad ones")
try:
    c = cards.Card("seven", "c")
    print(c)
except TypeError as e:
    print("Oops!", e)

try:
    c = cards.Card(7, 7)
    print(c)
except TypeError as e:
    print("Oops!", e)

try:
    c = cards.Card(99, "c")
    print(c)
except ValueError as e:
    print("Oops!", e)

try:
    c = cards.Card(7, "clubs")
    print(c)
except ValueError as e:
    print("Oops!", e)
