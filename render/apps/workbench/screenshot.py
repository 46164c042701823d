"""The picture that F12 saves: the stage as an audience should see it."""

import pygame

from render.draw.canvas import Canvas
from render.stage.stage import Layout, Stage
from render.ui.widgets import Look

_TOOLS = {"editor", "gallery", "save", "export"}


def stage_picture(stage: Stage, scene: Canvas, layout: Layout, look: Look) -> pygame.Surface:
    """`scene` has had `draw_scene` alone, and is left so: a second scene would fade its light.

    While a tool is open, the picture is cut down to the stage, so that it leaves no hole.
    """
    picture = Canvas(scene.surface.copy())
    stage.draw_over(picture, layout, look, take_turns=False, has_input=False)
    kept = layout.free.clip(picture.rect)
    return (
        picture.surface.subsurface(kept)
        if kept and _TOOLS & {*stage.dock.places}
        else picture.surface
    )
