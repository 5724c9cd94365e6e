"""Showing a recording: its stops, its room on the felt, and its page."""
