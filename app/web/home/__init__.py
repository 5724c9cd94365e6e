"""The front page, with the setup form and the check of a pasted class."""
