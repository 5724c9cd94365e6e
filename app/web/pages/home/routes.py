"""The front page: ready lessons, and the setup form."""

from typing import Any

from flask import Blueprint, make_response, redirect, render_template
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import RequestEntityTooLarge

from app.address.fixes import working_fixes
from app.address.groups import GROUPS
from app.address.names import check_count, write_names
from app.address.query import Query
from app.address.refusal import Refusal
from app.address.signature import Signature
from app.address.table import TABLE
from app.classlist.roster import exact_names, is_paste, read_class_list, typed_names
from app.classlist.split import split_lines
from app.lessons import ready
from app.replay.ready import PROGRAMS
from app.web import form
from app.web.links import asked, link
from app.web.page_size import LARGEST_PAGE
from app.web.pages.home.check import check_page, read_check
from app.web.pages.home.old_game import game_to_carry, link_with_old_game, link_with_old_groups
from app.web.refusals import fix_links, refused

blueprint = Blueprint("home", __name__)


@blueprint.get("/")
def page() -> str:
    """Show the front page, with its form filled in from the address."""
    query = asked()
    fields = form.fields_from_address(form.PARAMETERS, query)
    return render_template(
        "pages/home.html",
        fields=fields,
        old_moves=game_to_carry(query),
        subjects=ready.SUBJECTS,
        programs=PROGRAMS,
    )


def old_moves(query: Query) -> Query:
    return {key: texts for key, texts in query.items() if key.startswith("old_")}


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
        typed = form.posted()
        names = certain_names(typed)
        if names is None:
            check = read_check(typed)
            names = check.names
            if check.obstacle or not check.was_seen or typed.get("do") != ["seat"]:
                return check_page(check)
    except Refusal as refusal:
        fields = form.fields_as_typed(form.PARAMETERS, typed)
        if is_paste(fields.get("players", "")):
            fields["out_of_sight"] = "yes"
        return refused(form.in_its_words(refusal), [], form.SETUP_FORM, fields)
    return go_on(with_names(typed, names))


def certain_names(typed: Query) -> list[str] | None:
    """Return the posted names, or None if they need the check page.

    A program cannot be shown that page, so it gets the best guess.
    """
    check_count(len(typed.get("players", [])))
    if exact := exact_names(form.players_text(typed)):
        return exact
    if "from_form" not in typed:
        split_lines(form.players_text(typed))  # This refuses too many lines, in all the lists.
        names: list[str] = []
        for text in typed.get("players", []):
            names += read_class_list(text)
            check_count(len(names))
        return names
    text, filled = form.players_text(typed), form.filled_names(typed)
    if [" ".join(line.split()) for line in text.splitlines() if line.strip()] == filled:
        return filled
    return typed_names(text) if text else []


def with_names(typed: Query, names: list[str]) -> Query:
    """Replace the paste with its names, so that no later link or page can show more of it."""
    return {**typed, "players": [write_names(names)] if names else []}


def go_on(query: Query) -> ResponseReturnValue:
    """Send the browser to a tidy address."""
    signature: Signature[Any] = GROUPS if query.get("to") == ["groups"] else TABLE
    endpoint = "groups.page" if signature is GROUPS else "deal.page"
    try:
        made = signature.read(form.with_the_absent(query, for_groups=signature is GROUPS))
        if "from_form" not in query:
            return redirect(link(endpoint, signature.write(made)), 303)
        if signature is GROUPS:
            return redirect(link_with_old_groups(query, made), 303)
        form.check_hands_are_plain(query, made)
        return redirect(link_with_old_game(query, made), 303)
    except Refusal as refusal:
        fixes = working_fixes(refusal, signature, query, by_label=True)
        fields = form.fields_from_address(form.PARAMETERS, query)
        links = fix_links(fixes, endpoint)
        return refused(form.in_its_words(refusal), links, form.SETUP_FORM, fields, old_moves(query))


@blueprint.errorhandler(RequestEntityTooLarge)
def too_large(_: RequestEntityTooLarge) -> ResponseReturnValue:
    limit = form.MAX_FORM // 1024
    message = f"players is too long: the form takes {limit} KB. Paste the names alone."
    return refused(form.in_its_words(Refusal("players", message)), [], form.SETUP_FORM)
