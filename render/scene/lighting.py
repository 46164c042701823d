"""The light of a scene: what shines in each frame, where it is kept and how fast it fades."""

import math
from time import perf_counter

import pygame

from render.draw.canvas import Canvas
from render.draw.theme import Theme
from render.play.events import EventKind, any_of
from render.play.games.targets import Targets
from render.play.snapshot import Snapshot
from render.scene.adaptation import Adaptation
from render.scene.bursts import Bursts
from render.scene.camera import Camera
from render.scene.chains import Chains
from render.scene.ghost_art import GhostLighting
from render.scene.glow import Glow
from render.scene.ring_art import shine_rings
from render.scene.touch_flashes import TouchFlashes
from render.scene.trail_art import TrailArt, rod_streaks

LARGEST_GLOW = 760  # px of reach. Beyond it, the light is computed at a lower resolution.
# These two keep the picture from flashing.
QUICKEST_FADE = 0.4  # s of wall time: the shortest half-life of light
_WIPE = 0.35  # s of wall time over which a restart wipes the light away
_CALM_RODS = 0.66  # the light of the rods where a preset asks for it, against that of a whirl
_LINGERING = 6.0  # s for which all of the stage stays lit after the view or a pivot has moved
_JUMPS = {EventKind.JUMPED, EventKind.REWOUND, EventKind.ARRANGED}


