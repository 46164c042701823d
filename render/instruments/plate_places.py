"""Where on the stage a plate may lie."""

from collections.abc import Sequence

from pygame import FRect

Size = Sequence[float]


def plate_places(free: FRect, sizes: Sequence[Size], left: float) -> list[FRect]:
    """The best first: the right corners, the right edge, then along the top as far as `left`."""
    tops = [FRect(free.right - width, free.top, width, height) for width, height in sizes]
    places = [place for top in tops for place in (top, top.move_to(bottom=free.bottom))]
    if left < free.right:
        places += [top.move(0, k * free.height / 8) for top in tops for k in (1, 2, 3)]
        slid = (top.move(-k * free.width / 16, 0) for top in tops for k in range(1, 12))
        places += [place for place in slid if place.left > max(left, free.left)]
    return places


def further_places(free: FRect, sizes: Sequence[Size]) -> list[FRect]:
    """On a stage with no words: the left corners, and then along the bottom."""
    lows = [FRect(free.left, free.bottom - height, width, height) for width, height in sizes]
    corners = [place for low in lows for place in (low, low.move_to(top=free.top))]
    return corners + [
        low.move(k * (free.width - low.width) / 8, 0) for low in lows for k in range(1, 8)
    ]
