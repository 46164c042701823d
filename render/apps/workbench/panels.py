"""Opens the workbench's popups, and those of its panels that need preparing."""

from dataclasses import dataclass

from presets.errors import PresetError
from presets.library import listed_name
from presets.reading.texts import in_language
from render.apps.workbench.edits.open_presets import OpenPresets
from render.apps.workbench.edits.save_panel import SavePanel
from render.apps.workbench.gallery.panel import Gallery
from render.apps.workbench.text_fields import FIELD_CAPACITY
from render.stage.stage import Stage


@dataclass
class Panels:
    _stage: Stage
    _open_presets: OpenPresets
    _gallery: Gallery
    _save_panel: SavePanel
    popup: str = ""  # "measure", "sound", or empty while none is open
    shows_more: bool = False  # whether the toolbar has its second row

    def toggle_popup(self, name: str) -> None:
        self.popup = "" if self.popup == name else name

    def toggle_gallery(self) -> None:
        self._gallery.refresh()
        self._stage.dock.toggle("gallery")
        if "gallery" in self._stage.dock.opened:
            self._stage.router.focus(("gallery", listed_name(self._open_presets.file.path)))

    def ask_to_save(self) -> None:
        panel = self._save_panel
        title = in_language(self._open_presets.borrowed_words.typed_title())
        try:
            panel.propose(title or self._open_presets.file.name)
        except PresetError:  # The file's name may be nothing but punctuation.
            panel.propose("pendulum")
        self._stage.dock.open("save")
        router = self._stage.router
        router.focus(None)
        router.start_typing(("save", "name"), panel.rename, panel.chosen_name, FIELD_CAPACITY)

    def ask_to_export(self) -> None:
        self.popup = ""
        self._stage.dock.open("export")
