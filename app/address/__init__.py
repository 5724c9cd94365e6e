"""A query string to a Setup and back, or else a refusal that says why not."""
