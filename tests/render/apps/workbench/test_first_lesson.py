"""A teacher's first lesson in the real window, with keys only for the words."""

import math
import re

import pytest

from presets.library import load_preset
from tests.support.watched import watched

CAPTION = "A quarter of the length, half the period."


def periods(shown):
    """As they are written on the stage, to the millisecond."""
    found = (re.search(r"(\d\.\d{3}) s$", text) for text in shown["texts"])
    return [float(match[1]) for match in found if match]


def slide_to(screen, length):
    """Drag the knob leftward, as a hand would, until the field shows the length."""
    x, y, width, height = screen.place("editor", ("length", "slider"))
    screen.window.move(x + 0.76 * width, y + height / 2)
    screen.window.press()
    for at in range(round(x + 0.76 * width), round(x), -3):
        screen.window.move(at, y + height / 2)
        if screen.settle()["lengths"][-1] <= length:
            break
    screen.window.release()


def test_copy_quarter_time_caption_save_and_find_again(screen, home, tmp_path):
    with watched(screen, tmp_path, "single", "--size", "1280x720") as shown:
        shown.click("toolbar", "edit")
        slide_to(shown, 1)
        shown.click("editor", "copy")
        slide_to(shown, 0.25)
        assert shown.click("toolbar", "restart")["lengths"] == [1, 0.25]
        long, short = periods(shown.until(lambda now: len(periods(now)) == 2, "both periods"))
        # From 135°, by the arithmetic-geometric mean.
        a, b = 1, math.cos(math.radians(135) / 2)
        for _ in range(6):
            a, b = (a + b) / 2, math.sqrt(a * b)
        assert long == pytest.approx(math.tau / math.sqrt(9.81) / a, abs=0.001)
        assert short == pytest.approx(long / 2, abs=0.001)

        shown.click("editor", ("tab", "words"))
        shown.click("editor", "caption")
        screen.xdotool("type", CAPTION)
        shown.click("editor", "save")
        shown.click("save", "save")
        shown.until(lambda now: "my-single" in now["texts"], "the new title")

    with watched(screen, tmp_path, "single", "--size", "1280x720") as shown:
        shown.click("toolbar", "presets")
        for _ in range(9):
            if repr(("gallery", "my-single")) not in shown.settle()["controls"]:
                shown.click("gallery", "on")
        found = shown.click("gallery", "my-single")
        assert found["lengths"] == [1, 0.25]
        assert CAPTION in " ".join(found["texts"])
    assert load_preset("my-single").texts() == {
        "title": "my-single",
        "caption": CAPTION,
        "invitation": "",
    }
