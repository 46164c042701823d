"""Which pixels a thick segment touches. Pixel (x, y) has its centre at (x + ½, y + ½)."""

from sim.native.jit import inline

FAR = 1e7  # px; a point beyond this, or NaN, is not drawn

Box = tuple[int, int, int, int]  # left, top, right, bottom; the last two excluded


@inline
def is_near(x: float, y: float) -> bool:
    return abs(x) < FAR and abs(y) < FAR


@inline
def clipped_range(low: float, high: float, first: int, stop: int) -> tuple[int, int]:
    return int(max(low, first)), int(min(high + 1, stop))


@inline
def row_extent(
    x0: float, y0: float, x1: float, y1: float, reach: float, y: float
) -> tuple[float, float]:
    """Bounds on x of the points at height y that lie within `reach` of the segment."""
    a, b = x0, x1
    if abs(y1 - y0) > 2 * reach:
        per_y = 1 / (y1 - y0)
        a = x0 + (x1 - x0) * min(1.0, max(0.0, (y - reach - y0) * per_y))
        b = x0 + (x1 - x0) * min(1.0, max(0.0, (y + reach - y0) * per_y))
    return min(a, b) - reach, max(a, b) + reach
