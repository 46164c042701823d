"""In a live window, other cores work ahead and drawing queues. The picture must not show it."""

import time

import numpy as np
import pytest

from presets.library import load_preset
from render.input import Frame
from render.play import readiness
from render.play.fan import Fan
from render.stage import look_ahead
from render.ui.header import Words
from tests.support.rig import Lab, picture

SIZE = 640, 360


class DoneAtOnce:
    """In place of another core, so that the work is always finished in time."""

    def __init__(self, work):
        self._result = work()

    def cancel(self):
        return False

    def result(self):
        return self._result


@pytest.fixture
def spare_core(monkeypatch):
    for module in ("render.stage.look_ahead", "render.instruments.chaos_map.atlas"):
        monkeypatch.setattr(f"{module}.in_background", DoneAtOnce)
        monkeypatch.setattr(f"{module}.THREADS", 2)


def play(lab, seconds, is_live):
    lab.wall += seconds
    deadline = time.perf_counter() + 1000 if is_live else np.inf
    lab.stage.update(Frame(seconds, lab.wall, deadline))
    if is_live:
        with lab.canvas.queue.allowed():
            lab.paint()
    else:
        lab.paint()


def two_labs(name="double", ghosts=1200, panels=()):
    preset = load_preset(name).with_ghosts(ghosts)
    return Lab(preset, panels, SIZE), Lab(preset, panels, SIZE)


def difference(first, second):
    """In levels: the most by which all but a thousandth of the pixels differ."""
    return np.percentile(np.abs(picture(first.canvas) - picture(second.canvas)), 99.9)


def fans_of(lab):
    return lab.session.snapshot.chosen.ghosts.fans


@pytest.mark.usefixtures("spare_core")
@pytest.mark.parametrize("name", ["double", "tee"])
@pytest.mark.parametrize("event", ["none", "long frame", "pause", "zoom", "slower"])
def test_ghosts_that_work_ahead_give_the_same_picture(name, event, monkeypatch):
    foreseen = []
    foresee = Fan.foresee
    monkeypatch.setattr(Fan, "foresee", lambda *both: (foreseen.append(both), foresee(*both)))
    live, plain = two_labs(name)
    for frame in range(80):
        for lab in (live, plain):
            if event == "pause" and frame in (70, 74):
                lab.session.toggle_pause()
            if event == "zoom" and frame == 74:
                lab.scene.framer.zoom(2, (300, 200))
            if event == "slower" and frame == 70:
                lab.session.clock.change_speed(-1)
            play(lab, (2 if event == "long frame" and frame == 74 else 1) / 60, lab is live)
        if frame in (72, 79) and event != "slower":
            assert difference(live, plain) <= 3
    assert len(foreseen) > 100
    assert difference(live, plain) <= 3
    for ours, theirs in zip(fans_of(live), fans_of(plain), strict=True):
        assert ours.time == pytest.approx(live.session.snapshot.time, abs=1e-9)
        assert ours.tips == pytest.approx(theirs.tips, abs=1e-5)


def test_ghosts_keep_their_motion_when_a_real_thread_is_interrupted(monkeypatch):
    monkeypatch.setattr(look_ahead, "THREADS", 2)
    live, plain = two_labs(ghosts=30_000)
    for _ in range(40):
        play(plain, 1 / 60, False)
    for _ in range(40):
        play(live, 1 / 60, True)
    for ours, theirs in zip(fans_of(live), fans_of(plain), strict=True):
        assert ours.tips == pytest.approx(theirs.tips, abs=1e-5)
    assert difference(live, plain) <= 3


@pytest.mark.usefixtures("spare_core")
def test_ghosts_do_not_run_ahead_of_a_cart():
    live, _ = two_labs("sticks")
    live.session.edit(live.session.preset.changed(rail=load_preset("robot").rail))
    for _ in range(10):
        play(live, 1 / 60, True)
    assert fans_of(live)
    assert not any(fan.upcoming for fan in fans_of(live))


