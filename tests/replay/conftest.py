import pytest

from tests.helpers import ROOT


@pytest.fixture(autouse=True)
def library_within_reach(monkeypatch):
    """A watched program can import cardtable, even if neither pip nor run.py has installed it."""
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
