"""The clip of the Share panel, judged against what the window showed."""

import os
import pickle
from types import SimpleNamespace

import av
import numpy as np
import platformdirs
import pygame
import pytest
from PIL import Image, ImageSequence

from render.apps.export import clip_process
from render.apps.export.clip import clip_frames, shown_frames
from render.apps.export.clip_process import ClipOrder
from render.apps.workbench.exports import clip_page, jobs
from render.extras import DOWNLOAD_VARIABLE
from render.play import tape
from render.play.tape import replay
from tests.support.cli import wait_for
from tools.player import workbench

SILK = "links: [{length: 1, mass: 1, angle: 60, repeat: 2}]\nghosts: {count: 640}"
PAIR = "pendulums: [{links: [{length: 1, mass: 1}]}, {links: [{length: 0.5, mass: 1, angle: 30}]}]"
BRANCHED = """
links: [{length: 1, mass: 1, angle: 40}, {length: 0.5, mass: 1}, {length: 0.7, mass: 1, parent: 1}]
springs: [{from: 2, to: 3, stiffness: 4}]
"""
SIZE = 192, 108


def opened(home, preset, **options):
    if ":" in preset:
        (home / "own.yaml").write_text(preset)
        preset = home / "own.yaml"
    return workbench(preset, (640, 360), **options)


def throw(player, joint=-1):
    x, y = player.joint(joint)
    player.drag(*[(x, y)] * 24, *((x + 6 * step, y - 3 * step) for step in range(12)))


def turn_knob(player):
    for _ in range(20):
        player.session.turn_knob(0.2)
        player.frame(draw=False)


def edit_and_rewind(player):
    player.session.edit(player.session.preset.changed(gravity=3))
    player.run(0.2)
    player.key(",", ",", "space")


def looks(snapshot):
    """All that is drawn of the pendulums, as a list of arrays."""
    arrays = []
    for each in snapshot.pendulums:
        arrays += [each.segments, each.trail.since(each.now.time - 0.1)[1][-1:]]
        arrays += [each.place_of(hold.spot) for hold in each.holds]
        arrays += [hold.pointer for hold in each.holds if hold.pointer is not None]
        for fan in each.ghosts.fans:
            arrays += [fan.tips, fan.brightness]
    if snapshot.game:
        arrays += [snapshot.game.phase.value, snapshot.game.tip, snapshot.game.age]
    return [np.array(array) for array in arrays]


def watch(player, monkeypatch):
    """Returns a dict that fills with the looks of each frame, by its time on the tape."""
    seen, recorder = {}, player.app.actions.tape
    record = recorder.record

    def noting(snapshot):
        record(snapshot)
        seen[recorder._frames[-1].time] = looks(snapshot)

    monkeypatch.setattr(recorder, "record", noting)
    return seen


def files():
    folders = platformdirs.user_pictures_path(), platformdirs.user_videos_path()
    return [path for folder in folders for path in (folder / "swingchain").glob("*")]


def ended(player):
    player.app.actions.exports.finish()
    player.frame()
    return player.app.actions.messages.current


@pytest.mark.parametrize(
    ("preset", "play"),
    [
        (SILK, throw),
        (SILK, lambda player: player.key("k")),
        (SILK, turn_knob),
        (SILK, lambda player: throw(player, joint=0)),
        (SILK, edit_and_rewind),
        (PAIR, throw),
        (BRANCHED, throw),
        ("moon", throw),
        ("rings-1", throw),
    ],
    ids=["throw", "tap", "knob", "pivot", "edit", "pair", "mechanism", "moon", "game"],
)
def test_a_take_repeats_each_frame_of_the_window(home, monkeypatch, preset, play):
    with opened(home, preset) as player:
        seen = watch(player, monkeypatch)
        player.run(0.3)
        play(player)
        player.run(0.5)
        take = pickle.loads(pickle.dumps(player.app.actions.tape.take()))
    again = {each.elapsed: looks(each) for each in replay(take.frames, ghosts_from=0.0)}
    assert len(seen) > 15
    for time, arrays in seen.items():
        for shown, repeated in zip(arrays, again[time], strict=True):
            # Only ghosts are float32. The window starts their flight to a hand within a frame.
            error = 1e-3 if shown.dtype == np.float32 else 0
            np.testing.assert_allclose(repeated, shown, rtol=0, atol=error, err_msg=f"at {time} s")
    pictures = [surface.copy() for surface, _ in clip_frames(take, SIZE, 10, lambda _: None)]
    assert len(pictures) == int(10 * take.seconds + 1e-6)


