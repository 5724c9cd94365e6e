"""The check of a pasted class, and the reading of a paste for a script."""