@pytest.mark.usefixtures("spare_core")
def test_fewer_ghosts_take_effect_while_they_work_ahead():
    live, _ = two_labs()
    for frame in range(10):
        live.session.ghost_share = 1.0 if frame < 6 else 0.5
        play(live, 1 / 60, True)
    assert live.session.snapshot.chosen.ghosts.count == 600


@pytest.mark.parametrize("name", ["single", "robot", "rings-1", "moon"])
def test_queued_drawing_gives_the_same_pixels(name):
    queued, direct = two_labs(name, 0, ["energy", "phase"])
    for _ in range(12):
        for lab in (queued, direct):
            lab.frame()
        with queued.canvas.queue.allowed():
            queued.paint()
        direct.paint()
        assert np.array_equal(queued.canvas.pixels(), direct.canvas.pixels())


def test_a_panel_is_sent_only_when_it_changes_and_is_erased_when_it_closes():
    kept, whole = two_labs("single", 0, ["modes", "energy"])
    for frame in range(12):
        whole.canvas.damage.add_all()
        for lab in (kept, whole):
            if frame == 8:
                lab.dock.close("energy")
            lab.frame(draw=True)
            if frame == 5:  # as a menu does
                lab.canvas.discs(lab.dock.places["modes"].center, 30, (255, 0, 0))
        assert np.array_equal(kept.canvas.pixels(), whole.canvas.pixels()), frame
        changes = kept.canvas.damage.take_changes().tolist()
    assert kept.dock.places["modes"].inflate(-70, -70).collidelist(changes) == -1


@pytest.mark.usefixtures("spare_core")
def test_a_map_that_works_ahead_has_the_same_tiles():
    live, plain = two_labs("double", 0, ["map"])
    for lab in (live, plain):
        for _ in range(3000):
            play(lab, 1 / 60, lab is live)
            if not lab.dock.is_working:
                break
    ours, theirs = (lab.panels["map"].data for lab in (live, plain))
    assert ours.atlas.is_complete
    assert ours.atlas.tiles.keys() == theirs.atlas.tiles.keys()
    for tile, cells in ours.atlas.tiles.items():
        assert np.array_equal(cells, theirs.atlas.tiles[tile])
    assert np.array_equal(ours.picture.levels, theirs.picture.levels)


def test_a_still_panel_stays_when_the_scene_is_drawn_twice_for_one_picture():
    """As in a film of 30 frames a second."""
    twice, once = two_labs("single", 0, ["modes"])
    place = once.dock.places["modes"]
    for _ in range(4):
        twice.frame()
        layout = twice.stage.lay_out(twice.canvas.rect, twice.look.unit, Words("", "", ""))
        twice.stage.draw_scene(twice.canvas, layout)
        twice.frame(draw=True)
        once.run(2 / 60, draw=True)
    area = np.s_[place.top : place.bottom, place.left : place.right]
    assert np.array_equal(twice.canvas.pixels()[area], once.canvas.pixels()[area])


def test_panels_are_redrawn_while_kernels_compile(monkeypatch):
    lab, _ = two_labs("single", 0, ["modes"])
    drawings = []
    monkeypatch.setattr(lab.panels["modes"], "draw", lambda *_: drawings.append(lab.wall))
    monkeypatch.setattr(lab.panels["modes"], "stamp", lambda: lab.wall)
    monkeypatch.setattr(readiness, "COMPILING", {"map"})
    lab.run(10 / 60, draw=True)
    assert len(drawings) == 10


@pytest.mark.usefixtures("spare_core")
def test_ghosts_stop_with_the_chain_when_frames_differ_a_little():
    live, _ = two_labs()
    for frame in range(8):
        play(live, (1 + frame / 1000) / 60, True)
    live.session.toggle_pause()
    for _ in range(3):
        play(live, 1 / 60, True)
    for fan in fans_of(live):
        assert fan.time == pytest.approx(live.session.snapshot.time, abs=2e-4)
