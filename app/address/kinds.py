"""The kinds of parameter. Each reads its text, or refuses it, and writes a value as text again."""

import re
from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, ClassVar

from app.address.names import CONTROL, check_limits, read_names, write_names
from app.address.query import BAD_BYTE, printable
from app.address.refusal import Fix, Refusal
from app.cards.shuffle import clean_seed
from app.wording import either, quoted

IN_THOUSANDS = re.compile(r"[1-9]\d{0,2}([, ]\d{3})+")
LEADING_ZEROS = re.compile(r"\.0+(?=[0-9])")


@dataclass
class Parameter(ABC):
    """A key of the query string. Forms, links and refusals are all built from these."""

    key: str
    label: str | None  # On the form. With none, the form leaves it out.
    default: Any  # Links leave a default out, so one can never change.
    example: str = field(default="", kw_only=True)
    hint: str = field(default="", kw_only=True)  # Under its field.
    mistaken_for: Sequence[str] = field(default=(), kw_only=True)  # Keys that people try for it.

    repeats: ClassVar[bool] = False

    def read(self, texts: Sequence[str]) -> Any:
        """The value of all that the query gives for this key."""
        for text in filter(BAD_BYTE.search, texts):
            shown = quoted(printable(text))
            raise self.refusal(f"has bytes that are not UTF-8 in {shown}. Type it again.")
        return self.read_all(texts)

    @abstractmethod
    def read_all(self, texts: Sequence[str]) -> Any: ...

    def write(self, value: Any) -> list[str]:
        """The texts that read back as this value."""
        return [str(value)]

    def refusal(self, reason: str, fixes: Sequence[Fix] = ()) -> Refusal:
        return Refusal(self.key, f"{self.key} {reason}", fixes)

    def use(self, text: str) -> Fix:
        return Fix(f"Use {quoted(text)}", {self.key: [text]})


class Single(Parameter):
    """A parameter with one value. It may be repeated only if every text means the same."""

    def read_all(self, texts: Sequence[str]) -> Any:
        first, *others = dict.fromkeys(text.strip() for text in texts)
        value = self.read_one(first)
        for other in others:
            if self.read_one(other) != value:
                raise self.refusal(
                    f"takes one value, but is given both {quoted(first)} and {quoted(other)}.",
                    [self.use(first), self.use(other)],
                )
        return value

    @abstractmethod
    def read_one(self, text: str) -> Any: ...


@dataclass
class Number(Single):
    low: int
    high: int

    @property
    def allowed(self) -> range:
        return range(self.low, self.high + 1)

    def read_one(self, text: str) -> int:
        digits = re.sub(r"[, ]", "", text) if IN_THOUSANDS.fullmatch(text) else text
        if digits.isdecimal() and len(digits) < 10 and int(digits) in self.allowed:
            return int(digits)
        raise self.refusal(
            f"must be a whole number from {self.low} to {self.high:,}, not {quoted(text)}."
        )


@dataclass
class Choice(Single):
    choices: Mapping[Any, str]  # Each value, with its label on the form.

    @property
    def options(self) -> dict[str, str]:
        """Each value's text and label, the default first."""
        values = sorted(self.choices, key=lambda value: value != self.default)
        return {self.write(value)[0]: self.choices[value] for value in values}

    def read_one(self, text: str) -> Any:
        values = {self.write(value)[0]: value for value in self.choices}
        if text.lower() in values:
            return values[text.lower()]
        raise self.refusal(
            f"must be {either(list(values))}, not {quoted(text)}.",
            [Fix(f"Use {self.key}={word}", {self.key: [word]}) for word in values],
        )


class YesOrNo(Choice):
    def read_one(self, text: str) -> bool:
        if text.lower() in ("1", "true", "on"):
            return True
        if text.lower() in ("0", "false", "off"):
            return False
        return bool(super().read_one(text))

    def write(self, value: bool) -> list[str]:
        return ["yes" if value else "no"]


@dataclass
class Text(Single):
    limit: int

    def read_one(self, text: str) -> Any:
        self.check_length(text, self.limit)
        return text

    def check_length(self, text: str, limit: int) -> None:
        if len(text) > limit:
            raise self.refusal(
                f"has {len(text):,} characters in {quoted(text)}, and the most is {limit}."
            )


class Seed(Text):
    def read_one(self, text: str) -> Any:
        # A browser rewrites line breaks in a form, which would change the deal at the first move.
        if CONTROL.search(text):
            raise self.refusal(f"must be plain text on one line, not {quoted(text)}.")
        return super().read_one(clean_seed(text))


class Title(Text):
    def read_one(self, text: str) -> Any:
        words = " ".join(text.split())
        if CONTROL.search(words):
            raise self.refusal(f"must be plain text, not {quoted(text)}.")
        return super().read_one(words)


@dataclass
class OwnMark(Parameter):
    """A key that only our own links write. Any other value is ignored, as unknown keys are."""

    values: Collection[str] | None = None  # With none listed, any text is taken.

    def read_all(self, texts: Sequence[str]) -> str | None:
        return texts[-1] if self.values is None or texts[-1] in self.values else None


class Away(Parameter):
    """The absent, each after their place in the whole class, as in '1:Bob,4:Di'."""

    def read_all(self, texts: Sequence[str]) -> tuple[tuple[int, str], ...]:
        with suppress(Refusal):
            entries = [entry.partition(":") for entry in read_names(texts[-1])]
            check_limits([name for _, _, name in entries])
            return tuple(
                (int(place), name)
                for place, _, name in entries
                if place.isdecimal() and len(place) <= 3 and name
            )
        return ()  # Only our own links write it, so anything else is ignored.

    def write(self, value: Sequence[tuple[int, str]]) -> list[str]:
        return [write_names([f"{place}:{name}" for place, name in value])]


class Names(Parameter):
    repeats = True

    def read_all(self, texts: Sequence[str]) -> tuple[str, ...]:
        names = tuple(name for text in texts for name in read_names(text))
        check_limits(names)
        return names

    def write(self, value: Sequence[str]) -> list[str]:
        return [write_names(value)] if value else []


@dataclass
class Moves(Parameter):
    limit: int

    repeats = True

    def read_all(self, texts: Sequence[str]) -> tuple[str, ...]:
        if len(texts) > self.limit:
            fix = Fix(f"See the table after move {self.limit:,}", {self.key: texts[: self.limit]})
            raise self.refusal(
                f"is given {len(texts):,} times, and a table takes {self.limit:,} moves.", [fix]
            )
        return tuple(LEADING_ZEROS.sub(".", text.strip().lower()) for text in texts)

    def write(self, value: Sequence[str]) -> list[str]:
        return list(value)
