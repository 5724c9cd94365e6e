"""Three turns of a very simple rummy, in three files."""

from cards import new_deck
from player import Player


def main():
    stock = new_deck(6)
    discards = []
    human = Player(input("Your name? "))
    computer = Player("Computer")
    for _ in range(7):
        human.draw(stock)
        computer.draw(stock)
    for _ in range(3):
        for player in (human, computer):
            player.draw(stock)
            player.discard(discards)
            print(player.name, "throws", discards[-1])


if __name__ == "__main__":
    main()
