"""The rank's ink height on screenshots, and what a first visit weighs."""

from tools.bench.report import report
from tools.harness.browser import INK_TARGETS, open_browser, smallest_ink, transfers
from tools.harness.serving import cardtable


def run() -> None:
    with cardtable() as server, open_browser() as browser:
        page = browser.new_page(base_url=server.url, reduced_motion="reduce")
        page.goto("/deal")
        sizes = transfers(page)
        total = sum(sizes.values()) / 1000
        figure = f"{len(sizes)} requests, {total:.0f} kB (at most 6 and 60)"
        report("a first visit", figure, len(sizes) <= 6 and total <= 60)
        for name, (path, wide, square) in INK_TARGETS.items():
            for width, height, least in [(1280, 720, wide), (1024, 768, square)]:
                page.set_viewport_size({"width": width, "height": height})
                page.goto(path)
                ink = smallest_ink(page)
                figure = f"{ink:.1f}% of the height (at least {least})"
                report(f"{name} at {width}x{height}", figure, ink >= least)
