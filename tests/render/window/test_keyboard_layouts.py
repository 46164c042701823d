"""Real keyboards of several layouts. Keys are named by position, as on the US layout."""

import pygame
import pytest

from tests.render.apps.exhibit.unattended.kiosk import kiosk
from tests.render.apps.exhibit.unattended.test_exhibit_screen import focused_window
from tests.render.window.probe import probe
from tests.support.cli import wait_for
from tests.support.desktop import POSITIONS, desktop
from tests.support.logged import logged_window

MEANINGS = ["r", "m", "q", "z", "-", "+", ".", ",", "?"]
AS_US = "r m q z - shift+= . , shift+/"
LAYOUTS = {
    "us": AS_US,
    "ru": "r m q z - shift+= . , shift+7",
    "gr": AS_US,
    "de": "r m q y / ] . , shift+-",
    "fr": "r ; a w 6 shift+= shift+, m shift+m",
}


def presses(events):
    return [each for each in events if each["kind"] == "Key" and not each["is_repeat"]]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_letters_signs_digits_and_shortcuts_arrive(layout, tmp_path):
    chords = LAYOUTS[layout].split()
    with desktop(layout) as screen, probe(screen, tmp_path) as (_, news):
        screen.strike(*chords)
        assert [each["text"] for each in presses(news())] == MEANINGS
        screen.strike("2", "ctrl+s", f"ctrl+shift+{chords[2]}")
        keys = [(chr(each["key"]), each["ctrl"], each["shift"]) for each in presses(news())]
        assert keys == [("2", False, False), ("s", True, False), ("q", True, True)]


def test_a_field_gets_the_layouts_own_letters_and_none_from_a_shortcut(tmp_path):
    with desktop("ru") as screen, probe(screen, tmp_path) as (_, news):
        screen.strike("l", "ctrl+v", "shift+z")
        assert [each["text"] for each in news() if each["kind"] == "Typed"] == ["д", "Я"]


def test_the_layout_may_change_while_it_runs(tmp_path):
    with desktop("fr") as screen, probe(screen, tmp_path) as (_, news):
        for layout, meaning in ("fr", "a"), ("ru", "q"), ("de", "q"):
            screen.run("setxkbmap", layout)
            news()
            screen.strike("q")
            assert [each["text"] for each in presses(news())] == [meaning]


def test_a_held_key_repeats_and_is_released_once(tmp_path):
    with desktop() as screen, probe(screen, tmp_path) as (_, news):
        screen.xdotool("keydown", POSITIONS["."])
        wait_for(lambda: (tmp_path / "events").read_text().count('"is_repeat": true') > 12)
        screen.xdotool("keyup", POSITIONS["."])
        events = news()
    assert len(presses(events)) == 1
    releases = [each for each in events if each["kind"] == "KeyUp"]
    assert releases == [{"kind": "KeyUp", "key": pygame.K_PERIOD}] == events[-1:]


@pytest.mark.parametrize("layout", ["ru", "fr"])
def test_the_program_steps_restarts_and_quits(layout, tmp_path):
    restart, _, q, _, _, _, step, _, _ = LAYOUTS[layout].split()
    arguments = "double", "--size", "320x240", "--paused"
    with (
        desktop(layout) as screen,
        logged_window(screen, tmp_path / "log.csv", *arguments) as (window, log),
    ):
        screen.strike(step)
        log.until(lambda row: row["t"] > 0)
        screen.strike(restart)
        log.until(lambda row: row["t"] == 0)
        screen.strike(f"ctrl+{q}")
        window.wait()


def test_the_exhibit_quits_on_a_russian_keyboard(tmp_path):
    with desktop("ru") as screen, kiosk(tmp_path, env=screen.env) as exhibit:
        exhibit.status()
        focused_window(screen, exhibit)
        screen.strike("ctrl+shift+q")
        assert exhibit.ended() == ""
    assert "stopped by a person" in exhibit.read("exhibit.log")
