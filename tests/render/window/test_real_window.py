"""The real program in a real window, driven by a real pointer."""

import math
import sys

import numpy as np
import pytest
from PIL import ImageGrab

from tests.support.cli import read_table, swingchain, wait_for
from tests.support.logged import Log, logged_window, pivot, tip


@pytest.fixture
def hanging(tmp_path):
    path = tmp_path / "hanging.yaml"
    path.write_text("links: [{length: 1, mass: 1, repeat: 2}]")
    return path


def test_pose_grab_and_fling(screen, hanging, tmp_path):
    arguments = hanging, "--size", "800x600", "--paused"
    with logged_window(screen, tmp_path / "log.csv", *arguments) as (window, log):
        start = log.last()
        centre, reach = pivot(start), math.dist(pivot(start), tip(start))

        # Pose the lower link, with Shift snapping 93° to 90°.
        window.move(*tip(start))
        window.press()
        log.until(lambda row: row["held"] == 2)
        screen.xdotool("keydown", "shift")
        window.move(centre[0] + reach / 2, centre[1] + 0.47 * reach)
        log.until(lambda row: row["theta2"] > 1)
        window.release()
        screen.xdotool("keyup", "shift")
        posed = log.until(lambda row: row["held"] == 0)
        assert (posed["theta1"], posed["theta2"]) == pytest.approx((0, math.pi / 2))

        # Set it going, see R return to the pose, and catch it there.
        window.key("space")
        log.until(lambda row: row["t"] > 0.3)
        window.key("space", "r")
        assert log.until(lambda row: row["t"] == 0)["theta2"] == posed["theta2"]
        window.move(*tip(posed))
        screen.xdotool("key", "--delay", 0, "space", "mousedown", 1)
        caught = log.until(lambda row: row["held"] == 2)
        aim = np.round(centre + np.array([-0.7, 0.3]) * reach)
        window.move(*aim)
        assert math.dist(tip(log.after(1.5)), aim) < 2

        # Fling it to the right, as one command so that the pointer moves steadily.
        moves = [f"mousemove_relative 6 0 sleep {1 / 100}".split()] * 45
        screen.xdotool(*np.ravel(moves)[:-2], "mouseup", 1)
        log.after(0.3)
        table = log.table()
        last = np.flatnonzero(table["held"])[-1]
        along = [table[f"omega{n}"][last] * math.cos(table[f"theta{n}"][last]) for n in (1, 2)]
        assert sum(along) * reach / 2 > 200  # px/s; tests without a real clock check the 10%
        assert table["work"][-1] != caught["work"]
        assert np.abs(table["drift"]).max() < 1e-6
        window.key("Escape")
        window.wait()


def test_a_swipe_slips_from_the_hand_and_throws_alike_however_far_it_goes(
    screen, hanging, tmp_path
):
    energies = []
    with logged_window(screen, tmp_path / "log.csv", hanging, "--size", "640x480") as (window, log):
        for moves in (25, 60):  # of 14 px, in about a sixteenth of a reach
            window.key("r")
            window.move(*tip(log.until(lambda row: row["kinetic"] == 0)))
            window.press()
            log.until(lambda row: row["held"] == 2)
            swipe = ["mousemove_relative", "--", 12, -7, "sleep", 0.012] * moves
            screen.xdotool(*swipe[:-2], "mouseup", 1)
            energies.append(log.after(0.5)["work"])
    assert min(energies) > 20  # J; a hand that held on would brake the chain to less
    assert max(energies) < 2.5 * min(energies)  # a busy machine's pointer is uneven


def test_a_grab_ends_outside_the_window_and_when_focus_goes(screen, hanging, tmp_path):
    with logged_window(screen, tmp_path / "log.csv", hanging, "--size", "640x480") as (window, log):
        window.move(*tip(log.last()))
        window.press()
        log.until(lambda row: row["held"] == 2)
        window.move(320, 700)
        window.release()
        window.move(*tip(log.until(lambda row: row["held"] == 0)))
        window.press()
        log.until(lambda row: row["held"] > 0)
        screen.xdotool("windowfocus", screen.xdotool("search", "--maxdepth", 0, "--name", ""))
        assert log.until(lambda row: row["held"] == 0)


