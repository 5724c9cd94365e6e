"""A lesson on the wall, and the teacher's notes."""
