"""Scripts that make the typeface and the pictures."""
