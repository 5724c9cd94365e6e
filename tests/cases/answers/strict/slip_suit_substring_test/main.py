from cards import Card


def test(rank, suit):
    try:
        card = Card(rank, suit)
        print(card, "=", card.bjValue())
    except Exception as err:
        print(repr(err))


test(13, "h")
test(3, "s")
test(1, "c")
test("K", "h")
test(3, ["s"])
test(0, "d")
test(6, "z")
