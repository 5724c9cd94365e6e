import sys
import cards as c


class Game(object):
    def __init__(self):
        self.deck = c.Deck()
        self.hand = c.Hand()

    def play(self):
        out = ["full deck: %s" % list(self.deck)]
        self.deck.Shuffle()
        out.append("%d cards after shuffling" % len(self.deck))
        for k in range(5):
            self.hand.addCard(self.deck.dealCard())
        out.append("dealt: %s" % sorted(self.hand, key=lambda x: x.value))
        out.append("%dpts" % self.hand.totalPoints())
        out.append("%d in hand, %d/52 in deck" % (len(self.hand), len(self.deck)))
        sys.stdout.write("\n".join(out) + "\n")


if __name__ == "__main__":
    Game().play()
