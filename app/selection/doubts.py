"""Where English would read words otherwise than the grammar does.

Each rule finds one doubtful spot, and yields its rewordings, the likeliest first. In each of them
that spot is certain, and the rest of the words are as they were typed.
"""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise, takewhile

from ..cards.spelling import SUIT_OF
from .grammar import Parser
from .phrases import BY_RANK, Exclusion, Intersection, Term, Union
from .words import ALL, TermKind

Words = list[str]
Doubts = Iterator[list[Words]]


def bracketed(typed: Words, start: int, end: int) -> Words:
    inside = ["or" if word.lower() == "nor" else word for word in typed[start:end]]
    return [*typed[:start], "(", *inside, ")", *typed[end:]]


def with_or_before(typed: Words, term: Term) -> Words:
    if term.joint:
        return [*typed[: term.joint.at], "or", *typed[term.joint.at + 1 :]]
    return [*typed[: term.start], "or", *typed[term.start :]]


def doubts(parser: Parser) -> Doubts:
    yield from doubts_about_words(parser)
    yield from doubts_about_lists(parser)


def doubts_about_words(parser: Parser) -> Doubts:
    typed = parser.typed
    yield from ace_or_article(typed)
    for term in parser.open_ranges:
        yield [[*typed[: term.end], end, *typed[term.end :]] for end in ("inclusive", "exclusive")]
    for rule in (both_or_either, reach_of_not, shared_ending, shared_beginning):
        for union in parser.unions:
            yield from rule(typed, union)
    for exclusion in parser.exclusions:
        yield from reach_of_except(typed, exclusion)


def ace_or_article(typed: Words) -> Doubts:
    """Doubt an 'A' that may be an ace or an article, as in 'A ♠'."""
    for at, (word, following) in enumerate(pairwise(typed)):
        lower = following.lower()
        is_suit = lower in SUIT_OF and (len(lower) == 1 or lower.endswith("s"))
        if word == "A" and (is_suit or lower in ("j", "q", "k")):
            before, after = typed[:at], typed[at + 1 :]
            yield [[*before, "A", "of" if is_suit else "or", *after], [*before, "any", *after]]


def doubts_about_lists(parser: Parser) -> Doubts:
    """Doubt whether what looks like a list is one description."""
    for union in parser.unions:
        for before, part in pairwise(union.parts):
            yield from comma_in_a_description(parser.typed, before, part)
            yield from plurals_that_share_a_word(parser.typed, before, part)


def comma_in_a_description(typed: Words, before: Intersection, part: Intersection) -> Doubts:
    """Doubt a comma that may not mean 'or', as in 'a red, even card' and 'a king, not a heart'."""
    last, first = before.terms[-1], part.terms[0]
    if typed[before.end : part.start] != [","] or "or" in map(str.lower, typed[part.start :]):
        return
    is_adjective = last.kind in (TermKind.COLOR, TermKind.QUALITY) and not (
        last.is_plural or last.has_noun
    )
    if before.cards & part.cards and (is_adjective or first.negated):
        start, rest = typed[: before.end], typed[part.start :]
        yield [[*start, *rest], [*start, "or", *rest]]


def plurals_that_share_a_word(typed: Words, before: Intersection, part: Intersection) -> Doubts:
    """Doubt how far 'face cards' reaches in 'hearts or diamonds face cards'."""
    first, *rest = part.terms
    are_alike = len(before.terms) == 1 and before.terms[0].kind is first.kind is TermKind.SUIT
    if are_alike and before.terms[0].is_plural and rest:
        yield [bracketed(typed, before.start, first.end), bracketed(typed, part.start, part.end)]


def both_or_either(typed: Words, union: Union) -> Doubts:
    """Doubt an 'and' that may mean either kind of card or both, as in 'hearts and kings'.

    A plain space is doubted too if no card could be both, as in 'kings queens'.
    """
    for part in union.parts:
        cards_so_far = ALL
        for index, (before, term) in enumerate(pairwise(part.terms), start=1):
            cards_so_far &= before.cards
            if term.link == "and":
                yield from doubt_about_and(typed, union, part, index)
            elif cards_so_far and not cards_so_far & term.cards and not describes(before, term):
                yield [with_or_before(typed, term)]


def doubt_about_and(typed: Words, union: Union, part: Intersection, index: int) -> Doubts:
    """Doubt the 'and' that stands before the term at this index."""
    before, term = part.terms[index - 1], part.terms[index]
    if before.negated and not term.negated:
        return  # The doubt is how far the 'not' reaches, which is another rule's.

    phrase = [term, *takewhile(lambda later: later.link != "and", part.terms[index + 1 :])]
    can_be_both = bool(Intersection(part.terms[:index] + phrase).cards)
    joins_plurals = before.is_plural and phrase[-1].is_plural and not term.negated
    if can_be_both and not joins_plurals:
        return

    rewordings = [with_or_before(typed, term)]
    # Nobody says 'both' of just two items in a longer list.
    links = [each.link for each in part.terms]
    is_a_pair = len(union.parts) == 1 and links.count("and") == 1
    if is_a_pair or can_be_both:
        rewordings.append([*typed[: part.start], "both", *typed[part.start :]])
    yield rewordings


