"""Draw the cards that a program prints, for a program that stores only bare numbers or ranks."""

from itertools import pairwise

from app.teaching.replay.reading.faces import codes_in_output
from app.teaching.replay.reading.holders import Place
from app.teaching.replay.recording.record import Recording, letter_number

LAST_PRINTED = Place("holder", "last printed", function="", depth=0)


def add_printed_cards(recording: Recording, stops: list[int]) -> None:
    """From each stop on, show the cards that were printed since the stop before it."""
    steps, pieces = recording.steps, recording.output.pieces
    letter_of = {code: letter for letter, code in recording.codes.items()}
    holding, single = None, ""
    for before, stop in pairwise([*stops, len(steps)]):
        for number in range(before, stop):
            if holding is not None:
                table = (*recording.tables.things[steps[number].table], holding)
                steps[number] = steps[number]._replace(table=recording.tables.number(table))
        end = steps[min(stop, len(steps) - 1)].printed
        if codes := codes_in_output("".join(pieces[steps[before].printed : end])):
            for code in codes:
                letter_of.setdefault(code, letter_number(len(letter_of)))
            letters = "".join(letter_of[code] for code in codes)
            if len(letters) == 1:  # It lies beside the one before, as a game may compare the two.
                letters, single = single.replace(letters, "") + letters, letters
            else:
                single = ""
            holding = recording.number_holding(LAST_PRINTED, letters, (), ())
    recording.codes = {letter: code for code, letter in letter_of.items()}
