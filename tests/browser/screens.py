import pytest


def on_screens(*screens):
    return pytest.mark.parametrize("screen", screens, ids=str)
