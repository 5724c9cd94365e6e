"""Passwords and their like, which a replay leaves out wherever their value turns up."""

import re
from functools import lru_cache

NOT_SHOWN = "(not shown)"
PASSWORD = re.compile(r"pass(?:word|wd|code|phrase)|(?<![a-z])(?:pass|pwd?|pin)(?![a-z])")
KEY = re.compile(
    r"secret|token(?!s)|credential|(?:api|access|private|licen[cs]e)_?key|(?<![a-z])auth(?![a-z])"
)
ASKS_FOR_A_SECRET = re.compile(r"pass(word|code|phrase)|\b(token|api key|pin)\b", re.IGNORECASE)
ENOUGH_TO_TELL = 6  # A value that was cut short is hidden if it has so much of a secret's start.


@lru_cache(maxsize=1024)
def names_a_secret(name: str, kinds: tuple[re.Pattern[str], ...] = (PASSWORD, KEY)) -> bool:
    spellings = (name.lower(), re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name).lower())
    return any(kind.search(text) for kind in kinds for text in spellings)


def pattern_of(secrets: set[str], length: int | None = None) -> re.Pattern[str]:
    """Match any of the secrets, in any letter case. A very short one must be a word of its own."""
    texts = {text.strip()[:length] for secret in secrets for text in (secret, repr(secret)[1:-1])}
    choices = [
        re.escape(text) if len(text) > 3 else rf"(?<!\w){re.escape(text)}(?!\w)"
        for text in sorted(filter(None, texts), key=len, reverse=True)
    ]
    return re.compile("|".join(choices) or "(?!)", re.IGNORECASE)
