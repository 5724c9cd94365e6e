"""The short seeds that pages make, for a student to copy from the wall."""

import secrets

# No 0, 1, i, l or o: they are mistaken for one another.
ALPHABET = "23456789abcdefghjkmnpqrstuvwxyz"


def fresh_seed() -> str:
    """Make a seed such as 'k7m2-x9qp-4hwe': one of 31**12, about 59 bits."""
    return "-".join("".join(secrets.choice(ALPHABET) for _ in range(4)) for _ in range(3))
