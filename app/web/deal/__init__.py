"""The table, at /deal. Start with routes.py."""
