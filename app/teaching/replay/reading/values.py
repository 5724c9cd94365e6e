"""The numbers and short strings that are shown under the code."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from app.teaching.replay.reading.objects import attributes_of

MOST_VALUES, LONGEST_VALUE = 8, 24
MOST_NAMES = 24  # The latest that a call has used.
SECRET = re.compile(
    r"pass(?:word|wd|code|phrase)|secret|token|credential|(?:api|access|private|licen[cs]e)_?key"
    r"|(?<![a-z])(?:pass|pwd?|pin|auth)(?![a-z])"
)


@lru_cache(maxsize=1024)
def is_secret(name: str) -> bool:
    """Tell whether a name, or a prompt, says that its value should not be in a shared file."""
    words = re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name)
    return any(SECRET.search(text.lower()) for text in (name, words))


class Values:
    """Describes the values that a call has used lately, such as 'total = 12'."""

    def __init__(self, secrets: set[str]) -> None:
        self.secrets = secrets  # A secret may be handed on to a variable with another name.
        self.latest: dict[str, None] = {}  # The names in the order of their last use.
        self.order: dict[str, int] = {}  # They are shown in the order of their first.

    def use(self, names: Iterable[str]) -> None:
        for name in names:
            self.latest.pop(name, None)
            self.latest[name] = None
            self.order.setdefault(name, len(self.order))
        while len(self.latest) > MOST_NAMES:
            del self.latest[next(iter(self.latest))]

    def described(self, variables: Mapping[str, Any], module: Mapping[str, Any]) -> tuple[str, ...]:
        found = {}
        for name in self.latest:
            if name.startswith("self."):
                value: Any = attributes_of(variables.get("self")).get(name[5:])
            else:
                value = variables[name] if name in variables else module.get(name)
            kind = type(value)
            if kind is str and is_secret(name):
                self.secrets.add(value)
            is_number = kind is bool or kind is float or (kind is int and value.bit_length() < 64)
            is_word = kind is str and len(value) <= LONGEST_VALUE and value not in self.secrets
            if (is_number or is_word) and not is_secret(name):
                found[name] = f"{name} = {value:.6g}" if kind is float else f"{name} = {value!r}"
        names = sorted(list(found)[-MOST_VALUES:], key=self.order.__getitem__)
        return tuple(found[name] for name in names)
