"""The shuffle: one seed gives one order, on every machine and in every release.

Python does not promise that of `random.shuffle`, and a link in a lesson plan needs it.
"""

import hashlib
import secrets
import struct
import unicodedata
from collections.abc import Sequence
from typing import TypeVar

from .arguments import is_int

Item = TypeVar("Item")


def clean_seed(seed: str | int) -> str:
    """Spell a seed one way, so that ' Monday ' and 'monday' deal alike."""
    if not (isinstance(seed, str) or is_int(seed)):
        raise TypeError(f"seed must be a str or an int, not {seed!r}")
    composed = unicodedata.normalize("NFC", str(seed).strip())
    return unicodedata.normalize("NFC", composed.lower())


def key_bytes(count: int, text: str) -> bytes:
    """Return eight bytes for each of `count` keys. The same text always gives the same bytes."""
    return hashlib.shake_256(text.encode("utf-8")).digest(8 * count)


def keys(count: int, text: str) -> list[bytes]:
    """Cut those bytes into keys. Keys sort as the 64-bit numbers that they spell would."""
    return list(struct.unpack("8s" * count, key_bytes(count, text)))


def shuffled(items: Sequence[Item], seed: str | int | None = None) -> list[Item]:
    """Give each item a 64-bit key that only the seed decides, and sort by key."""
    # 256 fresh bits can reach all 52! orders, which need 226.
    text = secrets.token_hex(32) if seed is None else clean_seed(seed)
    order = sorted(range(len(items)), key=keys(len(items), text).__getitem__)
    return [items[position] for position in order]
