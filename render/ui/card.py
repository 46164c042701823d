"""A rounded plate of widgets, kept as a picture and drawn again only when it has changed."""

from collections.abc import Callable, Hashable

import pygame

from render.draw.canvas import Canvas
from render.draw.surfaces import new_surface
from render.ui.control import Control
from render.ui.router import Router
from render.ui.widgets import Look, Ui

_CORNER = 16  # units
_CORNERS = "topleft", "topright", "bottomleft", "bottomright"


class Card:
    def __init__(self, owner: str, router: Router) -> None:
        self._owner = owner
        self._router = router
        self._canvas = Canvas(new_surface((0, 0)))
        self._rect = pygame.Rect()
        self._look: Look | None = None
        self._stamp: Hashable = None
        self._version = object()  # of the picture
        self._controls: list[Control] = []

    def fits(self, rect: pygame.Rect, look: Look) -> bool:
        """Whether the kept picture has this place and look, even if its content is out of date."""
        return rect == self._rect and look == self._look

    def is_current(self, stamp: Hashable) -> bool:
        return self._stamp == (stamp, self._router.revision)

    def refresh(
        self,
        rect: pygame.Rect,
        look: Look,
        stamp: Hashable,
        draw: Callable[[Ui, pygame.FRect], None],
    ) -> None:
        """`stamp` stands for all that the picture depends on besides the router's state."""
        if self.fits(rect, look) and self.is_current(stamp):
            return
        if rect.size != self._rect.size:
            self._canvas = Canvas(new_surface((max(0, rect.width), max(0, rect.height))))
        self._rect = rect.copy()
        self._look = look
        self._version = object()
        self._stamp = stamp, self._router.revision
        canvas = self._canvas
        theme = look.theme
        corner = min(round(_CORNER * look.unit), min(canvas.rect.size) // 2)
        canvas.fill(theme.panel)
        inner = pygame.FRect(canvas.rect).inflate(-2 * corner, -2 * corner)
        square = pygame.Rect(0, 0, corner, corner)
        for anchor in _CORNERS:
            canvas.fill(theme.background, square.move_to(**{anchor: getattr(canvas.rect, anchor)}))
        canvas.discs([getattr(inner, anchor) for anchor in _CORNERS], corner, theme.panel)
        ui = Ui(canvas, look, self._router, rect.topleft, self._owner)
        ui.add(Control("card", pygame.FRect(canvas.rect)))
        draw(ui, pygame.FRect(canvas.rect))
        self._controls = ui.controls

    def show(self, canvas: Canvas, opacity: float = 1.0) -> None:
        """Put it on screen. One that has mostly faded takes no input."""
        if opacity >= 1:
            canvas.cover(self._canvas.surface, self._rect, self._version)
        elif opacity > 0:
            canvas.blit(self._canvas.surface, self._rect, opacity)
        if opacity > 0.4:
            self._router.controls += self._controls
