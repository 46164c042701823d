"""What surrounds the chain and explains it: the spinning axis, a torso, the shaker, a ball."""

from render.draw.canvas import Canvas
from render.draw.theme import Theme
from render.play.session import Session
from render.scene.camera import Camera
from render.scene.scenery.race import catch_up_race, draw_race
from render.scene.scenery.shaker import draw_shaker
from render.scene.scenery.spin import draw_axis
from render.scene.scenery.torso import draw_torso


def catch_up_scenery(session: Session) -> None:
    """Call before drawing a picture that must not depend on the computer's speed."""
    if session.preset.scenery == "ball":
        catch_up_race(session)


def draw_scenery(canvas: Canvas, theme: Theme, camera: Camera, session: Session) -> None:
    chain = session.simulation.chain
    if chain.spin_rate:
        draw_axis(canvas, theme, camera, session)
    if session.preset.scenery == "torso":
        draw_torso(canvas, theme, camera, session)
    if session.preset.scenery == "ball":
        draw_race(canvas, theme, camera, session)
    if chain.is_shaken:
        draw_shaker(canvas, theme, camera, session)
