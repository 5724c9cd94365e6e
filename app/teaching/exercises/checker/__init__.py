"""The parts of a student's check.py. They use nothing but Python, and handout.py joins them."""
