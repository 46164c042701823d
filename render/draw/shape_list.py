"""Many lines and discs that keep their sizes and colours from frame to frame, while they move."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from render.draw.canvas import Canvas, shape_row
from render.draw.colour import Colour
from sim.chain import Floats, Integers

PEN_UP = -1  # In place of a point's number, it ends one stroke of a line.
_NOWHERE = np.full((1, 2), np.nan)


class ShapeList:
    """Its methods are the canvas's, but take the numbers of points in place of their places.

    Add all shapes before the first `draw`, which takes one call of the kernel for all of them.
    """

    def __init__(self) -> None:
        self._shapes: list[tuple[float, ...]] = []
        self._points: list[int] = []
        self._radii: list[float] = []

    def line(
        self, points: Sequence[int], width: ArrayLike, colour: Colour, opacity: float = 1.0
    ) -> None:
        self._add(shape_row(True, len(points), colour, opacity), points, np.multiply(width, 0.5))

    def discs(
        self,
        points: Sequence[int],
        radii: ArrayLike,
        colour: Colour,
        opacity: float = 1.0,
        *,
        lower: Colour | None = None,
    ) -> None:
        self._add(shape_row(False, len(points), colour, opacity, lower), points, radii)

    def draw(self, canvas: Canvas, places: Floats) -> None:
        """`places` (n, 2) are the points, in px."""
        table, points, sizes = self._arrays
        rows = sizes.copy()  # The canvas may draw them later.
        rows[:, :2] = np.concatenate((places, _NOWHERE))[points]  # PEN_UP is the last.
        canvas.draw_shapes(table, rows)

    def _add(self, shape: tuple[float, ...], points: Sequence[int], radii: ArrayLike) -> None:
        self._shapes.append(shape)
        self._points += points
        self._radii += np.broadcast_to(radii, len(points)).tolist()

    @cached_property
    def _arrays(self) -> tuple[Floats, Integers, Floats]:
        table = np.array(self._shapes, dtype=np.float64).reshape(-1, 6)
        rows = np.repeat(np.reshape(self._radii, (-1, 1)), 5, axis=1)
        return table, np.array(self._points, dtype=np.intp), rows