def describes(before: Term, term: Term) -> bool:
    """Tell whether two terms make one description, like 'red spade' and unlike 'kings queens'."""
    is_adjective = (
        before.kind in (TermKind.COLOR, TermKind.QUALITY) and before.kind is not term.kind
    )
    return is_adjective or bool(term.joint or term.negated) or term.kind is TermKind.COMPARISON


def reach_of_not(typed: Words, union: Union) -> Doubts:
    """Doubt how much a 'not' takes in, as in 'not a king or queen' and 'not a red king'."""
    for index, part in enumerate(union.parts):
        for place, term in enumerate(part.terms):
            if not term.negated:
                continue
            later = list(takewhile(lambda one: not one.terms[0].negated, union.parts[index + 1 :]))
            start, rest = term.negated.start, part.terms[place + 1 :]
            narrow = bracketed(typed, term.start, term.end)
            close = list(takewhile(lambda one: not one.negated and one.link != "and", rest))
            if later and close == rest:
                whole = bracketed(typed, part.start, part.end)
                yield [bracketed(typed, start, later[-1].end), whole]
            elif close:
                yield [bracketed(typed, start, close[-1].end), narrow]
            elif rest and not rest[0].negated and is_more_of_a_list(term.negated, rest[0]):
                yield [bracketed(with_or_before(typed, rest[0]), start, part.end), narrow]


def is_more_of_a_list(first: Term, second: Term) -> bool:
    return (first.is_plural and second.is_plural) or first.kind is second.kind


def shared_ending(typed: Words, union: Union) -> Doubts:
    """Doubt whether an ending goes with each part, as in 'a king or queen of hearts'."""
    for index, part in enumerate(union.parts):
        head = opening(part)
        if len(head) == len(part.terms) or not head[0].aspect:
            continue
        ending = part.terms[len(head)]
        fits = partial(can_share_ending, head=head[0], ending=ending)
        run = list(takewhile(fits, reversed(union.parts[:index])))
        if run:
            shared = bracketed(typed, run[-1].start, head[-1].end)
            yield [shared, bracketed(typed, part.start, part.end)]


def opening(part: Intersection) -> list[Term]:
    """Return a part's first terms, for as long as all choose by rank or all by suit."""
    return list(takewhile(lambda term: term.aspect == part.terms[0].aspect, part.terms))


def can_share_ending(earlier: Intersection, head: Term, ending: Term) -> bool:
    first, last = earlier.terms[0], earlier.terms[-1]
    if not earlier.is_only(head.aspect):
        return False
    if ending.joint or ending.is_clause or ending.kind is TermKind.COMPARISON:
        # In 'a king or the queen of hearts', the article sets the queen apart.
        return head.article != "the" or (first.article in ("the", "") and not last.is_plural)
    # Otherwise the head is an adjective, and only another such can stand beside it.
    is_alike = last.kind is head.kind or head.aspect == BY_RANK
    return is_alike and not (head.article or last.is_plural or last.has_noun)


def shared_beginning(typed: Words, union: Union) -> Doubts:
    """Doubt whether a beginning goes with each part, as in 'a red 7 or 8'."""
    for index, part in enumerate(union.parts):
        tail = part.terms[-1]
        if len(part.terms) == 1:
            continue
        run = list(takewhile(partial(can_share_beginning, tail=tail), union.parts[index + 1 :]))
        if run:
            yield [
                bracketed(typed, tail.start, run[-1].end),
                bracketed(typed, part.start, part.end),
            ]


def can_share_beginning(later: Intersection, tail: Term) -> bool:
    first = later.terms[0]
    stands_alone = first.article or (first.has_noun and first.aspect != BY_RANK)
    return later.is_only(tail.aspect) and (tail.is_clause or not stands_alone)


def reach_of_except(typed: Words, exclusion: Exclusion) -> Doubts:
    """Doubt how far an 'except' reaches, as in 'kings or hearts except faces'."""
    kept, left_out = exclusion.kept.parts, exclusion.left_out.parts
    for before, part in pairwise(left_out):
        if not part.cards & exclusion.kept.cards:  # There would be no point in leaving it out.
            wide = bracketed(typed, left_out[0].start, left_out[-1].end)
            yield [bracketed(typed, kept[0].start, before.end), wide]
    if len(kept) > 1 and not exclusion.after_comma:
        wide = bracketed(typed, kept[0].start, kept[-1].end)
        yield [wide, bracketed(typed, kept[-1].start, left_out[-1].end)]
