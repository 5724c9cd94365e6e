import pytest


def on_screens(first, *others):
    """Run a test on one screen always, and on the others in a sweep."""
    swept = [pytest.param(screen, marks=pytest.mark.sweep) for screen in others]
    return pytest.mark.parametrize("screen", [first, *swept], ids=str)
