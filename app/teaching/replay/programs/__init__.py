"""The ready programs. Their lines are short, so that none wraps on a projector."""
