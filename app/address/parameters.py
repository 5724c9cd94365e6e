"""The parameters of a table. To add one, declare it and list it in OF_A_TABLE."""

from app.address.card_kinds import (
    CardCodes,
    CardsInWords,
    CardValues,
    Hands,
    NameOrQuestion,
    Recipe,
)
from app.address.kinds import Away, Choice, Moves, Names, Number, OwnMark, Seed, Title, YesOrNo
from app.selection.chosen import WHOLE_DECK
from app.selection.strict import LONGEST_QUESTION
from app.table.scoring import POINTS, SCORES
from app.table.setup import MAX_CARDS
from app.table.table import MAX_MOVES

PLAYERS = Names("players", "Players", ("Bob", "Sue"), mistaken_for=["player", "name", "names"])
DECKS = Number("decks", "Decks", 1, low=1, high=20, mistaken_for=["deck"])
N = Number("n", "Cards each", 3, low=0, high=MAX_CARDS, mistaken_for=["count", "cards"])
ONLY = CardsInWords(
    "only",
    "Cards in the deck",
    WHOLE_DECK,
    limit=200,
    ready={"": "All 52", "not face": "No faces", "face": "Faces", "red": "Red", "hearts": "Hearts"},
    example="A-10 of spades",
    mistaken_for=["cards", "deck"],
)
FACEDOWN = YesOrNo("facedown", "Deal", False, {True: "Face down", False: "Face up"})
SCORE = Choice("score", "Score", POINTS, {score: score.title for score in SCORES})
VALUES = CardValues(
    "values",
    "My values",
    None,
    limit=400,
    longest_as_written=400,
    example="10 for faces, 20 for aces, -5 for the rest",
)
STYLE = Choice(
    "style",
    "Card style",
    "auto",
    {"auto": "Automatic", "classic": "Classic", "large": "Large print"},
)
COLORS = Choice(
    "colors",
    "Suit colors",
    "2",
    {"2": "Two", "4": "Four"},
    mistaken_for=["color", "colours", "colour"],
)
PANEL = Choice(
    "panel", "Beside the table", "none", {"none": "Nothing", "python": "Python", "odds": "Odds"}
)
EVENT = NameOrQuestion(
    "event", "Cards to light up", None, limit=LONGEST_QUESTION, example="hearts or face"
)
ANSWER = Choice("answer", "Answers", "shown", {"shown": "Shown", "hidden": "Hidden until revealed"})
SEED = Seed("seed", "Seed", None, limit=100, example="monday, for the same deal each time")
MOVE = Moves("move", None, (), limit=MAX_MOVES, mistaken_for=["moves"])
AT = Number("at", None, None, low=0, high=MAX_MOVES)

MIX = Recipe(
    "mix",
    "A deck of your own",
    None,
    limit=200,
    example="35 red, 13 black",
    hint="How many of each, with commas between.",
)
HANDS = Hands(
    "hands",
    "Chosen hands",
    (),
    limit=5000,
    example="AS KS; QH QD",
    hint="A semicolon goes on to the next player. Whoever has cards here is dealt no more.",
)
TOP = CardCodes(
    "top",
    "Cards to be drawn next",
    (),
    limit=5000,
    example="KH 5D",
    hint="They go on top of the deck, after the deal.",
)
SORTED = Choice(
    "sorted", "Sort each hand", "no", {"no": "No", "rank": "By rank", "suit": "By suit"}
)
ROW = YesOrNo("row", "Lay each hand", False, {True: "In a numbered row", False: "As usual"})
BEST = YesOrNo("best", "Mark the best hand", False, {True: "Yes", False: "No"})
ROUNDS = YesOrNo("rounds", "Play rounds, with a tally", False, {True: "Yes", False: "No"})
MYSTERY = YesOrNo("mystery", "Keep the deck a mystery", False, {True: "Yes", False: "No"})
TO_PREPARE = [HANDS, TOP, MIX, SORTED, ROW, BEST, ROUNDS, MYSTERY]  # They share a fold of the form.

TITLE = Title("title", "Title", None, limit=120, example="A question for the class")
LESSON = OwnMark("lesson", None, None)  # The table only carries it along, for the page to read.
SINCE = OwnMark("since", None, None)
REVEALED = OwnMark("revealed", None, None, values=["deck"])
AWAY = Away("away", None, ())
MOVING = OwnMark("moving", None, None, values=["yes"])


# Those of a table, which are the fields of a Setup, in the order that links give them.
OF_A_TABLE = [
    PLAYERS, AWAY, N, ONLY, MIX, DECKS, HANDS, TOP, SORTED, FACEDOWN, ROW, SCORE, VALUES, BEST,
    STYLE, COLORS, PANEL, EVENT, ANSWER, ROUNDS, MYSTERY, REVEALED, TITLE, LESSON, SINCE, MOVING,
    SEED, MOVE, AT,
]  # fmt: skip
