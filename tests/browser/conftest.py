import pytest

from tests.browser.teacher import CLOCK
from tools.harness.browser import ADVICE, find_browser, open_browser
from tools.harness.serving import cardtable


# Not for the session: while Playwright runs, no other test can start an event loop.
@pytest.fixture(scope="package")
def browser():
    for module in ("playwright", "PIL", "axe_playwright_python", "pypdf", "zxingcpp"):
        pytest.importorskip(module, reason="pip install -r requirements-test.txt")
    if not find_browser():
        pytest.skip(ADVICE)
    with open_browser() as browser:
        yield browser


@pytest.fixture(scope="package")
def site():
    with cardtable() as running:
        yield running.url


@pytest.fixture
def visit(browser, site):
    """Open a path in a new tab. A script error or a blocked resource fails the test."""
    contexts, errors = [], []

    def visit(path, size=(1280, 720), **options):
        options = {"base_url": site, "reduced_motion": "reduce"} | options
        contexts.append(
            browser.new_context(viewport={"width": size[0], "height": size[1]}, **options)
        )
        contexts[-1].add_init_script(CLOCK)
        page = contexts[-1].new_page()
        page.set_default_timeout(15_000)
        page.on("pageerror", lambda error: errors.append(error))
        page.on(
            "console", lambda line: "Content Security" in line.text and errors.append(line.text)
        )
        page.goto(path)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert not errors
