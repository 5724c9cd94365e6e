"""What must agree in the address of any page that has a deck."""

from app.address.parameters import DECKS, EVENT, MIX, SCORE, VALUES
from app.address.refusal import Fix
from app.selection.chosen import WHOLE_DECK
from app.selection.event import Event
from app.selection.values import Values
from app.table.scoring import OWN_VALUES, POINTS, OwnValues, Score
from app.table.setup import MAX_CARDS, DeckSetup
from app.wording import counted, quoted

# What a table and its trials hand on to each other.
DECK_KEYS = ["only", "mix", "decks", "event", "style", "colors", "answer", "mystery", "revealed"]


def check_deck(setup: DeckSetup) -> None:
    mix = setup.mix
    if not mix:
        return
    if setup.only != WHOLE_DECK:
        raise MIX.refusal(
            f"is {quoted(mix.text)}, but the deck is also to be only {quoted(setup.only.text)}. "
            "Give one or the other.",
            [Fix(f"Use {quoted(mix.text)}", {"only": []})],
        )
    if mix.size * setup.decks > MAX_CARDS:
        decks = MAX_CARDS // mix.size
        raise MIX.refusal(
            f"is {quoted(mix.text)}, which makes {mix.size * setup.decks:,} cards with "
            f"{counted(setup.decks, 'deck')}, and the most is {MAX_CARDS:,}.",
            [Fix(f"Use {counted(decks, 'deck')}", {"decks": [str(decks)]})] if decks else [],
        )


def more_decks(setup: DeckSetup, decks: int) -> list[Fix]:
    fits = decks <= DECKS.high and decks * len(setup.one_deck) <= MAX_CARDS
    return [Fix(f"Use {decks} decks", {"decks": [str(decks)]})] if fits else []


def score_with(values: Values | None, score: Score) -> Score:
    """Return the score that `values` sets, if it is given. A form's default, points, gives way."""
    if values and score not in (POINTS, OWN_VALUES):
        raise SCORE.refusal(
            f"is {score}, but the cards also have the values {quoted(values.text)}.",
            [Fix("Score by those values", {"score": []}), Fix(f"Use {score}", {"values": []})],
        )
    if not values and score == OWN_VALUES:
        raise SCORE.refusal(
            f"is {score}, which needs what each card is worth, such as {quoted(VALUES.example)}.",
            [VALUES.use(VALUES.example), Fix("Score points", {"score": []})],
        )
    return OwnValues(values) if values else score


def check_score(score: Score, event: Event | None) -> None:
    if score.needs_event and not event:
        raise SCORE.refusal(
            f"is {score}, which needs an event: the cards to count, such as hearts.",
            [Fix("Count the hearts", {"event": ["hearts"]})],
        )
    if score.needs_event and event:
        check_countable(event)


def check_countable(event: Event) -> None:
    """Refuse a question, since only a name for some cards can be counted in a hand."""
    if event.is_strict:
        names = [selection.text for selection in event.question.selections]
        raise EVENT.refusal(
            f"is {quoted(event.text)}, but that is a question, and each card of a hand either "
            "matches or does not. Name just one kind of card.",
            [EVENT.use(words) for words in dict.fromkeys(names)],
        )
