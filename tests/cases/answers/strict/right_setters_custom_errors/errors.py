class CardTypeError(TypeError):
    """An argument was the wrong kind of thing."""


class CardValueError(ValueError):
    """Right kind of thing, but no card has it."""
