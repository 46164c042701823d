"""The panel that shows every preset as a picture, a page at a time."""

from collections.abc import Callable, Hashable
from functools import partial
from pathlib import Path

from pygame import FRect

from presets.library import PresetEntry, list_presets
from render.apps.workbench.gallery_shelf import Mover, ShelfBar
from render.apps.workbench.gallery_tile import LABEL, draw_tile
from render.apps.workbench.thumbnails import Thumbnails
from render.input import Frame
from render.play.session import Session
from render.ui.control import Control
from render.ui.notches import Notches
from render.ui.panel import Panel
from render.ui.widgets import ROW, Ui, cut_bottom

_SMALLEST_TILE, _GAP = 146, 8  # units
_WORK_PER_FRAME = 0.004  # s


class Gallery(Panel):
    name, title = "gallery", "Presets"
    width = 800.0
    least_height, most_height = 420.0, 1000.0
    is_exclusive = True

    def __init__(
        self,
        session: Session,
        current: Callable[[], Path],
        choose: Callable[[Path], object],
        move: Mover,
    ) -> None:
        super().__init__(session)
        self._current, self._choose = current, choose
        self._entries: list[PresetEntry] = []
        self._thumbnails = Thumbnails()
        self._first = 0  # an entry on the page that is shown
        self._notches = Notches()
        self._shelf = ShelfBar(move, self._list)

    def refresh(self) -> None:
        """Look at the folders again, and turn to the running preset."""
        self._first, self._shelf.picked = 0, None
        self._list(self._current())

    def _list(self, shown: Path | None) -> None:
        self._entries = list_presets()
        paths = [entry.path for entry in self._entries]
        self._thumbnails.keep_only(paths)
        self._first = paths.index(shown) if shown in paths else min(self._first, len(paths) - 1)

    def update(self, frame: Frame) -> None:
        before = self._thumbnails.revision
        self._thumbnails.work(_WORK_PER_FRAME)
        self.is_working = self._thumbnails.revision != before

    def stamp(self) -> Hashable:
        return self._thumbnails.revision, self._first, len(self._entries), self._current()

    def draw(self, ui: Ui, area: FRect) -> None:
        unit, count = ui.unit, len(self._entries)
        footer = cut_bottom(area, ROW * unit)
        gap, label = _GAP * unit, LABEL * unit
        columns = max(2, min(4, int((area.width + gap) / (_SMALLEST_TILE * unit + gap))))
        columns = max(columns, int(area.width / (200 * unit)))
        width = (area.width + gap) / columns - gap
        rows = max(1, round(area.height / (0.95 * width + label + gap)))
        # The bar takes its room from the tiles' height, so that each stays on its page.
        bar = cut_bottom(area, (ROW + _GAP) * unit) if self._shelf.is_shown else None
        height = min(area.height / rows - gap, width + label)
        per_page = rows * columns
        first = self._first - self._first % per_page
        ui.add(Control("pages", area, wheel=lambda up, _: self._scroll(up, per_page)))
        for index, entry in enumerate(self._entries[first : first + per_page]):
            row, column = divmod(index, columns)
            corner = area.left + column * (width + gap), area.top + row * (height + gap)
            self._draw_tile(ui, FRect(corner, (width, height)), entry)
        if bar:
            self._shelf.draw(ui, ui.row(bar))

        if count <= per_page:
            text = ui.look.say("Drop a preset file on the window to open it.")
            ui.label(footer, text, ui.style(17, ui.theme.muted), "center")
            return
        back, which, on = ui.columns(footer, 1, 2, 1)
        ui.button("back", back, partial(self._turn, -per_page) if first else None, icon="back")
        text = ui.look.say("Page {number} of {count}")
        text = ui.look.fill(text, number=first // per_page + 1, count=-(-count // per_page))
        ui.label(which, text, ui.style(18, ui.theme.muted), "center")
        has_more = first + per_page < count
        ui.button("on", on, partial(self._turn, per_page) if has_more else None, icon="forward")

    def _scroll(self, notches: float, per_page: int) -> None:
        self._turn(-per_page * self._notches.add(notches))

    def _turn(self, entries: int) -> None:
        self._first = max(0, min(len(self._entries) - 1, self._first + entries))

    def _draw_tile(self, ui: Ui, tile: FRect, entry: PresetEntry) -> None:
        path = entry.path
        choose, manage = partial(self._choose, path), partial(self._shelf.pick, ui, path)
        states = {"is_current": path == self._current(), "is_managed": path == self._shelf.picked}
        draw_tile(ui, tile, entry, self._thumbnails, choose, manage, **states)
