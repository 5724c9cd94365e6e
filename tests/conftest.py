import os
import random
import secrets

import pytest
from hypothesis import HealthCheck, settings

from app.teaching.frozen import frozen_contents
from app.teaching.sandbox.host import Sandbox
from app.web import create_app

pytest_plugins = ["tests.browser.fixtures"]

settings.register_profile(
    "quick",
    max_examples=100 if os.environ.get("CI") else 25,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def seeded_chance(monkeypatch, request):
    """Give a test the same "fresh" shuffles on every run, so that none can fail by bad luck."""
    dice = random.Random(request.node.name)
    monkeypatch.setattr(secrets, "token_hex", lambda size: dice.randbytes(size).hex())
    monkeypatch.setattr(secrets, "randbelow", dice.randrange)
    monkeypatch.setattr(secrets, "choice", dice.choice)
    random.seed(request.node.name)
    return dice


@pytest.fixture(scope="session")
def client():
    app = create_app()
    app.testing = True
    return app.test_client()


@pytest.fixture(scope="session")
def sandbox():
    sandbox = Sandbox(frozen_contents())
    sandbox.set_up(print)
    return sandbox


def pytest_sessionfinish(session):
    """In CI a skip is a failure."""
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("CI") and reporter and reporter.stats.get("skipped"):
        reporter.write_line("\nTests were skipped, and CI allows no skips.", red=True)
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
