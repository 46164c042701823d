"""The picture of a session: light first, then scenery, then the chain."""

import math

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


class Scene:
    def __init__(self, session: Session, largest_glow: float = _LARGEST_GLOW) -> None:
        self.session, self._largest_glow = session, largest_glow
        self.hovered: Spot | None = None
        self.coarseness = 0  # halvings of the glow's resolution
        self.camera = Camera.fitting(pygame.Rect(0, 0, 2, 2), session.simulation.chain.reach)
        self.art = ChainArt(session.simulation.chain, self.camera)
        self._glow: Glow | None = None
        self._glow_for: object = None
        self._trail_for: object = None
        self._seen = session.take, session.now.time

    @property
    def theme(self) -> Theme:
        return THEMES[self.session.preset.theme]

    @property
    def glow_radius(self) -> float:
        """The reach, in pixels of light."""
        return self.camera.radius / self._shrink

    @property
    def _shrink(self) -> int:
        halvings = max(0, math.ceil(math.log2(self.camera.radius / self._largest_glow)))
        return int(2 ** (halvings + self.coarseness))

    def draw(self, canvas: Canvas, stage: pygame.Rect, bounds: pygame.Rect | None = None) -> None:
        """Paint all of `bounds`, by default the whole canvas, with the chain's reach in `stage`."""
        session, theme = self.session, self.theme
        bounds = canvas.rect if bounds is None else bounds.clip(canvas.rect)
        chain = session.simulation.chain
        self.camera = Camera.fitting(stage, chain.reach)
        if self.art.chain is not chain or self.art.camera != self.camera:
            self.art = ChainArt(chain, self.camera)

        glow = self._lit(bounds)
        for margin in _around(glow.rect, bounds):
            canvas.surface.fill(theme.background, margin)
        glow.develop(canvas, self._half_lives())
        self._seen = session.take, session.now.time
        with canvas.clipped(bounds):
            draw_scenery(canvas, theme, self.camera, session)
            draw_few_ghosts(canvas, theme, self.art, session.swarm)
            self._draw_chain(canvas)

    def _lit(self, bounds: pygame.Rect) -> Glow:
        session, preset = self.session, self.session.preset
        shrink = self._shrink
        wanted = self.camera, tuple(bounds), self.theme, shrink
        glow = self._glow
        if glow is None or wanted != self._glow_for:
            old, glow = glow, Glow(self.camera, bounds, self.theme, shrink)
            if old is not None and old.theme is glow.theme:
                glow.lasting.take_from(old.lasting)
            self._glow, self._glow_for = glow, wanted
        if self._seen[0] != session.take:
            glow.lasting.clear()

        shine_ghosts(glow, session.swarm, preset.trail.exposure)
        among_ghosts = preset.ghosts.count > 0 and session.swarm.is_shown
        trail = self.theme, len(preset.traced_joints()), among_ghosts
        if trail != self._trail_for:
            self._trail_art, self._trail_for = TrailArt(*trail), trail
        self._trail_art.shine(glow, session, self.camera.unit)
        return glow

    def _half_lives(self) -> float:
        """Light fades with simulated time, so it waits while the chain is paused."""
        preset = self.session.preset
        passed = max(0.0, self.session.now.time - self._seen[1])
        return 0.0 if preset.trail.exposure else passed / preset.ghosts.seconds

    def _draw_chain(self, canvas: Canvas) -> None:
        session, theme, theta = self.session, self.theme, self.session.now.theta
        held = [grab.spot for grab in session.grabs.values()]
        held += [pose.spot for pose in session.poses.values()]
        hovered = [self.hovered] if self.hovered and self.hovered.link < len(theta) else []
        for grab in session.grabs.values():
            draw_tether(canvas, theme, self.camera, session, grab)
        self.art.draw(canvas, theme, theta, {spot.link for spot in held or hovered})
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
