"""Probability questions about one card or several: how they are written, counted and worked."""
