"""Plain words to cards: 'a heart or a face card' is 22 of them."""

from .reading import select

__all__ = ["select"]
