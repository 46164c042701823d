"""A surface with smooth shapes. Coordinates are pixels, and may be fractional or even NaN."""

import math
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from types import SimpleNamespace

import numpy as np
import pygame
from numpy.typing import ArrayLike
from pygame.typing import RectLike

from render.draw.colour import Colour
from render.draw.damage import Damage
from render.draw.drawing_queue import DrawingQueue
from render.draw.easing import clamp
from render.draw.text import Style, lettering
from render.kernels import shapes
from render.kernels.coverage import FAR, Box
from render.kernels.tiles import Bytes, Pixels
from sim.chain import Floats

Point = tuple[float, float]
Rect = pygame.Rect | pygame.FRect


def word(colour: Colour) -> int:
    """The colour as one opaque 32-bit pixel."""
    return 0xFF000000 | colour[0] << 16 | colour[1] << 8 | colour[2]


def _clamped(opacity: float) -> float:
    return clamp(float(opacity), 0.0, 1.0)


def _pixel_array(surface: pygame.Surface) -> Pixels:
    """The surface's pixels as an array that does not lock it.

    pygame's own views block blits while they live, and numba keeps the arguments of the call that
    compiled a kernel alive until the next garbage collection.
    """
    shape = surface.height, surface.get_pitch() // 4
    if 0 in shape:  # it has no address, which older versions of numpy refuse
        return np.zeros(shape, dtype=np.uint32)
    interface = {
        "version": 3,
        "typestr": np.dtype(np.uint32).str,
        "shape": shape,
        "data": (surface._pixels_address, False),
    }
    return np.asarray(SimpleNamespace(__array_interface__=interface, owner=surface))


def shape_row(
    is_line: bool,
    count: int,
    colour: Colour,
    opacity: float,
    lower: Colour | None = None,
    rim: float = 0.0,
) -> tuple[float, ...]:
    """A row of the table that `draw_shapes` takes, for a shape of `count` points."""
    return is_line, count, word(colour), word(lower or colour), _clamped(opacity), float(rim)


def _rows(points: ArrayLike, radii: ArrayLike) -> Floats:
    """As the kernel takes them: x, y, and then the radius as half width, half height and corner."""
    places = np.asarray(points, dtype=np.float64).reshape(-1, 2)
    rows = np.empty((len(places), 5))
    rows[:, :2] = places
    rows[:, 2:] = np.asarray(radii).reshape(-1, 1)
    return rows


