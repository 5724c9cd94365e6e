"""The form in the odds panel that builds a question. Only the names of cards are typed."""

import re
from dataclasses import dataclass, field, replace
from functools import partial

from app.address.kinds import Number
from app.address.query import Query, as_typed
from app.common.links import asked, link
from app.common.notes import Offer
from app.selection.errors import A_SENTENCE, ABOUT_ORDER, ABOUT_SEVERAL, BeyondAName, SelectionError
from app.selection.event import Event, read_event
from app.selection.offers import condition_in
from app.selection.one_card import A_CARD_AND_A_CARD, LONGEST_NAME, read_name
from app.selection.patterns import LIKENESSES, PATTERNS, POKER_HANDS, SPLITS, pattern_of
from app.selection.question import MOST_CARDS, MOST_CONDITIONS
from app.selection.strict import ConditionText, question_of, rows_of
from app.wording import quoted, sentence

SIZE = Number("draw", None, 1, low=1, high=MOST_CARDS)
JOINTS = ["and", "or", "given"]
FIRST_CARD = "card 1 is"


# The menu. A test that takes a number has it in a menu of its own, as in 'at least', '2'.
NUMBERED = ["exactly", "at least", "at most", "card"]
WITH_A_NUMBER = re.compile(rf"({'|'.join(NUMBERED)}) (\d{{1,2}}) (?:is|are)", re.ASCII)
ABOUT_KINDS = {test: test for test in ["all are", "none are", *NUMBERED]}
ABOUT_THE_HAND = {
    **{test: f"they have {'the ' if 'same' in test else ''}{test}" for test in LIKENESSES},
    **{test: f"the {test}" for test in SPLITS},
}


def with_number(test: str, number: str) -> str:
    if test not in NUMBERED:
        return test
    return f"{test} {number or 1} {'is' if test == 'card' or number in ('', '1') else 'are'}"


class DraftError(ValueError):
    """A draft that makes no question. `wordings` are names to try in the row at fault."""

    def __init__(self, message: str, row: int | None = None, wordings: list[str] | None = None):
        super().__init__(message)
        self.row, self.wordings = row, wordings or []


@dataclass(frozen=True)
class Draft:
    """What the builder holds, which may not make a question yet."""

    size: int = 1
    replaces: bool = False
    rows: tuple[ConditionText, ...] = (ConditionText("and", FIRST_CARD, ""),)
    focus: str = ""  # The id of the control to go on with. The builder is open if there is one.
    reason: str = ""  # Why it was refused.
    offers: list[Offer] = field(default_factory=list)

    @property
    def menu(self) -> dict[str, dict[str, str]]:
        """Each group's tests and their labels. A pattern can only be the one condition."""
        if len(self.rows) > 1:
            return {"Kinds of card": ABOUT_KINDS}
        poker = {test: test for test in POKER_HANDS}
        return {"Kinds of card": ABOUT_KINDS, "The whole hand": ABOUT_THE_HAND, "Poker": poker}

    @staticmethod
    def choices_of(row: ConditionText) -> tuple[str, int]:
        """Return what a row's two menus show."""
        found = WITH_A_NUMBER.fullmatch(row.test)
        return (found[1], int(found[2])) if found else (row.test, 1)

    @property
    def is_short(self) -> bool:
        """Whether it is just 'The next card is [ ]'."""
        return self.size == 1 and [row.test for row in self.rows] == [FIRST_CARD]

    @property
    def is_full(self) -> bool:
        return len(self.rows) == MOST_CONDITIONS

    def is_below_given(self, number: int) -> bool:
        """Tell whether a row, counted from 1, is given because one above it is."""
        return any(row.joint == "given" for row in self.rows[: number - 1])

    def joints_of(self, number: int) -> list[str]:
        """Return the ways in which a row can join those above it."""
        if self.is_below_given(number):
            return ["and", "given"]
        return JOINTS if number <= 2 else [self.rows[1].joint, "given"]  # 'And' and 'or' never mix.

    def rows_as_meant(self) -> list[ConditionText]:
        """Return the rows, with each that is below a 'given' marked as given too."""
        rows = []
        for number, row in enumerate(self.rows, 1):
            if self.is_below_given(number) and row.joint == "or":
                raise SelectionError("all that is below 'given' must be true, so join it by 'and'")
            rows.append(row._replace(joint="given") if self.is_below_given(number) else row)
        return rows

    def names_two_cards(self, row: ConditionText) -> bool:
        """Of one card, 'a heart and a king' is the king of hearts. Of several, it is two cards."""
        return self.size > 1 and bool(A_CARD_AND_A_CARD.fullmatch(row.words))

    def with_a_row_for_each_card(self, index: int) -> "Draft":
        row, rows = self.rows[index], list(self.rows)
        first, second = re.split("(?i) and (?=an? )", row.words, maxsplit=1)
        rows[index : index + 1] = [
            ConditionText(row.joint, "exactly 1 is", first),
            ConditionText("and", "exactly 1 is", second),
        ]
        return self.with_rows(rows)

    def with_rows(self, rows: list[ConditionText], focus: str = "") -> "Draft":
        return replace(self, rows=tuple(rows), focus=focus)

    def with_words(self, index: int, words: str) -> "Draft":
        rows = list(self.rows)
        rows[index] = rows[index]._replace(words=words)
        return self.with_rows(rows)

    def with_new_row(self) -> "Draft":
        """Add the row that is likeliest to be wanted after the last."""
        last, number = self.rows[-1], len(self.rows) + 1
        if self.size == 1:
            row = ConditionText("given", FIRST_CARD, "")
        elif last.test.startswith("card"):
            tests = [f"card {place} is" for place in range(1, self.size + 1)]
            used = [row.test for row in self.rows]
            row = ConditionText(
                last.joint, next((one for one in tests if one not in used), last.test), ""
            )
        else:
            row = ConditionText(last.joint, "exactly 1 is", "")
        return self.with_rows([*self.rows, row][:MOST_CONDITIONS], f"joint-{number}")

    def without_row(self, number: str) -> "Draft":
        rows = [row for place, row in enumerate(self.rows, 1) if str(place) != number]
        first, *rest = rows or self.rows
        return self.with_rows([first._replace(joint="and"), *rest], "add-row")

    def fields(self) -> Query:
        """Return the query that the form sends for this draft."""
        query = {"draw": [str(self.size)], "replace": ["yes" if self.replaces else "no"]}
        for number, row in enumerate(self.rows, 1):
            query |= {f"{name}{number}": [text] for name, text in row._asdict().items()}
        return query


