"""Load or compile every kernel, so that none does so in the middle of a frame."""

from presets.library import parse_preset
from render.draw.canvas import Canvas
from render.draw.surfaces import new_surface
from render.play.session import Session
from render.scene.glow import Glow
from render.scene.scene import Scene
from sim.flip_map import FlipTimer
from sim.robot import planner

_PRESET = "{links: [{length: 1, mass: 1, angle: 90}], ghosts: {count: 99}}"


def warm_up() -> None:
    """Draws no text, so any thread may call it."""
    session = Session(parse_preset(_PRESET))
    scene, canvas = Scene(session), Canvas(new_surface((64, 64)))
    session.update(0.02, 0.0)
    scene.notice(session.events)
    scene.draw(canvas, canvas.rect)
    glow = Glow(scene.camera, canvas.rect, scene.theme, shrink=2)
    glow.lasting.take_from(glow.fresh)
    glow.develop(canvas, 0.0)
    FlipTimer(session.chosen.chain, 0.0).work()
    planner.warm_up()
    canvas.polygon([(0, 0), (0, 9), (9, 0)], scene.theme.text)
