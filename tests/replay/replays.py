"""Run a program under `cardtable watch`, and read its replay."""

import io
import json
import subprocess
import sys
from contextlib import redirect_stderr
from textwrap import dedent

import pytest
from bs4 import BeautifulSoup

from app.command.cli import main
from run import COMMAND

WATCH = [sys.executable, "-c", COMMAND, "watch", "--no-browser"]


def write(folder, **files):
    for name, text in files.items():
        (folder / f"{name}.py").write_text(dedent(text).lstrip(), encoding="utf-8")


def run(folder, command, typed=""):
    return subprocess.run(
        command, cwd=folder, input=typed, capture_output=True, text=True, errors="replace"
    )


def watch(folder, program, **others):
    write(folder, game=program, **others)
    with pytest.MonkeyPatch.context() as patch, redirect_stderr(io.StringIO()) as said:
        patch.chdir(folder)
        main(["watch", "--no-browser", "game.py"])
    assert "The replay is in" in said.getvalue(), said.getvalue()
    return Replay((folder / "game.replay.html").read_text(encoding="utf-8"))


class Replay:
    def __init__(self, html):
        self.page = BeautifulSoup(html, "html.parser")
        self.data = json.loads(self.page.select_one("#replay").string)
        self.stops = self.data["stops"]

    def holders(self, step=-1):
        """The cards of each holder, by all its names."""
        holdings, places = self.data["holdings"], self.data["places"]
        filled = {place for place, letters, *_ in holdings if letters}
        table = [holdings[number] for number in self.data["tables"][self.data["steps"][step][2]]]
        return {
            ", ".join([places[place]["name"], *names]): " ".join(
                self.data["codes"][x] for x in letters
            )
            for place, letters, names, _ in table
            if place in filled
        }

    def labels(self, step=-1):
        return {
            text: at for _, at, text in self.data["labels"][self.data["steps"][step][3]] if text
        }

    def marked(self, step):
        """The cards that a step is about to compare."""
        holdings = [
            self.data["holdings"][one] for one in self.data["tables"][self.data["steps"][step][2]]
        ]
        letters = {place: letters for place, letters, *_ in holdings}
        labels = self.data["labels"][self.data["steps"][step][3]]
        return " ".join(
            self.data["codes"][letters[place][at]] for place, at, text in labels if not text
        )

    def variables(self, step=-1):
        """The values of each frame, without those that are drawn as cards."""
        data = self.data
        drawn = set()
        for holding in data["tables"][data["steps"][step][2]]:
            place = data["holdings"][holding][0]
            is_drawn = data["places"][place]["width"]
            while is_drawn and place is not None:
                drawn.add(place)
                place = data["places"][place]["owner"]
        frames = [data["frames"][frame] for frame in data["stacks"][data["steps"][step][4]]]
        return {
            function: [
                f"{name} = {text}"
                for name, text, place in map(data["values"].__getitem__, values)
                if place not in drawn
            ]
            for function, values in frames
        }

    def folded(self):
        return [place["name"] for place in self.data["places"] if place["foldedFrom"] == 0]

    def line(self, step=-1):
        return self.data["steps"][step][1]

    def output(self, step=-1):
        return "".join(self.data["output"][: self.data["steps"][step][5]])
