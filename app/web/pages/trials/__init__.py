"""Trials, at /trials."""
