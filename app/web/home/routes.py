"""The front page: ready lessons, and the setup form."""

from typing import Any

from flask import Blueprint, make_response, redirect, render_template
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import RequestEntityTooLarge

from app.address.fixes import working_fixes
from app.address.names import check_count
from app.address.query import Query, as_typed
from app.address.refusal import Refusal
from app.address.signature import Signature
from app.address.table import fewer_cards
from app.common import forms
from app.common.absent import absent_now, at_a_table, in_the_form
from app.common.links import asked, link
from app.common.page_size import LARGEST_PAGE
from app.common.refusals import fix_links
from app.teaching.classlist.pages.check import check_page, read_check
from app.teaching.classlist.roster import read_class_list, read_roster
from app.teaching.classlist.split import split_lines
from app.teaching.groups.address import GROUPS, in_groups, setup_to_carry
from app.teaching.lessons import ready
from app.teaching.replay.ready import PROGRAMS
from app.web.deal.guards import DEAL
from app.web.home.old_game import game_to_carry, link_with_old_game, link_with_old_groups
from app.web.home.setup_form import (
    PARAMETERS,
    check_hands_are_plain,
    filled_names,
    form_again,
    posted_setup,
)

blueprint = Blueprint("home", __name__)


@blueprint.get("/")
def page() -> str:
    """Show the front page, with its form filled in from the address."""
    query = asked()
    fields = forms.fields_from_address(PARAMETERS, query)
    fields["to"] = "groups" if "old_groups" in query else ""
    return render_template(
        "pages/home.html",
        fields=fields,
        old_moves=game_to_carry(query),
        subjects=ready.SUBJECTS,
        programs=PROGRAMS,
    )


@blueprint.post("/")
def submit() -> ResponseReturnValue:
    response = make_response(answer_form())
    if len(response.get_data()) > LARGEST_PAGE:
        raise RequestEntityTooLarge
    return response


def answer_form() -> ResponseReturnValue:
    """Read the form. A paste is checked first; names that are certain go on at once."""
    typed: Query = {}
    try:
        typed = posted_setup()
        check_count(len(typed.get("players", [])))
        if "from_form" not in typed:
            return go_on(typed, best_guess(typed))
        roster = read_roster(forms.players_text(typed), set(filled_names(typed)))
        names = roster.certain_names() if "players" in typed else []
        if names is None:
            check = read_check(typed, roster)
            names = check.names
            if check.obstacle or not check.was_seen or typed.get("do") != ["seat"]:
                return check_page(check)
        return go_on(typed, names)
    except Refusal as refusal:  # The names could not be read, so any of the text may be private.
        fields = forms.fields_as_typed(PARAMETERS, typed)
        fields["filled"] = as_typed(typed, "filled")
        if "players" in fields:
            fields["out_of_sight"] = "yes"
        return form_again(refusal, typed, fields)


def best_guess(typed: Query) -> list[str]:
    """Return the names for a program, which cannot be shown the check page."""
    split_lines(forms.players_text(typed))  # This refuses too many lines, in all the lists.
    names: list[str] = []
    for text in typed.get("players", []):
        names += read_class_list(text)
        check_count(len(names))
    return names


def go_on(typed: Query, names: list[str]) -> ResponseReturnValue:
    """Send the browser to a tidy address. From here on, no link or page has more than the names."""
    absent = absent_now(typed, filled_names(typed), names)
    is_for_groups = typed.get("to") == ["groups"]
    signature: Signature[Any] = GROUPS if is_for_groups else DEAL
    endpoint = "groups.page" if is_for_groups else "deal.page"
    people = in_groups(names, absent) if is_for_groups else at_a_table(names, absent)
    query = {**typed, **people}
    try:
        if "from_form" not in typed:
            return redirect(link(endpoint, signature.write(signature.read(query))), 303)
        if is_for_groups:
            query["table"] = setup_to_carry({**typed, "style": [], "colors": [], "title": []})
            return redirect(link_with_old_groups(query, GROUPS.read(query)), 303)
        # The cards each are left empty until the teacher chooses them.
        changes = {} if "n" in typed else fewer_cards(query)
        query |= changes
        setup = DEAL.read(query)
        check_hands_are_plain(query, setup)
        return redirect(link_with_old_game(query, setup, changes), 303)
    except Refusal as refusal:
        links = fix_links(working_fixes(refusal, signature, query, by_label=True), endpoint)
        fields = forms.fields_from_address(PARAMETERS, {**typed, **in_the_form(names, absent)})
        return form_again(refusal, typed, fields, links)


@blueprint.errorhandler(RequestEntityTooLarge)
def too_large(_: RequestEntityTooLarge) -> ResponseReturnValue:
    limit = forms.MAX_FORM // 1024
    message = f"players is too long: the form takes {limit} KB. Paste the names alone."
    return form_again(Refusal("players", message), {}, {})
