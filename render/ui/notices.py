"""Short messages in rounded plates, and the first hint that the chain can be grabbed."""

from collections.abc import Sequence

import pygame

from presets.speech import number, say
from render.draw.canvas import Canvas
from render.draw.colour import Colour
from render.draw.text import Style, wrap_lines
from render.play.snapshot import Snapshot
from render.scene.scene import Scene
from render.ui.header import Header
from render.ui.widgets import Look

_NOTICEABLY_SLOW = 0.93
_NOTICEABLE_LAG = 0.5  # s
_LEAVES = 15.0  # s
_RIPPLE = 1.8  # s


def is_slowed(snapshot: Snapshot) -> bool:
    """Whether the chain is too costly to show at the pace asked for."""
    return snapshot.keeping_up < _NOTICEABLY_SLOW


def time_notice(snapshot: Snapshot) -> str:
    """What the viewer should know about how time is passing; empty when it passes as expected."""
    if snapshot.trouble:
        return say("Stopped: {reason}. R starts again.", reason=snapshot.trouble)
    if snapshot.paused:
        return say("Paused. Drag a link to pose it; Shift snaps to 15°.")
    if is_slowed(snapshot):
        percent = 100 * snapshot.keeping_up
        share = f"{5 * round(percent / 5)}" if percent >= 10 else f"{max(percent, 0.01):.1g}"
        slow = say("Slow motion, about {share}% of full speed: this computer cannot keep up.")
        return f"{slow.format(share=number(share))} {_way_to_keep_up(snapshot)}".rstrip()
    if snapshot.is_braked:
        return say("A wild throw! The brake is calming it.")
    if snapshot.ghost_lag > _NOTICEABLE_LAG * snapshot.pace:
        return say("There are too many ghosts for this computer, so they trail behind the chain.")
    return ""


def _way_to_keep_up(snapshot: Snapshot) -> str:
    """Advice that can be followed, or nothing."""
    if snapshot.chosen.was_touched:
        return say("R starts it again, calmly.")
    if any(len(pendulum.chain) > 1 for pendulum in snapshot.pendulums):
        return say("Fewer links, in Edit, are faster.")
    return ""


def takes_captions_place(header: Header, unit: float) -> bool:
    """Whether a notice has no other room."""
    return not header.is_beside and header.stage.height - header.stage.width < 160 * unit


def chain_places(scene: Scene) -> list[pygame.Rect]:
    """A square around the end of each link, which is where a hand would take it."""
    places = []
    for pendulum in scene.snapshot.pendulums:
        side = 2 * scene.art(pendulum).girth + 16 * scene.camera.unit
        ends = scene.camera.to_pixels(pendulum.ends).tolist()
        places += [pygame.Rect(x - side / 2, y - side / 2, side, side) for x, y in ends]
    return places


def draw_notice(
    canvas: Canvas,
    look: Look,
    text: str,
    header: Header,
    area: pygame.Rect,
    colour: Colour | None = None,
    opacity: float = 1.0,
    avoid: Sequence[pygame.Rect] = (),
) -> pygame.Rect:
    """Draws it in `area`, and returns its place.

    It leaves its usual place for one that covers fewer of the places to `avoid`.
    """
    unit = look.unit
    theme = look.theme
    stage = header.stage
    style = Style(19 * unit, colour or theme.text, look.fonts[0])
    width = header.rect.width if header.is_beside else min(area.width - 24 * unit, 820 * unit)
    lines = wrap_lines(text, style, width - 36 * unit, 12)
    size = max(map(style.width, lines), default=0), len(lines) * style.line_height
    plate = pygame.Rect((0, 0), size).inflate(36 * unit, 18 * unit)
    if header.is_beside:
        plate.bottomleft = header.rect.left, round(area.bottom - 12 * unit)
    elif takes_captions_place(header, unit):
        plate.midtop = stage.centerx, round(header.title_bottom + 6 * unit)
    else:
        plate.midbottom = stage.centerx, round(stage.bottom - 8 * unit)
    plate = plate.clamp(canvas.rect)
    if avoid:
        inside = stage.clip(area).inflate(-24 * unit, -16 * unit)
        corners = "bottomleft", "bottomright", "topright"
        others = (plate.move_to(**{each: getattr(inside, each)}) for each in corners)
        places = [plate, *(place.clamp(canvas.rect) for place in others)]
        plate = min(places, key=lambda place: len(place.collidelistall(avoid)))
    canvas.box(plate, 18 * unit, theme.panel, 0.94 * opacity)
    canvas.box(plate, 18 * unit, colour or theme.line, opacity, rim=max(1.0, unit))
    canvas.paragraph(lines, style, (plate.left + 18 * unit, plate.top + 9 * unit), opacity=opacity)
    return plate


def hint_opacity(age: float) -> float:
    """`age` is the time since the window opened."""
    return max(0.0, min(1.0, age * 2, (_LEAVES - age) * 2))


def draw_ripple(canvas: Canvas, scene: Scene, age: float) -> None:
    """Rings that spread from the chain's last tip."""
    camera = scene.camera
    share = age % _RIPPLE / _RIPPLE
    pendulum = scene.snapshot.chosen
    tip = camera.to_pixels(pendulum.tips[-1])
    radius = (
        scene.art(pendulum).radii[pendulum.chain.tip_links[-1]] + (6 + 34 * share) * camera.unit
    )
    opacity = hint_opacity(age) * min(1.0, 8 * share) * (1 - share)
    canvas.discs(tip, radius, scene.theme.accent, opacity, rim=max(1.5, 2.5 * camera.unit))
