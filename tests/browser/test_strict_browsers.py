"""What some browsers refuse, and pages that are framed by a course site."""

import pytest

from tests.browser.teacher import hands, press

DRAWN = ["3D 6S JH 4C", "KD 2S 8D"]


@pytest.mark.sweep
def test_the_clicker_works_where_there_is_no_broadcast_channel(visit):
    page = visit("/card")
    page.add_init_script("window.BroadcastChannel = function () { throw new Error('insecure') }")
    page.goto("/deal?seed=monday")
    press(page, "PageDown")
    assert hands(page) == DRAWN


@pytest.mark.sweep
def test_an_address_that_is_refused_is_written_later_with_no_error(visit):
    page = visit("/deal?seed=monday")
    page.evaluate("() => { history.replaceState = () => { throw new Error('too often') } }")
    press(page, "PageDown")
    assert (hands(page), page.inner_text("#message")) == (DRAWN, "")
    page.evaluate("delete history.replaceState")
    page.wait_for_url("**/deal?seed=monday&move=draw.0")


@pytest.fixture
def framed(visit, site, tmp_path):
    def framed(attributes, *seeds):
        frames = [f'<iframe {attributes} src="{site}/deal?seed={seed}"></iframe>' for seed in seeds]
        style = "<style>iframe { width: 600px; height: 650px }</style>"
        (tmp_path / "course.html").write_text(style + "".join(frames))
        return visit((tmp_path / "course.html").as_uri())

    return framed


def test_the_script_runs_in_a_sandboxed_frame(framed):
    page = framed('sandbox="allow-scripts allow-forms"', "monday")
    frame = page.frame_locator("iframe")
    frame.locator("#previous:not([hidden])").wait_for(state="attached")
    frame.locator("#more").press("PageDown")
    frame.locator("[data-card='4C']").wait_for()
    assert frame.locator("#message").text_content() == ""


@pytest.mark.sweep
def test_share_opens_in_a_sandboxed_frame(framed):
    frame = framed('sandbox="allow-scripts allow-forms"', "monday").frame_locator("iframe")
    frame.locator("#previous:not([hidden])").wait_for(state="attached")
    frame.locator("#share").click()
    assert "/deal?seed=monday" in frame.locator("#share-link").text_content()


@pytest.mark.sweep
def test_two_framed_tables_keep_their_own_earlier_deals(framed):
    page = framed("", "one", "two")
    first, second = page.frame_locator("iframe >> nth=0"), page.frame_locator("iframe >> nth=1")
    for frame in (first, second):
        frame.locator("#previous:not([hidden])").wait_for(state="attached")
    for frame, seed in [(first, "one"), (second, "two")]:
        frame.locator("#new-deal").click()
        frame.locator("#permalink code").get_by_text(seed, exact=True).wait_for(state="detached")
    for frame, seed in [(first, "one"), (second, "two")]:
        frame.locator("#more").press("Shift+ArrowLeft")
        frame.locator("#said").get_by_text("Previous deal").wait_for(state="attached")
        assert frame.locator("#permalink code").text_content() == seed
