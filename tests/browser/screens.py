import io

import pytest

from tests.helpers import as_sweeps

# Two paintings of one page can differ by a few levels in 255, along curved edges.
NOISE = 8


def on_screens(screen, sweep):
    """Run a test on one screen always, and on those in `sweep` under `-m sweep`."""
    return pytest.mark.parametrize("screen", [screen, *as_sweeps(*sweep)], ids=str)


def difference(*screenshots):
    """The box that holds all that differs between two screenshots, or None if they look alike."""
    from PIL import Image, ImageChops

    first, second = (Image.open(io.BytesIO(png)).convert("RGB") for png in screenshots)
    assert first.size == second.size
    return ImageChops.difference(first, second).point(lambda level: level > NOISE).getbbox()
