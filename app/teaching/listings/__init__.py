"""The Python panel: the program that makes a table or its trials, and its highlighting."""
