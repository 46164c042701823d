"""The square of starts that the map shows. Its coordinates run from 0 to 1, y downward."""

import math
from dataclasses import dataclass

DEEPEST_ZOOM = 4096.0


@dataclass(frozen=True)
class View:
    left: float = 0.0
    top: float = 0.0
    side: float = 1.0

    def place(self, across: float, down: float) -> tuple[float, float]:
        """Of the point at these shares of the view."""
        return self.left + across * self.side, self.top + down * self.side

    def zoomed(self, factor: float, across: float = 0.5, down: float = 0.5) -> "View":
        """The point at these shares of the view stays where it is."""
        side = min(1.0, max(1 / DEEPEST_ZOOM, self.side / factor))
        x, y = self.place(across, down)
        return View(x - across * side, y - down * side, side).moved(0, 0)

    def moved(self, across: float, down: float) -> "View":
        """By these shares of its side, but never off the map."""
        left, top = (min(max(edge, 0.0), 1 - self.side) for edge in self.place(across, down))
        return View(left, top, self.side)


def angles_at(x: float, y: float) -> tuple[float, float]:
    """In rad: the first link's, and that of the lower ones."""
    return (x - 0.5) * math.tau, (0.5 - y) * math.tau


def place_of(first: float, lower: float) -> tuple[float, float]:
    return (first / math.tau + 0.5) % 1, (0.5 - lower / math.tau) % 1
