import io

import pytest

# Two paintings of one page can differ by a few levels in 255, along curved edges.
NOISE = 8


def on_screens(*screens):
    return pytest.mark.parametrize("screen", screens, ids=str)


def difference(*screenshots):
    """The box that holds all that differs between two screenshots, or None if they look alike."""
    from PIL import Image, ImageChops

    first, second = (Image.open(io.BytesIO(png)).convert("RGB") for png in screenshots)
    assert first.size == second.size
    return ImageChops.difference(first, second).point(lambda level: level > NOISE).getbbox()