def test_resizing_and_full_screen_keep_the_chain_in_view(screen, hanging, tmp_path):
    with logged_window(screen, tmp_path / "log.csv", hanging, "--size", "640x480") as (window, log):
        window.resize(500, 900)
        row = log.until(lambda row: row["pivot_px"] == 250)
        assert 200 < row["tip_py"] - row["pivot_py"] < 250
        window.key("F11")
        log.until(lambda row: row["pivot_px"] == 960)
        assert "1920x1080" in screen.xdotool("getwindowgeometry", window.id)
        window.key("F11")
        log.until(lambda row: row["pivot_px"] == 250)


def test_the_log_goes_on_in_a_new_file_when_the_links_change(screen, tmp_path):
    arguments = "double", "--size", "640x480", "--links", 7
    with logged_window(screen, tmp_path / "log.csv", *arguments) as (window, log):
        window.key("Right")
        later = wait_for(Log(tmp_path / "log-2.csv").table, "the second log")
        assert "theta7" in log.table()
        assert "theta7" not in later


def test_the_window_shows_the_motion_that_simulate_gives(tmp_path):
    log = tmp_path / "log.csv"
    arguments = "triple", "--size", "320x240", "--duration", 1, "--log", log
    swingchain("run", *arguments, env={"SDL_VIDEODRIVER": "dummy"})
    frames = read_table(log.read_text())
    assert frames["t"][0] == 0 < frames["t"][-1]
    end = repr(float(frames["t"][-1]))
    rate = repr(1 / float(frames["t"][-1]))
    rows = read_table(swingchain("simulate", "triple", "--duration", end, "--rate", rate).stdout)
    assert frames["theta3"][-1] == pytest.approx(rows["theta3"][-1], abs=1e-12)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_run_names_the_commands_that_need_none():
    errors = swingchain("run", status=1).stderr
    assert "record" in errors
    assert "simulate" in errors


@pytest.mark.parametrize("vsync", ["on", "off"])
def test_either_way_of_presenting_plays_and_follows_a_resize(screen, tmp_path, vsync):
    options = "--size", "640x480", "--vsync", vsync, "--quality", "full"
    with logged_window(screen, tmp_path / "log.csv", "double", *options) as (window, log):
        first = log.until(lambda row: row["t"] > 0.3)
        assert (first["ghosts"], first["glow"]) == (10_000, 1)
        window.resize(500, 900)
        log.until(lambda row: row["pivot_px"] == 250)
        window.key("Escape")
        window.wait()


def test_a_hidden_window_waits_and_then_plays_on(screen, tmp_path):
    with logged_window(screen, tmp_path / "log.csv", "single", "--size", "640x480") as (
        window,
        log,
    ):
        screen.xdotool("windowunmap", "--sync", window.id)
        hidden = log.after(0.3)["t"]
        assert log.after(0.5)["t"] == hidden
        screen.xdotool("windowmap", "--sync", window.id)
        log.until(lambda row: row["t"] > hidden + 0.2)


def test_a_window_that_was_off_the_screen_is_whole_again(screen, hanging, tmp_path):
    """Only changes are sent to the screen, and in an empty corner there are none."""
    options = "--size", "640x480", "--vsync", "off"
    with logged_window(screen, tmp_path / "log.csv", hanging, *options) as (window, log):
        for left in (-400, 0):
            screen.xdotool("windowmove", "--sync", "--", window.id, left, 0)
            log.after(0.2)
        shown = np.asarray(ImageGrab.grab((0, 0, 640, 480), xdisplay=screen.display))
    assert shown.any(axis=2).all()  # the bare screen is black, and the darkest theme is not
