"""What surrounds the chain and explains it: the spinning axis, a torso, the shaker, and so on."""

from collections.abc import Callable

from render.draw.canvas import Canvas
from render.draw.theme import Theme
from render.play.pendulum import Pendulum
from render.scene.camera import Camera
from render.scene.scenery.brake import draw_brake
from render.scene.scenery.cart import draw_cart, draw_socket
from render.scene.scenery.moon import draw_moon
from render.scene.scenery.motor import draw_motor
from render.scene.scenery.race import draw_race
from render.scene.scenery.shaker import draw_shaker
from render.scene.scenery.spin import draw_axis
from render.scene.scenery.stand import draw_stand
from render.scene.scenery.swayer import draw_swayer
from render.scene.scenery.torso import draw_torso

# Its camera has the pivot for an origin. The last is the pace as seen, which is 0 in a pause.
Painter = Callable[[Canvas, Theme, Camera, Pendulum, float], None]

# When each piece is there, and what draws it, from the back to the front.
SCENERY: tuple[tuple[Callable[[Pendulum], bool], Painter], ...] = (
    (lambda pendulum: pendulum.preset.scenery == "moon", draw_moon),
    (lambda pendulum: pendulum.preset.scenery == "stand", draw_stand),
    (lambda pendulum: pendulum.chain.spin_rate != 0, draw_axis),
    (lambda pendulum: pendulum.preset.scenery == "torso", draw_torso),
    (lambda pendulum: pendulum.race is not None, draw_race),
    (lambda pendulum: pendulum.chain.is_shaken, draw_shaker),
    (lambda pendulum: pendulum.simulation.rail is not None, draw_cart),
    (lambda pendulum: pendulum.is_away, draw_socket),
    (lambda pendulum: pendulum.chain.is_swayed, draw_swayer),
    (lambda pendulum: pendulum.chain.has_drive, draw_motor),
    (lambda pendulum: pendulum.is_braked, draw_brake),
)


def draw_scenery(
    canvas: Canvas, theme: Theme, camera: Camera, pendulum: Pendulum, pace: float
) -> None:
    for is_there, draw in SCENERY:
        if is_there(pendulum):
            draw(canvas, theme, camera.about(pendulum), pendulum, pace)
