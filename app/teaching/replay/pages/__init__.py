"""Replays, at /watch: of a ready program, or of one that was typed into the page."""
