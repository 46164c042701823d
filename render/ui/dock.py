"""Places the open panels in columns beside the stage, or below it on an upright screen."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

import pygame

from presets.speech import say
from render.draw.canvas import Canvas
from render.input import Frame
from render.play.events import CHANGES, PlayEvent, any_of
from render.ui.card import Card
from render.ui.panel import PADDING, TITLE_HEIGHT, Panel
from render.ui.router import Router
from render.ui.widgets import Look, Ui, cut_top

_GAP = 12  # units
_NARROWEST = 420  # units
_MOST_OF_WIDTH = 0.7  # share that panels beside the chain may take
_MOST_OF_HEIGHT = 0.56  # share that panels below the chain may take
# Live panels take turns. Four of them then get 20 redraws a second, in which a graph moves 2 px.
_REDRAWS_PER_FRAME = 4 / 3
_MOST_REDRAWS = 2.0  # in one frame
_BUSY = 0.75  # of a frame; after a fuller one, only one panel is redrawn


def _pack(panels: Sequence[Panel], columns: int, height: float) -> list[list[Panel]]:
    """Spreads them evenly over as few columns as possible. Those that do not fit are left out."""
    kept: list[Panel] = []
    packed: list[list[Panel]] = []
    for panel in panels:
        for count in range(1, columns + 1):
            if trial := _spread([*kept, panel], count, height):
                kept = [*kept, panel]
                packed = trial
                break
    return packed


def _least_height(column: Sequence[Panel]) -> float:
    """With a gap after each panel."""
    return sum(panel.least_height + _GAP for panel in column)


def _spread(panels: Sequence[Panel], count: int, height: float) -> list[list[Panel]] | None:
    """Puts the tallest first, each into the emptiest column. Returns None if they do not fit."""
    columns: list[list[Panel]] = [[] for _ in range(count)]
    for panel in sorted(panels, key=lambda panel: -panel.least_height):
        column = min(columns, key=_least_height)
        if column and _least_height(column) + panel.least_height > height:
            return None
        column.append(panel)
    return [column for column in columns if column]


def _heights(column: Sequence[Panel], height: float) -> list[float]:
    spare = height - _least_height(column) + _GAP
    if spare < 0:
        return [height]
    give = [panel.most_height - panel.least_height for panel in column]
    share = min(1.0, spare / max(1.0, sum(give)))
    return [panel.least_height + share * more for panel, more in zip(column, give, strict=True)]


class Dock:
    def __init__(self, panels: Iterable[Panel], router: Router, for_visitors: bool = False) -> None:
        """Visitors cannot close a panel, and theirs lie low, within a child's reach."""
        self.panels = {panel.name: panel for panel in panels}
        self.opened: list[str] = []  # the latest first; the oldest wait when there is no room
        self.places: dict[str, pygame.Rect] = {}  # of those that are shown
        self._router = router
        self._for_visitors = for_visitors
        self._cards: dict[str, Card] = {}  # the one that has waited longest for its turn first
        self._turns = _MOST_REDRAWS  # that have been saved up
        self._is_busy = False
        self._arranged_for: object = None
        self._arranged: dict[str, pygame.Rect] = {}  # An app may move `places` afterwards.
        self._stage = pygame.Rect()  # what the panels leave
        self._changes = 0  # frames in which the session was changed

    @property
    def is_working(self) -> bool:
        return any(self.panels[name].is_working for name in self.places)

    def open(self, name: str) -> None:
        """Also closes any panel that would hide this one."""
        others = [n for n in self.opened if n != name and not self.panels[n].is_exclusive]
        self.opened = [name, *others]

    def close(self, name: str) -> None:
        self.opened = [other for other in self.opened if other != name]

    def toggle(self, name: str) -> None:
        (self.close if name in self.places and name in self.opened else self.open)(name)

    def show_only(self, names: Iterable[str]) -> None:
        self.opened = [name for name in names if name in self.panels]

    def reset(self) -> None:
        for panel in self.panels.values():
            panel.reset()

    def notice(self, events: Sequence[PlayEvent]) -> None:
        self._changes += any_of(events, CHANGES)
        for panel in self.panels.values() if events else ():
            panel.notice(events)

    def update(self, frame: Frame) -> None:
        self._is_busy = frame.load > _BUSY
        for name in self.places:
            self.panels[name].update(frame)

    def work_ahead(self, deadline: float) -> None:
        for name in self.places:
            self.panels[name].work_ahead(deadline)

    def arrange(self, area: pygame.Rect, unit: float, below: bool | None = None) -> pygame.Rect:
        """Share out `area`, and return what is left for the stage.

        The panels lie below the stage if `area` is upright, unless `below` says otherwise.
        """
        panels = [self.panels[name] for name in self.opened]
        sizes = [(each.name, each.width, each.least_height, each.most_height) for each in panels]
        if (wanted := (sizes, tuple(area), unit, below)) != self._arranged_for:
            self._arranged_for = wanted
            self._stage = self._place(panels, area, unit, below)
            self._arranged = self.places
        self.places = dict(self._arranged)
        return self._stage.copy()

    def _place(
        self, panels: Sequence[Panel], area: pygame.Rect, unit: float, below: bool | None
    ) -> pygame.Rect:
        self.places = {}
        if not panels:
            return area.copy()
        panels = panels[:1] if panels[0].is_exclusive else panels
        upright = area.height > 1.1 * area.width if below is None else below
        room_x = area.width / unit * (1 if upright else _MOST_OF_WIDTH) - _GAP
        room_y = area.height / unit * (_MOST_OF_HEIGHT if upright else 1) - _GAP
        most_columns = max(1, int(room_x / (_NARROWEST + _GAP)))
        if upright and len(panels) <= most_columns:
            packed = [[panel] for panel in panels]
        else:
            packed = _pack(panels, most_columns, room_y)
        order = list(self.panels.values()).index
        packed = [sorted(column, key=order) for column in packed]
        packed.sort(key=lambda column: order(column[0]))

        widths = [max(panel.width for panel in column) + _GAP for column in packed]
        total = room_x if upright else min(sum(widths), room_x)
        if len(packed) == 1 and not upright:
            total = min(total, max(_NARROWEST + _GAP, 0.5 * area.width / unit))
        extras = [width - _NARROWEST for width in widths]
        spare = (total - _NARROWEST * len(packed)) / sum(extras)
        widths = [_NARROWEST + extra * spare for extra in extras]
        heights = [_heights(column, room_y) for column in packed]
        tallest = max(sum(column) + _GAP * len(column) for column in heights)

        left = area.right - total * unit
        top = area.bottom - tallest * unit if upright or self._for_visitors else area.top
        x = left
        for column, width, column_heights in zip(packed, widths, heights, strict=True):
            y = top + _GAP * unit
            for panel, height in zip(column, column_heights, strict=True):
                self.places[panel.name] = pygame.Rect(x, y, (width - _GAP) * unit, height * unit)
                y += (height + _GAP) * unit
            x += width * unit
        size = (area.width, top - area.top) if upright else (left - area.left, area.height)
        return pygame.Rect(area.topleft, size)

    def draw(self, canvas: Canvas, look: Look, take_turns: bool = True) -> None:
        self._turns = min(self._turns + _REDRAWS_PER_FRAME, 1.0 if self._is_busy else _MOST_REDRAWS)
        turns = self._turns if take_turns else len(self.places)
        waiting = [name for name in self._cards if name in self.places]
        waiting += [name for name in self.places if name not in self._cards]
        self._cards = {n: self._cards.get(n) or Card(n, self._router) for n in waiting}
        for name in waiting:
            panel = self.panels[name]
            rect = self.places[name]
            card = self._cards[name]
            # In a tiny window a panel shrinks as a whole, rather than overlap itself.
            fitting = min(look.unit, (rect.height + 1) / panel.least_height)
            unit = max(0.05, min(fitting, (rect.width + 1) / _NARROWEST))
            own = look if unit == look.unit else replace(look, unit=unit)
            stamp = panel.stamp(), self._changes
            if not card.fits(rect, own) or (turns >= 1 and not card.is_current(stamp)):
                card.refresh(rect, own, stamp, partial(self._draw_panel, panel))
                self._cards[name] = self._cards.pop(name)
                turns -= 1
        self._turns = max(0.0, min(self._turns, turns))
        for name in self.places:
            self._cards[name].show(canvas)

    def _draw_panel(self, panel: Panel, ui: Ui, area: pygame.FRect) -> None:
        if panel.has_own_title:
            panel.draw(ui, area)
            return
        unit = ui.unit
        heading = cut_top(area, TITLE_HEIGHT * unit)
        title = heading.inflate(-2 * PADDING * unit, 0)
        title.width -= 0 if self._for_visitors else 36 * unit
        anchor = "midright" if ui.look.is_right_to_left else "midleft"
        ui.label(title, say(panel.title), ui.style(22, bold=True), anchor)
        area = area.inflate(-2 * PADDING * unit, 0)
        area.height -= 0.75 * PADDING * unit
        panel.draw(ui, area)
        if not self._for_visitors:
            cross = pygame.FRect(0, 0, 44 * unit, 42 * unit)
            cross.topright = heading.right - 6 * unit, 4 * unit
            ui.button("close", cross, partial(self.close, panel.name), icon="close", flat=True)
