"""Random groups, which are dealt with cards."""