class Lighting:
    def __init__(self, snapshot: Snapshot, largest_glow: float) -> None:
        self.coarseness = 0  # A slow machine halves the light's resolution so many times.
        self.shining_seconds = 0.0  # of wall time, for the last picture's ghosts and trails
        self.adaptation = Adaptation()
        self.glow: Glow | None = None
        self._snapshot = snapshot
        self._largest_glow = largest_glow
        self._stage_radius = 1.0  # px, of the largest circle on the stage
        self._ghosts = GhostLighting(self.adaptation)
        self._bursts = Bursts()
        self._flashes = TouchFlashes()
        self._trail_arts: list[TrailArt] = []
        self._glow_for: object = None
        self._trails_for: object = None
        # These describe the last picture, and what has happened since.
        self._painted_time = snapshot.time
        self._painted_elapsed = snapshot.elapsed
        self._painted_ghosts = snapshot.shows_ghosts
        self._painted_layout: object = None
        self._painted_view: object = None
        self._painted_camera: Camera | None = None
        self._has_moved = self._has_jumped = False
        self._wipe_until = self._wide_until = -math.inf  # s of wall time

    @property
    def radius(self) -> float:
        """The stage's, in pixels of light."""
        return self._stage_radius / self.shrink

    @property
    def shrink(self) -> int:
        """Screen pixels across one pixel of light."""
        halvings = max(0, math.ceil(math.log2(self._stage_radius / self._largest_glow)))
        return int(2 ** (halvings + self.coarseness))

    def follow(self, snapshot: Snapshot) -> None:
        self._snapshot = snapshot
        self._has_moved = True
        events = snapshot.events
        self._bursts.notice(events, snapshot.elapsed, snapshot.game.stars if snapshot.game else 0)
        self._flashes.notice(snapshot)
        if any_of(events, (EventKind.LOADED,)):
            self._painted_layout = self._painted_view = None
            self._wide_until = -math.inf
        if any_of(events, _JUMPS):
            self._trails_for = None
            self._has_jumped = self.glow is not None  # Before that there is no light to wipe.

    def paint(
        self,
        canvas: Canvas,
        chains: Chains,
        theme: Theme,
        stage: pygame.Rect,
        bounds: pygame.Rect,
        is_zoomed: bool,
    ) -> None:
        """Paint the whole canvas with the background and the light."""
        snapshot, camera, adaptation = self._snapshot, chains.camera, self.adaptation
        self._stage_radius = max(1.0, 0.46 * min(stage.size))
        if self._has_jumped or self._painted_ghosts != snapshot.shows_ghosts:
            self._wipe_until = self._painted_elapsed + _WIPE
        glow = self._fitted_glow(camera, theme, stage, bounds, is_zoomed)
        seconds = snapshot.elapsed - self._painted_elapsed
        adaptation.follow(snapshot, seconds)
        adaptation.meter(glow.brightest, seconds)
        began = perf_counter()
        self._shine_pendulums(glow, chains)
        self.shining_seconds = perf_counter() - began
        self._bursts.shine(glow, camera, snapshot.elapsed)
        glow.fresh.trace(self._flashes.curves(theme, camera, snapshot.elapsed))
        if isinstance(snapshot.game, Targets):
            shine_rings(glow, camera, snapshot.game)
        glow.develop(canvas, self._half_lives(), adaptation.exposure, adaptation.haste > 1)
        self._painted_time = snapshot.time
        self._painted_elapsed = snapshot.elapsed
        self._painted_ghosts = snapshot.shows_ghosts
        self._has_moved = self._has_jumped = False

    def shine_ahead(self) -> None:
        """Make a start on the next picture. Any thread may, between `paint` and the next frame."""
        if self.glow:
            self._ghosts.shine_ahead(self.glow, self._snapshot)

    def _fitted_glow(
        self, camera: Camera, theme: Theme, stage: pygame.Rect, bounds: pygame.Rect, is_zoomed: bool
    ) -> Glow:
        """While the view or a pivot moves, all of the stage is lit, since a new glow is costly."""
        snapshot, trail = self._snapshot, self._snapshot.preset.trail
        layout = tuple(stage), tuple(bounds)
        view = camera.pivots, camera.radius
        is_same_layout = layout == self._painted_layout
        is_moving = is_same_layout and view != self._painted_view
        if is_moving or snapshot.game or any(each.is_away for each in snapshot.pendulums):
            self._wide_until = snapshot.elapsed + _LINGERING + min(trail.seconds, 60)
        if self._flashes.shows_touch:  # A touch may land anywhere, and more are likely to follow.
            self._wide_until = max(self._wide_until, snapshot.elapsed + _LINGERING)
        is_lasting = self._wide_until > 0 and (snapshot.paused or trail.exposure)
        is_wide = snapshot.elapsed < self._wide_until or is_lasting or is_zoomed
        wanted = tuple(bounds), theme, self.shrink, tuple(stage) if is_wide else view
        if wanted != self._glow_for or camera != self._painted_camera:
            self._ghosts.take_back()
        self._painted_camera = camera
        if self.glow is None or wanted != self._glow_for:
            old, self.glow = self.glow, Glow(camera, bounds, theme, self.shrink, is_wide)
            self._glow_for = wanted
            if old is not None and old.theme is theme and not self._has_jumped:
                self.glow.lasting.take_from(old.lasting)
        self.glow.follow(camera, keeps_light=is_same_layout)
        self._painted_layout = layout
        self._painted_view = view
        return self.glow

    def _shine_pendulums(self, glow: Glow, chains: Chains) -> None:
        snapshot, adaptation, unit = self._snapshot, self.adaptation, chains.camera.unit
        trail, has_ghosts = snapshot.preset.trail, snapshot.has_ghosts
        pairs = list(zip(snapshot.pendulums, chains.arts, strict=True))
        trails = [(glow.theme, each.trail.count, has_ghosts, art.colour) for each, art in pairs]
        if trails != self._trails_for:
            self._trail_arts = [TrailArt(*each) for each in trails]
            self._trails_for = trails
        wildness = adaptation.wildness
        rods = max(_CALM_RODS * trail.rods, wildness * (has_ghosts or trail.seconds > 0))
        bundles, fan_lights = self._ghosts.light_to_add(glow, snapshot, self._has_moved)
        for pendulum, trail_art in zip(snapshot.pendulums, self._trail_arts, strict=True):
            if trail.exposure and self._painted_elapsed >= self._wipe_until:
                trail_art.expose(glow, pendulum, unit)
            if rods and self._has_moved and not trail.exposure:
                bundles += rod_streaks(glow, pendulum, adaptation, rods)

        with glow.lasting.streaking(bundles):
            for fan_light in fan_lights:
                fan_light.shine()
            curves = []
            for (pendulum, art), trail_art in zip(pairs, self._trail_arts, strict=True):
                curves += trail_art.curves(pendulum, unit, adaptation.haste, wildness)
                # Bloom shows a frame late, so a fast tip would leave its halo behind.
                curves += art.halos(glow.theme, pendulum.segments, 1 - wildness)
            glow.fresh.trace(curves)

    def _half_lives(self) -> float:
        """Since the last picture. Light fades with simulated time, so it waits in a pause."""
        snapshot = self._snapshot
        if self._painted_elapsed < self._wipe_until:
            return 14 * (snapshot.elapsed - self._painted_elapsed) / _WIPE
        if snapshot.preset.trail.exposure:
            return 0.0
        usual = snapshot.preset.ghosts.seconds / self.adaptation.haste
        half_life = max(usual, QUICKEST_FADE * snapshot.pace)
        return max(0.0, snapshot.time - self._painted_time) / half_life
