"""The odds: how a question is written, counted and worked, and what the panel shows."""
