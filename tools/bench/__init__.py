"""Measurements of fairness, speed and endurance: python3 run.py bench."""
