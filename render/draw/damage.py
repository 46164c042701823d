"""Which parts of a picture have changed, so that a frame costs only as much as moves in it."""

from collections.abc import Hashable, Iterable

import numpy as np
import pygame

from render.kernels.tiles import TILE, Bytes, Rects, find_runs

_Place = tuple[int, ...]  # a rectangle that can be a key


class Damage:
    """A frame is a backdrop, which mostly stays, with things drawn over it."""

    def __init__(self, size: tuple[int, int]) -> None:
        self._size = width, height = size
        self.drawn: Bytes = np.ones((-(-height // TILE), -(-width // TILE)), dtype=np.uint8)
        self._renewed = np.zeros_like(self.drawn)  # since the changes were last taken
        self._is_tracked = False  # All tiles count as drawn on until the first `renew`.
        self._repainted = np.zeros_like(self.drawn)  # since the kept pictures were last drawn
        self._has_covered = False  # since the last `renew`
        self._kept: dict[_Place, Hashable] = {}  # the version of the opaque picture at each place
        self.backdrop: object = None  # set by whoever painted the backdrop, to recognise it

    def add(self, rect: pygame.Rect) -> None:
        if self._is_tracked:
            self.drawn[self._tiles_of(rect)] = 1

    def add_all(self) -> None:
        self.drawn.fill(1)

    def renew(self, changed: Bytes) -> Bytes:
        """The tiles to repaint with the backdrop: those drawn over, and those in `changed`."""
        due: Bytes = self.drawn | changed
        self._renewed |= due
        # A film paints the backdrop several times for one picture with panels.
        self._repainted = due if self._has_covered else due | self._repainted
        self._has_covered = False
        self._is_tracked = True
        self.drawn.fill(0)
        return due

    def keep(self, places: Iterable[pygame.Rect]) -> None:
        """Before the backdrop is painted: these places will be covered in this frame.

        An opaque picture may then stay there from frame to frame. One that is elsewhere is erased.
        """
        kept = {place: self._kept.pop(place, None) for place in map(tuple, places)}
        for place in self._kept:
            self.add(pygame.Rect(place))
        self._kept = kept

    def cover(self, place: pygame.Rect, version: Hashable) -> list[pygame.Rect]:
        """The parts of an opaque picture to draw there. `version` differs whenever it does."""
        key = tuple(place)
        if key not in self._kept:
            self.add(place)
            return [place]
        self._has_covered = True
        tiles = self._tiles_of(place)
        if self._kept[key] != version:
            self._kept[key] = version
            self._renewed[tiles] = 1
            return [place]
        parts = self.rects(self._repainted[tiles] | self.drawn[tiles]).tolist()
        left, top = tiles[1].start * TILE, tiles[0].start * TILE
        return [place.clip(left + x, top + y, width, height) for x, y, width, height in parts]

    def take_changes(self) -> Rects:
        """Rectangles that cover every pixel that may have changed since the last call."""
        changes = self.rects(self._renewed | self.drawn)
        self._renewed.fill(0)
        return changes

    def rects(self, tiles: Bytes) -> Rects:
        runs = np.empty((tiles.size, 4), dtype=np.int32)
        return runs[: find_runs(tiles, *self._size, runs)]

    def _tiles_of(self, rect: pygame.Rect) -> tuple[slice, slice]:
        left, top, width, height = rect.clip((0, 0), self._size)
        if not (width and height):
            return slice(0, 0), slice(0, 0)
        return (
            slice(top // TILE, -(-(top + height) // TILE)),
            slice(left // TILE, -(-(left + width) // TILE)),
        )
