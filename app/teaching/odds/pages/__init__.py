"""What a page shows of the odds, and the form that builds a question."""
