"""Where several pendulums hang."""

import math
from collections.abc import Sequence

import numpy as np

from presets.schema import Preset
from sim.chain import Floats

_CLEAR = 1.06  # of a reach, so that bobs do not touch
_WORTH_WRAPPING = 1.3  # times as large; a single row is better for comparing


class Arrangement:
    def __init__(self) -> None:
        self.aspect = 16 / 9  # of the screen: width over height
        self._rooms: list[float] = []  # m

    def homes(self, preset: Preset, afresh: bool = False) -> Floats:
        """(n, 2) m. Unless `afresh`, nobody's room shrinks, so a shortened chain looks shorter."""
        rooms = [_room_for(part) for part in preset.parts()]
        self._rooms = rooms if afresh else list(map(max, self._rooms, rooms))
        return _homes([spec.at for spec in preset.specs()], self._rooms, self.aspect)


def _room_for(part: Preset) -> float:
    """In m: how far it can get from its home to either side."""
    roaming = part.rail.travel if part.rail else abs(part.sway.amplitude)
    return _CLEAR * sum(link.length for link in part.links) + roaming


def _homes(
    places: Sequence[Sequence[float] | None], rooms: Sequence[float], aspect: float
) -> Floats:
    """(n, 2) m. Those with no place stand in a row, to the right of any that have one.

    The row wraps where a screen of this `aspect`, width over height, then shows them much larger.
    """
    found = np.array([place or (0.0, 0.0) for place in places], dtype=np.float64)
    loose = [index for index, place in enumerate(places) if place is None]
    taken = [place[0] + room for place, room in zip(places, rooms, strict=True) if place]
    if loose:
        sizes = np.array(rooms)[loose]
        row = _in_rows(sizes, len(loose) if taken else _columns(sizes, aspect))
        row[:, 0] += max(taken) + sizes.sum() if taken else 0.0
        found[loose] = row
    return found


def _columns(rooms: Floats, aspect: float) -> int:
    def smallness(columns: int) -> float:
        width, height = 2 * (np.abs(_in_rows(rooms, columns)) + rooms[:, None]).max(axis=0)
        return float(max(width / aspect, height)) / (
            _WORTH_WRAPPING if columns == len(rooms) else 1
        )

    return min({math.ceil(len(rooms) / rows) for rows in range(1, len(rooms) + 1)}, key=smallness)


def _in_rows(rooms: Floats, columns: int) -> Floats:
    """About the origin."""
    rows = [rooms[first : first + columns] for first in range(0, len(rooms), columns)]
    heights = np.array([row.max() for row in rows])
    levels = heights.sum() - 2 * np.cumsum(heights) + heights
    places = [
        np.column_stack([2 * np.cumsum(row) - row - row.sum(), np.full(len(row), level)])
        for row, level in zip(rows, levels, strict=True)
    ]
    return np.concatenate(places)
