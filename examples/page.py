"""A web page that deals three cards each to Bob and Sue. A reload deals again.

Run it as `flask --app page run --port 5001`, and open the address that it prints.
"""

from flask import Flask, render_template_string

from cardtable import Deck, Player, stylesheet

app = Flask(__name__)

PAGE = """<!doctype html>
<html lang="en">
<title>A deal</title>
{{ stylesheet }}
{% for player in players %}
  <h3>{{ player.name }}</h3>
  <p>{{ player.render() }}</p>
{% endfor %}
<p>Number of cards remaining in the deck: {{ deck.count() }}</p>
</html>
"""


@app.get("/")
def deal() -> str:
    # The deck is made here, not at the top of the file, so that each visit starts with all 52.
    deck = Deck()
    deck.shuffle()
    players = [Player("Bob"), Player("Sue")]
    deck.deal(players, 3)
    return render_template_string(PAGE, players=players, deck=deck, stylesheet=stylesheet())
