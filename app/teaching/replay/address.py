"""The address of a replay, which may hold a whole program."""

import base64
import zlib
from dataclasses import dataclass
from typing import Any

from app.address.kinds import Choice, Single
from app.address.parameters import SEED
from app.address.query import write_query
from app.address.refusal import Refusal
from app.address.signature import Signature
from app.teaching.replay.ready import PROGRAMS

LONGEST_PROGRAM = 30_000
LONGEST_PACKED = 40_000  # This leaves room for the typed lines, in a request's head of 64 KB.
MOST_TYPED, LONGEST_TYPED = 500, 15_000  # In lines, and in the bytes of the address.
OWN = "own"  # The `program` of a page that has only the editor.


class PackedProgram(Single):
    """A program as UTF-8, compressed by zlib, and written in the Base64 that suits an address."""

    def read_one(self, text: str) -> str:
        unpacker = zlib.decompressobj()
        try:
            packed = base64.urlsafe_b64decode(text + "==")
            data = unpacker.decompress(packed, 4 * LONGEST_PROGRAM + 1)  # A letter has 4 at most.
            if unpacker.eof and len(data.decode()) <= LONGEST_PROGRAM:
                return data.decode()
        except (ValueError, zlib.error):
            pass
        raise self.refusal(
            f"does not hold a whole program of up to {LONGEST_PROGRAM:,} characters. "
            "The link may have been cut short."
        )

    def write(self, value: Any) -> list[str]:
        return [base64.urlsafe_b64encode(zlib.compress(value.encode(), 9)).decode().rstrip("=")]


CODE = PackedProgram("code", None, None)


@dataclass(frozen=True)
class Watched:
    program: str
    code: str | None  # If there is any, it takes the place of the ready program.
    seed: str | None

    @property
    def is_ready(self) -> bool:
        return self.code is None and self.program != OWN


WATCH = Signature([Choice("program", None, "dealing", {**PROGRAMS, OWN: ""}), CODE, SEED], Watched)


def check_program(code: str) -> None:
    if not code.strip():
        raise Refusal("code", "There is no program to run yet.")
    if len(code) > LONGEST_PROGRAM:
        reason = (
            f"This program has {len(code):,} characters, and the page takes {LONGEST_PROGRAM:,}."
        )
        raise Refusal("code", reason)
    if len(CODE.write(code)[0]) > LONGEST_PACKED:
        raise Refusal("code", "This program is too long to fit in a link.")


def check_typed(typed: list[str]) -> None:
    if len(typed) > MOST_TYPED or len(write_query({"input": typed})) > LONGEST_TYPED:
        reason = f"A run takes {MOST_TYPED} typed lines, of {LONGEST_TYPED:,} bytes in all."
        raise Refusal("input", f"{reason} Press Run to start again.")
