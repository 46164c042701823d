"""Additive light around the pivots, and its development into pixels.

Light falls on two layers: a lasting one that fades with time, and a fresh one that is cleared each
frame. Only what the chains can reach is lit, and on large screens at reduced resolution.
"""

from functools import partial

import numpy as np
import pygame

from render.draw.canvas import Canvas, word
from render.draw.damage import Damage
from render.draw.easing import eased
from render.draw.theme import Theme
from render.kernels import develop as film
from render.kernels import light
from render.kernels.develop import DITHER_SIDE, MARGIN
from render.kernels.quads import CELL, Light
from render.kernels.tiles import TILE, Bytes, Pixels, Rects, fill_around
from render.scene.camera import Camera
from render.scene.layer import Layer, dark
from sim.native.workers import THREADS, in_background, in_parallel

_BLOOM_WEIGHTS = np.array([0.14, 0.1, 0.08, 0.07, 0.08]) / CELL**2  # narrowest first
_BLOOM_REACH = 1.22  # in chain reaches; the haze has faded to nothing there
_USUAL_RADIUS = 450  # px of reach, for which the weights above are chosen
_VAST = 1e6  # px; a larger rectangle might overflow
_DEEPEST_FADE = 1e-4  # The stored light is dimmed only this seldom, since writing it is slow.
_METERED = 0.015  # The meter reads this brightest share of the disc, about one thin ring.
_DITHER = np.repeat(
    np.random.default_rng(0).uniform(0.01, 0.99, (DITHER_SIDE, DITHER_SIDE, 1)), 4, axis=2
).astype(np.float32)


