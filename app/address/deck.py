"""What must agree in the address of any page that has a deck."""

from app.address.parameters import EVENT, MIX, SCORE
from app.address.refusal import Fix, Refusal
from app.game.scoring import Score
from app.game.setup import MAX_CARDS, DeckSetup
from app.selection.chosen import WHOLE_DECK, Selection
from app.wording import counted, either, quoted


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


def check_score(score: Score, event: Selection | None) -> None:
    if score.needs_event and not event:
        raise SCORE.refusal(
            f"is {score}, which needs an event: the cards to light up and count, such as hearts.",
            [Fix("Count the hearts", {"event": ["hearts"]})],
        )
    if score.needs_event and event:
        check_countable(event)


def check_countable(event: Selection) -> None:
    """An event that is counted in a hand must be certain, and about one card at a time."""
    if event.readings:
        certain = [one.text for one in event.readings if one.is_one_card]
        raise Refusal(
            "event",
            f"event is {quoted(event.text)}, but that can be read in more than one way; "
            f"write {either([quoted(one.text) for one in event.readings])}.",
            [EVENT.use(words) for words in certain],
            event.readings,
        )
    if not event.is_one_card:
        parts = [draw.text for draw in event.draws]
        raise EVENT.refusal(
            f"is {quoted(event.text)}, but that is about more than one card, and each card of a "
            "hand either matches or does not. Leave out “given” and “then”.",
            [EVENT.use(words) for words in dict.fromkeys(parts)],
        )
