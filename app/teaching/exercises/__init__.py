"""The three exercises: what a student is handed, and how the answers are checked and marked."""
