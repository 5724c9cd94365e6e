"""The text of each ready lesson. A file holds the lessons of one subject."""
