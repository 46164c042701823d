"""The chain itself: solid, and outlined so that it stands out from any light behind it."""

import math
from collections.abc import Sequence
from functools import cached_property, lru_cache

import numpy as np

from presets.limits import MAX_PENDULUMS
from render.draw.canvas import Canvas
from render.draw.colour import Colour, mix
from render.draw.theme import Theme
from render.kernels.quads import Light
from render.play.grab import PIVOT, Spot
from render.scene.camera import Camera
from render.scene.glow import Glow
from sim.chain import Chain, Floats

_LARGEST_BOB = 19.0  # camera units, in radius
_THICKEST_ROD = 13.0  # camera units, in width
_HALO = 2.2
_BARE_ROD = 5.0  # a rod without mass


@lru_cache(maxsize=2 * MAX_PENDULUMS)
def _halo(theme: Theme, colour: Colour | None) -> Light:
    return _HALO * theme.light(colour or theme.accent)[None]


@lru_cache(maxsize=2 * MAX_PENDULUMS)
def _coloured(rod: Colour, colour: Colour) -> tuple[Colour, tuple[Colour, Colour]]:
    """Of the rods, and of a bob's top and bottom."""
    return mix(rod, colour, 0.55), (mix(colour, (255, 255, 255), 0.6), colour)


class ChainArt:
    """Sizes are worked out once for a chain and a camera. `places` are its joints, in m."""

    def __init__(
        self, chain: Chain, camera: Camera, colour: Colour | None = None, crowd: int = 1
    ) -> None:
        """One of several has a `colour`. In a `crowd` that shares its pivot, the rods recede."""
        self.chain, self.camera, self.colour = chain, camera, colour
        self._presence = min(1.0, (3 / crowd) ** 0.5)
        unit, lengths = camera.unit, chain.lengths * camera.scale
        bobs = np.array([link.bob_mass for link in chain.links])
        rods = np.array([link.rod_mass for link in chain.links])
        slimming = max(0.55, min(1.0, (3 / len(chain)) ** 0.3))
        largest = min(_LARGEST_BOB * unit * slimming, 0.08 * camera.size)
        if len(chain) > 1:
            largest = min(largest, 0.36 * lengths.mean())
        # A ball's radius goes as the cube root of its mass, and a rod's width as the square root.
        thickness = (_THICKEST_ROD - _BARE_ROD) * np.sqrt(np.minimum(rods / camera.mass, 6))
        self.widths: Floats = np.maximum((_BARE_ROD + thickness) * unit * slimming, 2.0)
        radii = np.maximum(largest * np.cbrt(bobs / camera.mass), 0.8 * self.widths)
        self.radii: Floats = np.where(bobs > 0, radii, 0.0)
        self.widths = np.maximum(self.widths * self._presence, 1.2 if crowd > 3 else 2.0)
        self._bobs, self._bare = np.flatnonzero(bobs > 0), np.flatnonzero(bobs == 0)
        # Each rod is a stroke of its two joints, and a third point that lifts the pen.
        self._ends = (np.arange(len(chain))[:, None] + (0, 1, 1)).ravel()
        self._strokes = np.repeat(self.widths, 3)
        self._has_pins = lengths.mean() > 4 * self.widths.max()

    @cached_property
    def girth(self) -> float:
        """px: no part that can be caught lies further than this from the middle of a rod."""
        return float(max(self.radii.max(), self.widths.max()))

    def spot_near(self, places: Floats, pixel: Floats, within: float) -> Spot | None:
        """What a pointer there would catch. A link's end is preferred to the rods beside it."""
        joints = self.camera.to_pixels(places)
        rods, offsets = np.diff(joints, axis=0), pixel - joints[:-1]
        squares = np.maximum((rods * rods).sum(axis=1), 1e-12)
        shares = np.clip((offsets * rods).sum(axis=1) / squares, 0, 1)
        to_rods = np.hypot(*(offsets - shares[:, None] * rods).T) - self.widths / 2
        to_ends = np.hypot(*(pixel - joints[1:]).T) - np.maximum(self.radii, self.widths)
        rod, end = int(to_rods.argmin()), int(to_ends.argmin())
        if to_ends[end] <= min(within, 1.25 * max(to_rods[rod], 0.0) + 3 * self.camera.unit):
            return Spot(end, float(self.chain.lengths[end]))
        if to_rods[rod] <= within:
            return Spot(rod, float(shares[rod] * self.chain.lengths[rod]))
        return None

    def shine(self, glow: Glow, places: Floats, share: float) -> None:
        """Put light behind the chain's end, which bloom turns into a halo."""
        if not glow.theme.is_paper:
            tip = places[[-1, -1]]
            light = share * _halo(glow.theme, self.colour)
            glow.fresh.trace(tip, np.zeros(2), light, 2 * max(self.radii[-1], self.widths[-1] / 2))

    def draw(self, canvas: Canvas, theme: Theme, places: Floats, lit: Sequence[int]) -> None:
        """`lit` are the links to pick out in the accent colour."""
        joints = self.camera.to_pixels(places)
        edge = max(1.0, 2.2 * self.camera.unit)
        strokes = joints[self._ends]
        strokes[2::3] = np.nan
        rod, bob = theme.rod, theme.bob
        if self.colour:
            rod, bob = _coloured(rod, self.colour)
        if self._presence == 1:
            canvas.line(strokes, self._strokes + 2 * edge, theme.background, 0.6)
        canvas.line(strokes, self._strokes, rod, self._presence)
        if lit:
            picked = strokes.reshape(-1, 3, 2)[list(lit)]
            canvas.line(picked, np.repeat(self.widths[list(lit)], 3), theme.accent)

        if self._has_pins and len(bare := self._bare):
            canvas.discs(joints[bare + 1], 0.82 * self.widths[bare], rod)
            inner = bare[bare < len(self.chain) - 1]
            canvas.discs(joints[inner + 1], 0.36 * self.widths[inner], theme.background)
        bobs, radii = joints[self._bobs + 1], self.radii[self._bobs]
        if self._has_pins:
            canvas.discs(bobs, radii + edge, theme.background, 0.6)
        canvas.discs(bobs, radii, bob[0], lower=bob[1])

    def draw_hub(self, canvas: Canvas, theme: Theme, pivot: Floats) -> None:
        centre, edge = self.camera.to_pixels(pivot), max(1.0, 2.2 * self.camera.unit)
        hub = max(8.5 * self.camera.unit, 0.85 * self.widths[0])
        canvas.discs(centre, hub + edge, theme.background, 0.6)
        canvas.discs(centre, hub, theme.rod, lower=mix(theme.rod, theme.muted, 0.7))
        canvas.discs(centre, 0.45 * hub, theme.background)

    def draw_ring(
        self, canvas: Canvas, theme: Theme, places: Floats, spot: Spot, held: bool
    ) -> None:
        """Mark the point that is held, or that would be caught."""
        centre, unit = self.camera.to_pixels(spot.place(self.chain, places)), self.camera.unit
        at_end = math.isclose(spot.along, self.chain.lengths[spot.link])
        radius = max(self.radii[spot.link] * at_end, self.widths[spot.link]) + 12 * unit
        radius += 8 * unit * (spot == PIVOT)
        canvas.discs(centre, radius, theme.accent, 0.3 if held else 0.12)
        canvas.discs(centre, radius, theme.accent, rim=max(1.5, (3.5 if held else 2.2) * unit))