def first_draft(event: Event | None, table: Query) -> Draft:
    """Return what the builder holds as a table opens: its question, or the words set aside."""
    if event:
        return Draft(event.question.size, event.question.replaces, tuple(rows_of(event.question)))
    words = as_typed(asked(), "event")
    try:
        if words:
            read_event(words)
    except SelectionError as error:
        draft = refused(Draft().with_words(0, words), refusal_of_words(words, error, 0), table)
        return replace(draft, focus="builder")  # With focus in the field, no clicker would work.
    return Draft()


def refusal_of_words(words: str, error: SelectionError, row: int, size: int = 1) -> DraftError:
    if error.readings and not isinstance(error, BeyondAName):
        return DraftError(f"Which do you mean by {quoted(words)}?", row, error.wordings)
    message = f"{quoted(words, LONGEST_NAME)}: {error}" if words else str(error)
    if size == 1 and str(error) in ABOUT_SEVERAL:
        message += ". First change “card” to the number of cards that are drawn"
    return DraftError(sentence(message), row, error.wordings)


def refused(draft: Draft, error: DraftError, table: Query) -> Draft:
    """Return the draft with the reason for its refusal, and a link for each other wording."""
    row, offers = error.row or 0, []
    if not draft.is_short and error.row is not None:
        offers += offer_of_a_condition(draft, row, table)
    for words in error.wordings:
        if draft.is_short:
            address = link("deal.page", {**table, "event": [words]})
        else:
            address = link("ask.ask", {**table, **draft.with_words(row, words).fields()})
        offers.append(Offer(words, address))
    if error.row is not None and draft.names_two_cards(draft.rows[row]) and not draft.is_full:
        fields = draft.with_a_row_for_each_card(row).fields()
        offers.append(Offer("Exactly one of each", link("ask.ask", {**table, **fields})))
    focus = "event" if row == 0 else f"words-{row + 1}"
    if error.row is None and not draft.is_short:
        focus = "draw"
    return replace(draft, focus=focus, reason=str(error), offers=offers)


def offer_of_a_condition(draft: Draft, index: int, table: Query) -> list[Offer]:
    """Offer to move words such as 'two or more hearts' or 'full house' into their row's menus."""
    rows = list(draft.rows)
    if not (meant := condition_in(rows[index].words)):
        return []
    rows[index] = meant._replace(joint=rows[index].joint)
    if meant.test in POKER_HANDS:
        draft, rows = replace(draft, size=5, replaces=False), [meant]
    return [Offer(str(meant), link("ask.ask", {**table, **draft.with_rows(rows).fields()}))]


def read_draft(query: Query) -> Draft:
    sent = partial(as_typed, query)
    rows = []
    for number in range(1, MOST_CONDITIONS + 1):
        joint = sent(f"joint{number}")
        test = with_number(sent(f"test{number}"), sent(f"number{number}"))
        if test in (*ABOUT_KINDS, *PATTERNS) or WITH_A_NUMBER.fullmatch(test):
            rows.append(
                ConditionText(joint if joint in JOINTS else "and", test, sent(f"words{number}"))
            )
    size = SIZE.read_one(sent("draw") or "1")
    if not rows:  # The short form has no menu of tests.
        rows = [ConditionText("and", FIRST_CARD if size == 1 else "all are", sent("words1"))]
    return Draft(size, size > 1 and sent("replace") == "yes", tuple(rows))


def event_text(draft: Draft) -> str:
    """Return the `event` that a draft asks, or raise a DraftError."""
    if draft.is_short and not draft.rows[0].words:
        return ""
    for index, row in enumerate(draft.rows):
        try:
            check_words(row, draft)
        except SelectionError as error:
            raise refusal_of_words(row.words, error, index, draft.size) from None
    if draft.is_short:
        return draft.rows[0].words
    try:
        return str(question_of(draft.size, draft.replaces, draft.rows_as_meant()))
    except SelectionError as error:
        raise DraftError(sentence(str(error))) from None


def check_words(row: ConditionText, draft: Draft) -> None:
    if row.test in PATTERNS:
        pattern_of(row.test, row.words, draft.size, draft.replaces)
    elif ":" in row.words or ";" in row.words:
        raise SelectionError(A_SENTENCE)
    elif draft.names_two_cards(row):
        raise BeyondAName(ABOUT_ORDER)
    elif draft.is_short:  # What it may mean includes whole questions, which no row could hold.
        read_event(row.words)
    else:
        read_name(row.words)