def test_the_file_shows_the_bobs_where_the_window_did(home, monkeypatch):
    with opened(home, "links: [{length: 1, mass: 1, repeat: 2}]\ntrail: {seconds: 0}") as player:
        seen = watch(player, monkeypatch)
        player.run(1.5)
        throw(player)
        player.run(1, fps=60)
        take = player.app.actions.tape.take()
        player.key("c")
        player.click("share", ("format", ".webp"))
        player.click("share", ("shape", "upright"))
        monkeypatch.setitem(clip_page.FORMATS, ".webp", clip_page.ClipFormat("", 10, (320, 240), 9))
        monkeypatch.setattr(player.app.actions.tape, "take", lambda: take)
        monkeypatch.setattr(clip_process, "_NICENESS", 0)  # Other tests may fill the machine.
        player.click("share", "make")
        message = ended(player)
    (path,) = files()
    assert message.text == f"Saved {path}"
    assert not any(word in path.read_bytes() for word in (b"own.yaml", os.fsencode(home)))
    with Image.open(path) as film:
        pictures = [np.asarray(each.convert("L")) for each in ImageSequence.Iterator(film)]
    assert pictures[0].shape == (320, 240)
    cameras = [scene.camera for _, scene in clip_frames(take, (240, 320), 10, lambda _: None)]
    elbows = set()
    for picture, camera, index in zip(pictures, cameras, shown_frames(take, 10), strict=True):
        x, y = camera.to_pixels(seen[take.frames[index].time][0][0, 1]).astype(int)
        assert picture[y, x] > 120 > 3 * np.median(picture)
        elbows.add((x // 8, y // 8))
    assert len(elbows) > 3


def test_the_clip_is_of_the_last_throw_or_else_of_the_last_seconds(home):
    with opened(home, PAIR) as player:
        recorder = player.app.actions.tape
        player.run(12, fps=5)
        assert (recorder.has_throw, recorder.seconds) == (False, pytest.approx(10))
        caught = recorder.take().frames[-1].time
        throw(player)
        player.key("space")
        player.run(20, fps=2)
        assert recorder.seconds < 2  # A pause is left out.
        player.key("space")
        player.run(40, fps=5)
        assert recorder.take().start == pytest.approx(caught - 1, abs=0.1)
        assert 14.7 < recorder.seconds <= 15
        assert recorder._frames[-1].time - recorder._frames[0].time <= 30
        player.key("k")
        player.run(3, fps=5)
        player.key("r")
        player.run(3, fps=5)
        assert recorder.seconds == pytest.approx(4, abs=0.1)  # A restart ends the throw.
        player.run(60, fps=2)
        assert not recorder.has_throw
        player.key("k", "right")
        assert (recorder.has_throw, recorder.seconds) == (False, 0)


def test_a_full_tape_keeps_the_catch(home, monkeypatch):
    monkeypatch.setattr(tape, "_MOST_BYTES", 200_000)
    with opened(home, PAIR) as player:
        player.run(2, fps=10)
        player.key("k")
        player.run(14, fps=10)
        take = player.app.actions.tape.take()
    assert sum(frame.size for frame in take.frames) < 210_000
    assert take.start == pytest.approx(1, abs=0.11)  # a frame
    assert 3 < take.seconds < 10


def test_an_mp4_has_the_sound_of_a_tap(home, tmp_path):
    with opened(home, "links: [{length: 1, mass: 1}]") as player:
        player.run(2, fps=30)
        player.key("k")
        player.run(0.5, fps=30)
        take = player.app.actions.tape.take()
    order = ClipOrder(".mp4", SIZE, 30, "en")
    clip_process.write_clip(take, order, tmp_path / "a.mp4", lambda _: None)
    with av.open(str(tmp_path / "a.mp4")) as file:
        rate = file.streams.audio[0].rate
        sound = np.concatenate([each.to_ndarray()[0] for each in file.decode(audio=0)])
    assert len(sound) / rate == pytest.approx(1.5, abs=0.06)
    assert np.argmax(np.abs(sound) > 0.01) / rate == pytest.approx(1, abs=0.06)


@pytest.fixture
def making(home, monkeypatch):
    """A window whose clip has begun, in a process that never ends by itself."""
    children, start = [], clip_process.start_python

    def stalling(*_, **options):
        children.append(start("-c", "import time; time.sleep(60)", **options))
        return children[0]

    monkeypatch.setattr(clip_process, "start_python", stalling)
    with opened(home, PAIR) as player:
        player.run(1)
        player.key("c")
        player.click("share", "make")
        wait_for(lambda: children and files())
        yield player, children[0]


def test_cancelling_ends_the_process_and_leaves_no_file(making):
    player, child = making
    if os.name == "posix":
        wait_for(lambda: os.getpriority(os.PRIO_PROCESS, child.pid) >= 10)
    assert player.app.actions.exports.progress() == "Making the clip: 0%"
    player.click("share", "cancel")
    message = ended(player)
    assert (message.text, message.is_error) == ("The clip was cancelled.", False)
    assert child.poll() is not None
    assert not files()


def test_a_process_that_dies_is_reported_and_leaves_no_file(making):
    player, child = making
    child.kill()
    assert ended(player).text.startswith("Could not save the clip: its process ended")
    assert not files()
    assert player.router.find(("share", "make"))


def test_quitting_waits_for_the_clip_until_asked_again(making, caplog):
    player, child = making
    for is_finished in (False, True):
        player.key("q", mod=pygame.KMOD_CTRL)
        player.run(1)
        assert player.app.finished == is_finished
    player.app.actions.quitting.close()
    assert "clip was not saved" in caplog.text
    assert child.poll() is not None
    assert not files()


def test_a_clip_that_cannot_begin_says_why(home, monkeypatch):
    monkeypatch.setattr(clip_page, "find_spec", lambda _: None)
    with opened(home, PAIR, paused=True) as player:
        player.key("c")
        player.click("share", "make")
        assert "Nothing has moved" in player.app.actions.messages.current.text
        player.click("share", ("format", ".mp4"))
        player.click("share", "make")
        assert "install" in player.app.actions.messages.current.text
        assert not player.app.actions.exports.is_busy


def test_a_download_without_video_offers_gif_and_webp(home, monkeypatch):
    with opened(home, PAIR) as player:
        player.key("c")
        player.click("share", ("format", ".mp4"))  # That choice is remembered.
    monkeypatch.setattr(clip_page, "find_spec", lambda _: None)
    monkeypatch.setenv(DOWNLOAD_VARIABLE, "1")
    with opened(home, PAIR) as player:
        player.key("c")
        offered = [
            each for each in clip_page.FORMATS if player.router.find(("share", ("format", each)))
        ]
        assert offered == [".gif", ".webp"]
        assert player.app.actions.dock.panels["share"].page.suffix == ".gif"


def test_each_export_offers_its_folder(home, monkeypatch):
    addresses = []
    library = SimpleNamespace(SDL_OpenURL=addresses.append)
    monkeypatch.setattr(jobs, "sdl_library", lambda: library)
    with opened(home, PAIR) as player:
        player.key("o")
        assert "Nothing has been saved" in player.app.actions.messages.current.text
        player.key("f12")
        ended(player)
        player.click("notice", "folder")
        player.key("o", "c")
        player.click("share", "folder")
    assert addresses == [files()[0].parent.as_uri().encode()] * 3
