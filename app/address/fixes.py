"""Which of a refusal's fixes lead to a page, and not to another refusal."""

from typing import Any

from app.address.query import Query
from app.address.refusal import Fix, Refusal
from app.address.signature import Signature


def working_fixes(
    refusal: Refusal, signature: Signature[Any], query: Query, by_label: bool = False
) -> list[Fix]:
    """Return the fixes that lead to a page. The changes of each hold its whole query."""
    fixes = list(refusal.fixes)
    for parameter in signature.parameters:
        if parameter.key == refusal.parameter and not parameter.repeats:
            name = (by_label and parameter.label) or parameter.key
            fixes.append(Fix(f"Leave out “{name}”", {parameter.key: []}))
    keys = {parameter.key for parameter in signature.parameters}
    known = {key: texts for key, texts in query.items() if key in keys}
    tried = [fix if fix.to_form else completed(fix, signature, known) for fix in fixes]
    return [fix._replace(changes={**known, **fix.changes}) for fix in tried if fix]


def completed(fix: Fix, signature: Signature[Any], query: Query) -> Fix | None:
    """Return a fix that works, adding a second change if it needs one, or else None.

    For example, only=sevens leaves too few cards for two hands, so it also needs more decks.
    """
    for _ in range(2):
        try:
            signature.read({**query, **fix.changes})
        except Refusal as refusal:
            only_drops = not any(fix.changes.values())
            if only_drops or not refusal.fixes:
                return None
            more = refusal.fixes[0]
            if more.changes.keys() <= fix.changes.keys():
                return None  # It would take back the first change.
            fix = Fix(
                f"{fix.label}; {more.label[0].lower()}{more.label[1:]}",
                {**fix.changes, **more.changes},
            )
        else:
            return fix
    return None
