"""The ready lessons."""