class Canvas:
    """Draws on a whole surface from `new_surface`, or on a window's surface of the same format."""

    _damage: Damage
    _pixels: Pixels

    def __init__(self, surface: pygame.Surface) -> None:
        self._mask: Bytes = np.zeros((0, 0), dtype=np.uint8)
        self._pixels_for: object = None
        self.queue = DrawingQueue()
        self.surface = surface

    @property
    def damage(self) -> Damage:
        self.queue.catch_up()
        return self._damage

    @property
    def surface(self) -> pygame.Surface:
        """The caller may draw anywhere on it, so the whole surface is marked as changed."""
        self.damage.add_all()
        return self._surface

    @surface.setter
    def surface(self, surface: pygame.Surface) -> None:
        self.queue.catch_up()
        self._surface = surface
        self.pixels()

    @property
    def rect(self) -> pygame.Rect:
        return self._surface.get_rect()

    @property
    def clip(self) -> pygame.Rect:
        return self._surface.get_clip()

    def pixels(self) -> Pixels:
        """(height, pitch), for one call of a kernel: a window's pixels move when it is resized.

        What is drawn there must be added to `damage`.
        """
        self.queue.catch_up()
        surface = self._surface
        if (identity := (surface, surface._pixels_address, surface.size)) != self._pixels_for:
            self._pixels = _pixel_array(surface)
            self._pixels_for = identity
            self._damage = Damage(surface.size)
        return self._pixels

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        before = self.clip
        self._surface.set_clip(before.clip(rect))
        try:
            yield
        finally:
            self._surface.set_clip(before)

    def fill(self, colour: Colour, rect: RectLike | None = None) -> None:
        area = self.rect if rect is None else pygame.Rect(rect)
        self._draw(lambda: self._damage.add(self._surface.fill(colour, area)))

    def blit(
        self, picture: pygame.Surface, at: Rect | Point = (0, 0), opacity: float | None = None
    ) -> None:
        """With an `opacity`, that replaces the picture's own."""
        self._draw(self._blit, picture, (at[0], at[1]), opacity)

    def cover(self, picture: pygame.Surface, place: pygame.Rect, version: Hashable) -> None:
        """Blit an opaque picture. Where `Damage.keep` knows it, only spoilt tiles are copied."""
        self._draw(self._cover, picture, place.copy(), version)

    def jagged_polygon(self, corners: Sequence[Point], colour: Colour) -> None:
        """A polygon of any shape, without antialiasing."""
        points = list(corners)
        self._draw(lambda: self._damage.add(pygame.draw.polygon(self._surface, colour, points)))

    def line(
        self, points: ArrayLike, width: ArrayLike, colour: Colour, opacity: float = 1.0
    ) -> None:
        """Through `points` (n, 2), with one width or one for each. A NaN point lifts the pen."""
        rows = _rows(points, np.multiply(width, 0.5))
        self.draw_shapes(np.array([shape_row(True, len(rows), colour, opacity)]), rows)

    def segments(self, ends: Floats, width: float, colour: Colour, opacity: float = 1.0) -> None:
        """Straight lines between `ends` (n, 2, 2). Where they overlap, they blend only once."""
        pen_up = np.full((len(ends), 1, 2), np.nan)
        self.line(np.concatenate((ends, pen_up), axis=1), width, colour, opacity)

    def discs(
        self,
        centres: ArrayLike,
        radii: ArrayLike,
        colour: Colour,
        opacity: float = 1.0,
        *,
        rim: float = 0.0,
        lower: Colour | None = None,
    ) -> None:
        """One disc or many. With `rim`, rings that thick; with `lower`, shaded down to it."""
        rows = _rows(centres, radii)
        self.draw_shapes(np.array([shape_row(False, len(rows), colour, opacity, lower, rim)]), rows)

    def box(
        self, rect: Rect, radius: float, colour: Colour, opacity: float = 1.0, *, rim: float = 0.0
    ) -> None:
        half_x, half_y = rect.width / 2, rect.height / 2
        row = np.array([(rect.x + half_x, rect.y + half_y, half_x, half_y, float(radius))])
        self.draw_shapes(np.array([shape_row(False, 1, colour, opacity, rim=rim)]), row)

    def draw_shapes(self, table: Floats, rows: Floats) -> None:
        """`table` has a `shape_row` for each shape, and `rows` has the points of all in turn."""
        self._draw(self._draw_shapes, table, rows)

    def polygon(self, corners: ArrayLike, colour: Colour, opacity: float = 1.0) -> None:
        """A smooth polygon, which must be convex."""
        rows = np.array(corners, dtype=np.float64, order="C")
        self._draw(
            lambda: shapes.convex_polygon(*self._target(), rows, word(colour), _clamped(opacity))
        )

    def arrow(
        self, start: Point, end: Point, width: float, colour: Colour, opacity: float = 1.0
    ) -> None:
        length = math.dist(start, end)
        if not 1 < length < FAR:
            return
        head = min(4.5 * width, length)
        dx, dy = (end[0] - start[0]) * head / length, (end[1] - start[1]) * head / length
        x, y = end[0] - dx, end[1] - dy
        self.line([start, (x, y)], width, colour, opacity)
        wings = (x - 0.45 * dy, y + 0.45 * dx), (x + 0.45 * dy, y - 0.45 * dx)
        self.polygon([end, *wings], colour, opacity)

    def text(
        self, text: str, style: Style, at: Point, anchor: str = "topleft", opacity: float = 1.0
    ) -> pygame.Rect:
        """`anchor` names the point of the text's rectangle that lies at `at`, as pygame does."""
        image, height, rise = lettering(text, style)
        if not (abs(at[0]) < FAR and abs(at[1]) < FAR):
            return pygame.Rect()
        rect = pygame.Rect(0, 0, image.width, height)
        setattr(rect, anchor, (round(at[0]), round(at[1])))
        self._draw(self._blit, image, (rect.left, rect.top - rise), opacity)
        return rect

    def paragraph(
        self,
        lines: Iterable[str],
        style: Style,
        at: Point,
        anchor: str = "topleft",
        opacity: float = 1.0,
    ) -> float:
        """With "topright" the lines align right. Returns the y below the last one."""
        x, y = at
        for line in lines:
            self.text(line, style, (x, y), anchor, opacity)
            y += style.line_height
        return y

    def _draw(self, paint: Callable[..., object], *arguments: object) -> None:
        if self.queue.is_waiting:
            self.queue.add(partial(self._paint_within, self.clip, paint, arguments))
        else:
            paint(*arguments)

    def _paint_within(
        self, clip: pygame.Rect, paint: Callable[..., object], arguments: Sequence[object]
    ) -> None:
        surface = self._surface
        present = surface.get_clip()
        surface.set_clip(clip)
        paint(*arguments)
        surface.set_clip(present)

    def _blit(self, picture: pygame.Surface, at: Point, opacity: float | None) -> None:
        if opacity is not None:
            picture.set_alpha(round(255 * _clamped(opacity)))
        self._damage.add(self._surface.blit(picture, at))

    def _cover(self, picture: pygame.Surface, place: pygame.Rect, version: Hashable) -> None:
        picture.set_alpha(None)
        for part in self._damage.cover(place, version):
            self._surface.blit(picture, part, part.move(-place.left, -place.top))

    def _draw_shapes(self, table: Floats, rows: Floats) -> None:
        target = self._target()
        if self._mask.shape != self._pixels.shape:
            self._mask = np.zeros(self._pixels.shape, dtype=np.uint8)
        shapes.draw_shapes(*target, self._mask, table, rows)

    def _target(self) -> tuple[Pixels, Bytes, Box]:
        """The first arguments of each kernel for shapes."""
        pixels = self.pixels()
        clip = self._surface.get_clip()
        return pixels, self._damage.drawn, (clip.left, clip.top, clip.right, clip.bottom)
