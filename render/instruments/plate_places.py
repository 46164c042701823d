"""Where on the stage a plate may lie. Each list has the best first."""

from collections.abc import Sequence

from pygame import FRect

Size = Sequence[float]


def right_corners(free: FRect, sizes: Sequence[Size]) -> list[FRect]:
    return [place for top in _tops(free, sizes) for place in (top, top.move_to(bottom=free.bottom))]


def edge_places(free: FRect, sizes: Sequence[Size], left: float) -> list[FRect]:
    """Down the right edge, and then along the top as far as `left`."""
    if left >= free.right:
        return []
    tops = _tops(free, sizes)
    places = [top.move(0, k * free.height / 8) for top in tops for k in (1, 2, 3)]
    slid = (top.move(-k * free.width / 16, 0) for top in tops for k in range(1, 12))
    return places + [place for place in slid if place.left > max(left, free.left)]


def further_places(free: FRect, sizes: Sequence[Size]) -> list[FRect]:
    """On a stage with no words: the left corners, and then along the bottom."""
    lows = [FRect(free.left, free.bottom - height, width, height) for width, height in sizes]
    corners = [place for low in lows for place in (low, low.move_to(top=free.top))]
    return corners + [
        low.move(k * (free.width - low.width) / 8, 0) for low in lows for k in range(1, 8)
    ]


def _tops(free: FRect, sizes: Sequence[Size]) -> list[FRect]:
    return [FRect(free.right - width, free.top, width, height) for width, height in sizes]
