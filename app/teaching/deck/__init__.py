"""The whole deck, spread out."""
