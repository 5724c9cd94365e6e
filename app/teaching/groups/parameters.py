"""The parameters that only groups take."""

from collections.abc import Sequence
from dataclasses import dataclass

from app.address.kinds import Number, Parameter
from app.address.names import MAX_PLAYERS
from app.wording import quoted

LONGEST_SETUP = 2000


class TableSetup(Parameter):
    """A table's query, which only our own links write. If it makes no table, it is ignored."""

    def read_all(self, texts: Sequence[str]) -> str | None:
        return texts[-1] if len(texts[-1]) <= LONGEST_SETUP else None


@dataclass
class PlaceNumbers(Parameter):
    """Places in a list, counted from 0."""

    keeps_order: bool = False

    def read_all(self, texts: Sequence[str]) -> tuple[int, ...]:
        words = ",".join(texts).replace(",", " ").split()
        for word in words:
            if not (word.isdecimal() and len(word) < 10):
                raise self.refusal(
                    f"has {quoted(word)}, but takes places in players, counted from 0, as in 2,7."
                )
        places = list(dict.fromkeys(map(int, words)))
        return tuple(places if self.keeps_order else sorted(places))

    def write(self, value: Sequence[int]) -> list[str]:
        return [",".join(map(str, value))]


SIZE = Number("size", "Group size", None, low=2, high=MAX_PLAYERS)
GROUP_COUNT = Number("groups", "Number of groups", None, low=1, high=MAX_PLAYERS)
ABSENT = PlaceNumbers("absent", None, ())
LATE = PlaceNumbers("late", None, (), keeps_order=True)
FROM_TABLE = TableSetup("table", None, None)
