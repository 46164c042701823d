"""The first hint that the chain can be grabbed."""

from render.draw.canvas import Canvas
from render.scene.scene import Scene

_APPEARS, _LEAVES = 1.5, 12.0  # s
_RIPPLE = 1.8  # s


def hint_opacity(age: float) -> float:
    """`age` is the time since the window opened."""
    return max(0.0, min(1.0, (age - _APPEARS) * 2, (_LEAVES - age) * 2))


def draw_ripple(canvas: Canvas, scene: Scene, age: float) -> None:
    """Rings that spread from the chain's end."""
    camera, share = scene.camera, age % _RIPPLE / _RIPPLE
    pendulum = scene.session.chosen
    tip = camera.to_pixels(pendulum.joints()[-1])
    radius = scene.art(pendulum).radii[-1] + (6 + 34 * share) * camera.unit
    opacity = hint_opacity(age) * min(1.0, 8 * share) * (1 - share)
    canvas.discs(tip, radius, scene.theme.accent, opacity, rim=max(1.5, 2.5 * camera.unit))
