"""A script that is given a paste has it read here, as the form would read it."""

from flask import Blueprint
from flask.typing import ResponseReturnValue

from app.address.parameters import PLAYERS
from app.address.refusal import Refusal
from app.common import forms
from app.teaching.classlist.roster import read_addition

blueprint = Blueprint("classlist", __name__)


@blueprint.post("/names")
def read_paste() -> ResponseReturnValue:
    """Read a paste for a script, which is adding it to the class of these `classmates`."""
    try:
        typed = forms.posted()
        people = read_addition(forms.players_text(typed), typed.get("classmates", []))
    except Refusal as refusal:
        return {"error": str(forms.in_its_words(refusal, [PLAYERS]))}, 400
    students = [one for one in people if not one.aside or one.may_be_lost]
    return {"people": [{"name": one.name, "whole": one.whole} for one in students]}
