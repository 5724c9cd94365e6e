"""Text from a student, made safe to print or to put in a file."""


def one_line(text: str) -> str:
    """Return text that can neither steer a terminal nor break a row."""
    return "".join(char if char.isprintable() else " " for char in text)
