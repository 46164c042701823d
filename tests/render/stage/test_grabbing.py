import math

import numpy as np
import pytest

from render.input import Phase, Signal
from tests.support.rig import Stage


def tip_velocity(stage):
    """In px per second of wall time."""
    now, lengths = stage.session.now, stage.session.simulation.chain.lengths
    along = lengths * now.omega * stage.scene.camera.scale * stage.session.pace
    return np.array([along @ np.cos(now.theta), -along @ np.sin(now.theta)])


def holding(stage, to):
    start = stage.joint()
    stage.send(Phase.DOWN, start)
    stage.glide(start, to, 0.4)
    stage.run(1.5)
    return stage


@pytest.mark.parametrize("links", [2, 3, 20])
def test_the_held_point_rests_on_the_pointer(links):
    stage = Stage(f"links: [{{length: 0.3, mass: 1, repeat: {links}}}]", (1920, 1080))
    holding(stage, (1200, 300))
    assert stage.session.held_link == links
    assert math.dist(stage.joint(), (1200, 300)) < 2


def test_a_grab_keeps_its_offset():
    stage = Stage()
    start, offset = stage.joint(), np.array([12.0, 9.0])
    stage.send(Phase.DOWN, start + offset)
    stage.run(0.3)
    assert math.dist(stage.joint(), start) < 1
    stage.glide(start + offset, (500, 350), 0.3)
    stage.run(1)
    assert math.dist(stage.joint() + offset, (500, 350)) < 2


def test_a_rod_is_held_where_it_was_caught_and_the_rest_swings_on():
    stage = Stage()
    start = (stage.joint(0) + 3 * stage.joint(1)) / 4
    stage.send(Phase.DOWN, start)
    assert stage.session.grabs["mouse"].spot == pytest.approx((0, 0.75))
    stage.glide(start, (503, 300), 0.2)
    stage.run(0.6)
    assert stage.session.now.theta[0] == pytest.approx(math.pi / 2, abs=0.02)
    assert abs(stage.session.now.omega[1]) > 0.3


@pytest.mark.parametrize("rate", [30, 60, 125, 1000])
@pytest.mark.parametrize(("fps", "notches"), [(30, 0), (60, 0), (144, 0), (60, -2)])
def test_a_fling_leaves_with_the_pointers_velocity(rate, fps, notches):
    stage = Stage(fps=fps)
    stage.session.change_speed(notches)
    holding(stage, (220, 420))
    stage.glide((220, 420), (520, 390), 1 / 3, rate)
    stage.send(Phase.UP, (520, 390))
    assert math.dist(tip_velocity(stage), (900, -90)) < 0.1 * 900


def test_a_pointer_that_stopped_throws_nothing():
    stage = holding(Stage(), (220, 420))
    stage.glide((220, 420), (520, 390), 0.3)
    stage.run(0.2)
    assert np.hypot(*tip_velocity(stage)) < 0.02 * 1000


def test_pulling_out_of_reach_stays_calm():
    stage = holding(Stage(), (5000, 300))
    stage.run(1)
    assert np.abs(stage.session.now.omega).max() < 1
    assert math.dist(stage.joint(), (400 + stage.scene.camera.radius, 300)) < 2


@pytest.mark.parametrize("paused", [False, True])
def test_a_click_on_empty_space_changes_nothing(paused):
    touched, alone = (
        Stage("links: [{length: 1, mass: 1, angle: 20}]", paused=paused) for _ in "ab"
    )
    touched.send(Phase.DOWN, (40, 40))
    touched.glide((40, 40), (400, 500), 0.2)
    touched.send(Phase.UP, (400, 500))
    alone.run(touched.wall)
    assert touched.session.now.theta == alone.session.now.theta
    assert touched.session.preset == alone.session.preset


@pytest.mark.parametrize(
    "end",
    [
        lambda stage: stage.send(Phase.UP, (-50, 9000)),
        lambda stage: stage.touch.handle(Signal.FOCUS_LOST),
        lambda stage: stage.session.restart(),
        lambda stage: stage.session.load(stage.session.preset.with_links(1)),
    ],
)
def test_a_grab_ends_cleanly(end):
    stage = holding(Stage(), (500, 300))
    end(stage)
    stage.run(0.05)
    work = stage.session.now.work
    stage.glide((500, 300), (300, 200), 0.3)
    assert stage.session.held_link == 0
    assert stage.session.now.work == work


def test_hovering_shows_what_would_be_caught():
    stage = Stage()
    stage.send(Phase.MOVE, stage.joint(1) + np.array([25, 0]))
    stage.frame()
    assert stage.scene.hovered == (0, 1.0)
    stage.send(Phase.MOVE, (20, 20))
    stage.frame()
    assert stage.scene.hovered is None


def test_a_pose_sets_the_start_that_restart_returns_to():
    stage = Stage("links: [{length: 1, mass: 1, angle: 40, speed: 90, repeat: 2}]")
    stage.run(0.5)
    stage.session.set_paused(True)
    lower, start = stage.session.now.theta[1], stage.joint(1)
    stage.send(Phase.DOWN, start + 3)
    stage.glide(start, (200, 100), 0.2)
    stage.send(Phase.UP, (200, 100))
    pose = stage.session.now
    assert np.degrees(pose.theta) == pytest.approx([-135, math.degrees(lower)], abs=0.01)
    assert not pose.omega.any()
    stage.session.set_paused(False)
    stage.run(1)
    stage.session.restart()
    assert np.array_equal(stage.session.now.theta, pose.theta)
