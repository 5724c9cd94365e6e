"""The rank's ink height on screenshots, and what a first visit weighs."""

from tools.bench.report import report
from tools.harness.browser import (
    INK_TARGETS,
    MOST_BYTES,
    MOST_REQUESTS,
    open_browser,
    smallest_ink,
    transfers,
)
from tools.harness.serving import cardtable


def run() -> None:
    with cardtable() as server, open_browser() as browser:
        page = browser.new_page(base_url=server.url, reduced_motion="reduce")
        page.goto("/deal")
        sizes = transfers(page)
        count, total = len(sizes), sum(sizes.values())
        figure = f"{count} requests, {total:,} bytes (at most {MOST_REQUESTS} and {MOST_BYTES:,})"
        report("a first visit", figure, count <= MOST_REQUESTS and total <= MOST_BYTES)
        for name, (path, wide, square) in INK_TARGETS.items():
            for width, height, least in [(1280, 720, wide), (1024, 768, square)]:
                page.set_viewport_size({"width": width, "height": height})
                page.goto(path)
                ink = smallest_ink(page)
                figure = f"{ink:.1f}% of the height (at least {least})"
                report(f"{name} at {width}x{height}", figure, ink >= least)
