"""Small pieces of the sentences that we write."""


def quoted(value: str) -> str:
    """Show what was typed in a message: in quotes, short, and with nothing invisible."""
    visible = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in value[:70])
    return f"“{visible}{'…' if len(value) > 70 else ''}”"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def either(words: list[str]) -> str:
    """List choices as 'a, b or c'."""
    return f"{', '.join(words[:-1])} or {words[-1]}" if words[1:] else words[0]


def sentence(clause: str) -> str:
    return f"{clause[0].upper()}{clause[1:]}."
