"""A table and what can be done at it. It knows nothing of addresses."""
