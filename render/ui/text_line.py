"""Where the characters of a text that is being edited lie in its field."""

from bisect import bisect_left

from pygame import FRect

from render.draw.canvas import Canvas
from render.draw.colour import Colour
from render.draw.text import Style
from render.ui.text_edit import TextEdit


class TextLine:
    def __init__(self, edit: TextEdit, style: Style, room: FRect, unit: float) -> None:
        self._edit, self._style, self._room, self._unit = edit, style, room, unit

    def place_at(self, x: float) -> int:
        """The nearest to `x` px. Beyond an edge it is out of view, so that a drag scrolls."""
        places = range(len(self._edit.text) + 1)
        after = bisect_left(places, x, hi=places[-1], key=self._x)
        return min(max(0, after - 1), after, key=lambda place: abs(self._x(place) - x))

    def draw(self, canvas: Canvas, accent: Colour) -> None:
        self._scroll()
        edit, room, unit = self._edit, self._room, self._unit
        caret = FRect(self._x(edit.caret), room.centery - 12 * unit, 2 * unit, 24 * unit)
        left, right = (min(max(self._x(end), room.left), room.right) for end in edit.span)
        shown = edit.text[edit.first_shown : self.place_at(room.right) + 1]
        with canvas.clipped(room):
            if edit.selected:
                canvas.box(
                    FRect(left, caret.top, right - left, caret.height), 3 * unit, accent, 0.35
                )
            canvas.text(shown, self._style, room.midleft, "midleft")
            canvas.box(caret, 0, accent)

    def _x(self, place: int) -> float:
        text, first = self._edit.text, self._edit.first_shown
        if place < first:
            return self._room.left - self._style.width(text[place:first])
        return self._room.left + self._style.width(text[first:place])

    def _scroll(self) -> None:
        """As little as keeps the caret in view and the field full."""
        edit, width = self._edit, self._room.width - 3 * self._unit

        def first_that_shows(end: int) -> int:
            return bisect_left(
                range(end), True, key=lambda first: self._style.width(edit.text[first:end]) <= width
            )

        latest = min(edit.first_shown, edit.caret, first_that_shows(len(edit.text)))
        edit.first_shown = max(latest, first_that_shows(edit.caret))
