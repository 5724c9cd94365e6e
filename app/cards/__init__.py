"""What the classes lean on: the shuffle, spelling and markup. None of it needs Flask."""
