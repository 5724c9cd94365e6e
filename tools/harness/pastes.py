"""Posts of the setup form that are costly to read or to answer."""

import string
from collections.abc import Iterator
from urllib.parse import quote_plus

ROOM = 250_000


def posts() -> Iterator[tuple[str, bytes]]:
    """Yield a name and a body for each. A program may send bare what a browser would encode."""
    pastes = {
        "40 columns of Name": "\n".join([",".join(["Name"] * 40), *[",".join(["Al"] * 40)] * 999]),
        "40 columns of words": "\n".join([",".join(["Al", "Bo"] * 20)] * 1000),
        "a gradebook": "\n".join(f"Al {row},a@example.org,{'95,' * 70}" for row in range(999)),
        "a mail header": "\n".join(["To: " + "Al <a@example.org>, " * 900] * 13),
    }
    for mark in string.punctuation + " \t":
        pastes[f"runs of {mark!r}"] = "\n".join([f"a@{mark * 19_000}@"] * 13)
        pastes[f"pairs with {mark!r}"] = "\n".join([f"a{mark}" * 9_500] * 13)
        pastes[f"lines of {mark!r}"] = "\n".join([f"{mark}a {mark * 240}"] * 999)
    for name, paste in pastes.items():
        players = quote_plus(paste, safe=string.punctuation.translate(str.maketrans("", "", "%&+")))
        for start in ("", "from_form=yes&", "from_form=yes&do=seat&column=-1&shown=0&"):
            yield f"{name}, after {start!r}", f"{start}players={players[:ROOM]}".encode()
    yield "22,000 lists", b"players=Al&" * 22_000
    yield "200 lists", (b"players=Name%0A" + b"Total%0A" * 150 + b"Al&") * 200
