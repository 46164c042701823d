"""The picture of a session: light first, then scenery, then the chain."""

import math
from collections.abc import Sequence

import pygame

from render.draw.canvas import Canvas
from render.draw.theme import THEMES, Theme
from render.play.grab import Spot
from render.play.session import Session
from render.scene.camera import Camera
from render.scene.chain_art import ChainArt
from render.scene.ghost_art import draw_few_ghosts, shine_ghosts
from render.scene.glow import Glow
from render.scene.marks import draw_protractor, draw_tether
from render.scene.scenery import draw_scenery
from render.scene.trail_art import TrailArt

_LARGEST_GLOW = 760  # px of reach; beyond it the light is computed at a lower resolution

# Against flashing: the shortest half-life of light as seen, the time over which a restart wipes it,
# and the shortest stay of a theme. All in s of wall time.
QUICKEST_FADE, _WIPE, _THEME_STAY = 0.4, 0.35, 0.5


class Scene:
    def __init__(self, session: Session, largest_glow: float = _LARGEST_GLOW) -> None:
        self.session, self._largest_glow = session, largest_glow
        self.hovered: Spot | None = None
        self.picked: Sequence[int] = ()  # the links that the editor would change
        self.coarseness = 0  # halvings of the glow's resolution
        self.camera = Camera.fitting(pygame.Rect(0, 0, 2, 2), session.simulation.chain.reach)
        self.art = ChainArt(session.simulation.chain, self.camera)
        self._glow: Glow | None = None
        self._glow_for: object = None
        self._trail_for: object = None
        self.theme: Theme = THEMES[session.preset.theme]
        self._theme_since = -math.inf
        self._seen = session.now.time, session.elapsed
        self._take = session.take, session.swarm.is_shown
        self._wipe_until = -math.inf

    @property
    def glow_radius(self) -> float:
        """The reach, in pixels of light."""
        return self.camera.radius / self._shrink

    @property
    def _shrink(self) -> int:
        halvings = max(0, math.ceil(math.log2(self.camera.radius / self._largest_glow)))
        return int(2 ** (halvings + self.coarseness))

    def draw(self, canvas: Canvas, stage: pygame.Rect, bounds: pygame.Rect | None = None) -> None:
        """Paint the whole canvas, with the chain's reach in `stage` and its light in `bounds`."""
        session = self.session
        wanted = THEMES[session.preset.theme]
        if wanted is not self.theme and session.elapsed >= self._theme_since + _THEME_STAY:
            self.theme, self._theme_since = wanted, session.elapsed
        theme = self.theme
        bounds = canvas.rect if bounds is None else bounds.clip(canvas.rect)
        chain = session.simulation.chain
        self.camera = Camera.fitting(stage, chain.reach)
        if self.art.chain is not chain or self.art.camera != self.camera:
            self.art = ChainArt(chain, self.camera)

        glow = self._lit(bounds)
        for margin in _around(glow.rect, canvas.rect):
            canvas.surface.fill(theme.background, margin)
        glow.develop(canvas, self._half_lives())
        self._seen = session.now.time, session.elapsed
        with canvas.clipped(bounds):
            draw_scenery(canvas, theme, self.camera, session)
            draw_few_ghosts(canvas, theme, self.art, session.swarm)
            self._draw_chain(canvas)

    def _lit(self, bounds: pygame.Rect) -> Glow:
        session, preset = self.session, self.session.preset
        shrink = self._shrink
        wanted = self.camera.pivot, self.camera.radius, tuple(bounds), self.theme, shrink
        glow = self._glow
        if glow is None or wanted != self._glow_for:
            old, glow = glow, Glow(self.camera, bounds, self.theme, shrink)
            if old is not None and old.theme is glow.theme and self._take[0] == session.take:
                glow.lasting.take_from(old.lasting, old.radius / glow.radius)
            self._glow, self._glow_for = glow, wanted
        glow.rescale(self.camera)
        if self._take != (take := (session.take, session.swarm.is_shown)):
            self._take, self._wipe_until = take, self._seen[1] + _WIPE

        shine_ghosts(glow, session.swarm, preset.trail.exposure)
        trail = self.theme, len(preset.traced_joints()), session.has_ghosts
        if trail != self._trail_for:
            self._trail_art, self._trail_for = TrailArt(*trail), trail
        self._trail_art.shine(glow, session, self.camera.unit)
        if preset.trail.exposure and self._seen[1] >= self._wipe_until:
            self._trail_art.expose(glow, session, self.camera.unit)
        self.art.shine(glow, session.now.theta)
        return glow

    def _half_lives(self) -> float:
        """Light fades with simulated time, so it waits while the chain is paused."""
        session, (time, elapsed) = self.session, self._seen
        if elapsed < self._wipe_until:
            return 14 * (session.elapsed - elapsed) / _WIPE
        if session.preset.trail.exposure:
            return 0.0
        half_life = max(session.preset.ghosts.seconds, QUICKEST_FADE * session.pace)
        return max(0.0, session.now.time - time) / half_life

    def _draw_chain(self, canvas: Canvas) -> None:
        session, theme, theta = self.session, self.theme, self.session.now.theta
        held = session.held_spots
        hovered = [self.hovered] if self.hovered and self.hovered.link < len(theta) else []
        for grab in session.grabs.values():
            draw_tether(canvas, theme, self.camera, session, grab)
        self.art.draw(canvas, theme, theta, [spot.link for spot in held or hovered] or self.picked)
        for spot in held or hovered:
            self.art.draw_ring(canvas, theme, theta, spot, held=bool(held))
        for pose in session.poses.values():
            draw_protractor(canvas, theme, self.camera, session, pose.spot.link)


def _around(inner: pygame.Rect, outer: pygame.Rect) -> list[pygame.Rect]:
    """The four parts of `outer` that lie outside `inner`."""
    if not inner:
        return [outer]
    parts = [
        pygame.Rect(outer.left, outer.top, outer.width, inner.top - outer.top),
        pygame.Rect(outer.left, inner.bottom, outer.width, outer.bottom - inner.bottom),
        pygame.Rect(outer.left, inner.top, inner.left - outer.left, inner.height),
        pygame.Rect(inner.right, inner.top, outer.right - inner.right, inner.height),
    ]
    return [part for part in parts if part]
