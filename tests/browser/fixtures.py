"""The browser and the server, for any test that asks to `visit` a page."""

import threading

import pytest

from app.command.server import serve
from tests.browser.teacher import CLOCK
from tools.harness.browser import ADVICE, find_browser, open_browser
from tools.harness.serving import free_port, wait_for_port


@pytest.fixture(scope="session")
def browser():
    for module in ("playwright", "PIL", "axe_playwright_python", "pypdf", "zxingcpp"):
        pytest.importorskip(module, reason="pip install -r requirements-test.txt")
    if not find_browser():
        pytest.skip(ADVICE)
    with open_browser() as browser:
        yield browser


@pytest.fixture(scope="session")
def site():
    """The real server. It runs in this process, so that its shuffles follow each test's seed."""
    port = free_port()
    threading.Thread(target=serve, args=["127.0.0.1", port, False], daemon=True).start()
    wait_for_port(port)
    return f"http://127.0.0.1:{port}"


def open_window(browser, site, **options):
    usual = {"base_url": site, "reduced_motion": "reduce"}
    context = browser.new_context(**usual | options)
    context.add_init_script(CLOCK)
    return context


@pytest.fixture(scope="session")
def window(browser, site):
    """A window that the tests share, since a whole browser is slow to open another."""
    with open_window(browser, site) as context:
        context.new_page()  # This first tab stays blank, and keeps the window open.
        yield context


@pytest.fixture
def visit(browser, site, window):
    """Open a path in a new tab. A script error or a blocked resource fails the test."""
    own_windows, errors = [], []

    def visit(path, size=(1280, 720), **options):
        context = window
        is_in_use = len(window.pages) > 1  # Two visits must not share their storage.
        if options or is_in_use:
            context = open_window(browser, site, **options)
            own_windows.append(context)
        page = context.new_page()
        page.set_viewport_size({"width": size[0], "height": size[1]})
        page.set_default_timeout(15_000)
        page.on("pageerror", lambda error: errors.append(error))
        page.on(
            "console", lambda line: "Content Security" in line.text and errors.append(line.text)
        )
        page.goto(path)
        return page

    yield visit
    for opened in [*own_windows, *window.pages[1:]]:
        opened.close()
    # The next test must find the shared window online, and with nothing saved.
    window.set_offline(False)
    devtools = window.new_cdp_session(window.pages[0])
    devtools.send("Storage.clearDataForOrigin", {"origin": site, "storageTypes": "local_storage"})
    devtools.detach()
    assert not errors
