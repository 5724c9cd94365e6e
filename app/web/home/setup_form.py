"""The setup form, which joins a table's parameters, the class list and groups."""

from collections.abc import Sequence

from flask.typing import ResponseReturnValue

from app.address.names import read_names
from app.address.parameters import HANDS, OF_A_TABLE
from app.address.query import Query, as_typed
from app.address.refusal import Fix, Refusal
from app.common.forms import SETUP_TEMPLATE, in_its_words, posted
from app.common.refusals import refused
from app.table.setup import Setup
from app.teaching.classlist.split import MAX_LINES
from app.teaching.groups.parameters import SIZE
from app.wording import quoted

PARAMETERS = [*OF_A_TABLE, SIZE]


def posted_setup() -> Query:
    typed = dict(posted())
    words = typed.pop("only_in_words", [])  # This field counts only while its chip is chosen.
    if "from_form" in typed and typed.get("only") == ["words"]:
        typed["only"] = words
    return typed


def filled_names(typed: Query) -> list[str]:
    """The names with which the form was filled in."""
    return read_names(typed["filled"][0])[:MAX_LINES] if "filled" in typed else []


def form_again(
    refusal: Refusal, typed: Query, fields: dict[str, str], links: Sequence[tuple[str, str]] = ()
) -> ResponseReturnValue:
    """Show a refusal beside the form, which still carries the old game and leads the same way."""
    old_game = {key: texts for key, texts in typed.items() if key.startswith("old_")}
    fields = fields | {"to": as_typed(typed, "to")}
    return refused(in_its_words(refusal, PARAMETERS), links, SETUP_TEMPLATE, fields, old_game)


def check_hands_are_plain(typed: Query, setup: Setup) -> None:
    """Ask about 'AS KS, 2H 2D', where the comma may have been meant to start another hand."""
    text = typed.get("hands", [""])[-1]
    parts = [part.strip() for part in text.split(",") if part.strip()]
    if ";" in text or not 1 < len(parts) <= len(setup.players) or len(parts) == len(setup.hands[0]):
        return
    raise HANDS.refusal(
        f"is {quoted(text)}. Is that {len(parts)} hands, or one? A semicolon starts a new hand.",
        [
            Fix(f"Deal {len(parts)} hands", {"hands": ["; ".join(parts)]}),
            Fix(f"Give them all to {setup.players[0]}", {"hands": [" ".join(parts)]}),
        ],
    )