class Glow:
    """The light for one camera. `shrink` is 1, 2, 4, …: screen pixels to a pixel of light."""

    def __init__(
        self, camera: Camera, bounds: pygame.Rect, theme: Theme, shrink: int, is_wide: bool = False
    ) -> None:
        """If it `is_wide`, it lights all of `bounds`, since a pivot may be anywhere."""
        self.theme = theme
        self.shrink = shrink
        left, top, right, bottom = camera.pivots
        side = 2 * _BLOOM_REACH * camera.radius
        middle = (left + right) / 2, (top + bottom) / 2
        wanted = bounds
        if not is_wide and side + (right - left) + (bottom - top) < _VAST:
            size = round(side + (right - left)), round(side + (bottom - top))
            wanted = pygame.Rect((0, 0), size).move_to(center=middle).clip(bounds)
        self._is_wide = is_wide
        wanted = wanted or pygame.Rect()  # An empty rectangle could lie anywhere.
        # No cell of light at full resolution straddles two of the screen's tiles.
        cell = CELL * shrink
        corner = [-(-edge // CELL) * CELL for edge in wanted.topleft]
        rows = max(0, wanted.bottom - corner[1]) // cell
        columns = max(0, wanted.right - corner[0]) // cell
        self.rect = pygame.Rect(corner, (columns * cell, rows * cell))
        view = self._view(camera)
        self.radius = camera.radius / shrink  # in pixels of light
        self.lasting = Layer(rows, columns, view, shrink)
        self.fresh = Layer(rows, columns, view, shrink)

        grid = rows + 2 * MARGIN, -(-columns // 4) * 4 + 2 * MARGIN, 4
        self._source = dark(*grid)
        self._spare = dark(*grid)
        self._haze = dark(*grid)
        self._reach, self._ambient = self._fades(camera, grid, rows, columns)
        # A smaller picture drops the widest blurs, so that the glow keeps its proportion.
        levels = np.arange(len(_BLOOM_WEIGHTS)) + np.log2(_USUAL_RADIUS * shrink / camera.size)
        weights = np.interp(levels, range(6), [*_BLOOM_WEIGHTS, 0.0]) * theme.bloom
        self._weights = weights[: max(1, np.count_nonzero(weights))].astype(np.float32)
        self._constants = self._tone_constants()
        self._toned_haze = dark(*grid)
        self._toned_haze[:] = np.tile(self._constants[film.GROUND, 0], (grid[1], 1))
        self._steps = [  # the picture at each size below the screen's
            np.zeros((rows * CELL << step, columns * CELL << step), dtype=np.uint32)
            for step in range(shrink.bit_length() - 1)
        ]
        self._tiles = (
            _tile_numbers(self.rect.top, cell, grid[0], wanted.bottom),
            _tile_numbers(self.rect.left, cell, grid[1], wanted.right),
        )
        self._changed = np.zeros([each[-1] + 1 for each in self._tiles], dtype=np.uint8)
        self._token = object()  # A canvas holds this while it shows the glow's last picture.
        self.brightest = 0.0
        self._blooming = in_background(self._bloom)

    def follow(self, camera: Camera, keeps_light: bool) -> None:
        """Go over to another view. If it `keeps_light`, that stays where it is in the room."""
        view = self._view(camera)
        self.radius = camera.radius / self.shrink
        if view == self.lasting.view:
            return
        self.fresh.view = view
        if keeps_light and self.lasting.marks.any():
            self.fresh.take_from(self.lasting)
            self.lasting, self.fresh = self.fresh, self.lasting
        self.lasting.view = self.fresh.view = view

    def develop(
        self, canvas: Canvas, half_lives: float, exposure: float = 1.0, is_metered: bool = False
    ) -> None:
        """Fade the lasting layer by `half_lives`, and paint the whole canvas.

        If it `is_metered`, `brightest` then says how bright the picture is.
        """
        lasting = self.lasting
        lives = *self.theme.ageing[::-1], 1.0
        lasting.fade[:] *= [0.5 ** (min(half_lives, 40.0) / life) for life in lives]
        self._blooming.result()
        self._constants[film.FADE] = lasting.fade
        self._constants[film.EXPOSURE] = exposure
        stores_fade = bool(lasting.fade.min() < _DEEPEST_FADE)
        if stores_fade:
            lasting.fade.fill(1)
        pixels = canvas.pixels()
        rect = self.rect
        damage = canvas.damage
        due = self._take_due_tiles(damage)
        targets = [*((step, 0, 0) for step in self._steps), (pixels, *rect.topleft)]
        layers = lasting.light, lasting.marks, self.fresh.light, self.fresh.marks
        grids = self._haze, self._toned_haze, self._source, self._constants, _DITHER
        arguments = *targets[0], *layers, *grids, due, damage.drawn, *self._tiles, stores_fade
        paint_rows = partial(film.develop, *arguments, np.zeros(2, np.intp))
        around = damage.rects(due)
        lit = rect.left, rect.top, rect.right, rect.bottom
        for _ in range(THREADS - 1):
            in_background(partial(paint_rows, film.TAKEN))
        fill_around(pixels, around, lit, word(self.theme.background))
        paint_rows(film.HELPED)  # Python must not go on sooner: a helper needs the GIL to start.

        def finish() -> None:
            paint_rows(film.FINISHED)
            if self._steps:
                self._spread(damage.drawn)
                changes = damage.rects(due | damage.drawn)
                for small, target in zip(self._steps, targets[1:], strict=True):
                    self._enlarge(small, *target, changes)
            self.brightest = self._metered() if is_metered else 0.0
            # Bloom shows a frame late. That saves a pass over the layers, and it can run meanwhile.
            self._blooming = in_background(self._bloom)

        canvas.queue.wait_behind(finish)

    def _take_due_tiles(self, damage: Damage) -> Bytes:
        """The tiles that were drawn on or lit in the last frame, or whose bloom has changed."""
        if damage.backdrop is not self._token:
            damage.add_all()
        damage.backdrop = self._token = object()
        changed = np.zeros(damage.drawn.shape, dtype=np.uint8)
        changed[: len(self._changed), : self._changed.shape[1]] = self._changed
        self._changed.fill(0)
        if self._steps:
            self._spread(changed)
        return damage.renew(changed)

    def _spread(self, tiles: Bytes) -> None:
        """An enlarged cell reaches up and left from its tile, by its side and a pixel of light."""
        for _ in range(-(-(CELL + 1) * self.shrink // TILE)):
            tiles[:-1] |= tiles[1:]
            tiles[:, :-1] |= tiles[:, 1:]

    def _metered(self) -> float:
        """The light, in its strongest colour, that a small share of the chain's disc passes."""
        cells = self._source[MARGIN:-MARGIN:3, MARGIN:-MARGIN:3]
        light = np.maximum(np.maximum(cells[..., 0], cells[..., 1]), cells[..., 2]) / CELL**2
        rank = min(light.size, 1 + int(_METERED * np.pi * (self.radius / (3 * CELL)) ** 2))
        return float(np.partition(light, -rank, axis=None)[-rank]) if rank else 0.0

    def _in_light(self, x: float, y: float) -> tuple[float, float]:
        """A place on the screen, in pixels of light. It allows for the enlarging."""
        early = (self.shrink - 1) / 2
        return (x - self.rect.left + early) / self.shrink, (y - self.rect.top + early) / self.shrink

    def _view(self, camera: Camera) -> light.View:
        return *self._in_light(*camera.origin), camera.scale / self.shrink

    def _enlarge(self, small: Pixels, large: Pixels, left: int, top: int, changes: Rects) -> None:
        parts = changes - np.array([*self.rect.topleft, 0, 0], dtype=np.int32)
        scale = self.rect.height // max(1, len(small)) or 1
        parts //= scale
        if scale > 2:  # for what the division has cut off
            parts[:, 2:] += 2
        shares = np.array_split(parts, THREADS)
        in_parallel(lambda i: film.enlarge(small, large, left, top, shares[i]), THREADS)

    def _bloom(self) -> None:
        grids = self._source, self._spare, self._haze, self._toned_haze
        tables = self._weights, self._reach, self._ambient, self._constants
        film.bloom(*grids, *tables, self._changed, *self._tiles)

    def _fades(
        self, camera: Camera, grid: tuple[int, int, int], rows: int, columns: int
    ) -> tuple[Light, Light]:
        """How much bloom shows at each corner of a cell, and the halo behind the chain."""
        down = (np.arange(grid[0], dtype=np.float64) - MARGIN)[:, None]
        across = (np.arange(grid[1], dtype=np.float64) - MARGIN)[None, :]
        (left, top), (right, bottom) = (self._in_light(*camera.pivots[i : i + 2]) for i in (0, 2))
        x, y = across * CELL, down * CELL
        out = np.sqrt((x - x.clip(left, right)) ** 2 + (y - y.clip(top, bottom)) ** 2) / self.radius
        fading = CELL / (0.1 * camera.size / self.shrink)
        inside = np.minimum(
            eased(np.minimum(down, rows - down) * fading),
            eased(np.minimum(across, columns - across) * fading),
        )
        reach = dark(*grid)
        ambient = dark(*grid)
        shown = inside if self._is_wide else eased((_BLOOM_REACH - out) / 0.3) * inside
        halo = eased(1 - out / _BLOOM_REACH) * inside
        lifts = np.subtract(self.theme.halo, self.theme.background)[::-1] / 255 * film.TOE**0.5
        for channel, lift in enumerate(lifts):  # numpy is slow along so short an axis
            reach[..., channel] = shown
            ambient[..., channel] = halo * lift
        return reach, ambient

    def _tone_constants(self) -> Light:
        constants = np.zeros((5, CELL, 4), dtype=np.float32)
        ground = np.array([*self.theme.background[::-1], 255.0])
        constants[film.GROUND] = ground
        constants[film.RANGE, :, :3] = (0.0 if self.theme.is_paper else 255.0) - ground[:3]
        constants[film.ACROSS] = ((np.arange(CELL) + 0.5) / CELL)[:, None]
        return constants


def _tile_numbers(start: int, cell: int, count: int, stop: int) -> film.TileNumbers:
    """Along one side of the bloom's grids: the tile that holds each cell's last pixel."""
    last_pixels = start + (np.arange(count, dtype=np.intp) - MARGIN + 1) * cell - 1
    return np.asarray(last_pixels.clip(0, max(0, stop - 1)) // TILE)
