import io

import pytest

from tests.browser.teacher import BLACKJACK, click, hands, press

SCHOOL = {"X-Forwarded-Host": "cards.example.org", "X-Forwarded-Proto": "https"}


def scan(page, shrink):
    """Read the QR code off a picture of the whole screen, as a phone far away would take it."""
    import zxingcpp
    from PIL import Image

    picture = Image.open(io.BytesIO(page.screenshot())).reduce(shrink)
    return [code.text for code in zxingcpp.read_barcodes(picture)]


@pytest.mark.parametrize(
    ("path", "shrink"),
    [(BLACKJACK, 5), ("/deal?n=1&seed=a&players=" + ",".join(["Zoë+Maximilianus"] * 50), 2)],
    ids=["blackjack", "fifty long names"],
)
def test_the_code_scans_as_the_table_on_the_wall(visit, path, shrink):
    page = visit(path, extra_http_headers=SCHOOL)
    assert page.locator(".qr").count() == 0
    press(page, "ArrowRight")
    click(page, "#share")
    link = "https://cards.example.org" + page.get_attribute("#permalink", "href")
    assert scan(page, shrink) == [link] == [page.inner_text("#share-link")]
    assert page.locator(".qr").bounding_box()["height"] > 0.8 * 720

    played = hands(page)
    press(page, "PageDown")
    assert not page.locator("#share-panel").is_visible()
    assert hands(page) == played


@pytest.mark.sweep
def test_a_long_game_can_be_copied_or_shared_without_its_moves(visit):
    permissions = ["clipboard-read", "clipboard-write"]
    path = "/deal?seed=a" + "&move=sort.rank" * 100
    page = visit(path, extra_http_headers=SCHOOL, permissions=permissions)
    click(page, "#share")
    click(page, "#copy-link")
    page.locator("#share-panel").get_by_text("Copied.").wait_for()
    assert page.evaluate("navigator.clipboard.readText()") == f"https://cards.example.org{path}"
    click(page, "#share-shorter")
    assert scan(page, 4) == ["https://cards.example.org/deal?seed=a"]


@pytest.mark.sweep
def test_the_command_knows_that_only_this_machine_can_reach_it(visit, site):
    page = visit("/deal", java_script_enabled=False)
    dealt = hands(page)
    page.click("#share")
    assert page.inner_text(".command").endswith(
        f"run.py --host 0.0.0.0 --port {site.split(':')[2]}"
    )
    with page.expect_navigation():
        page.get_by_text("Go back").click()
    assert hands(page) == dealt
