"""What the workbench can be asked to do. A key and a button call the same method."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import get_args

from presets.errors import PresetError
from presets.library import list_presets
from presets.limits import MAX_GHOST_LINKS
from presets.reading.decoding import encoding_notice
from presets.schema import Panel as PanelName
from presets.schema import Preset
from render.apps.workbench.editor import Editor
from render.apps.workbench.exports import Exports
from render.apps.workbench.gallery import Gallery
from render.apps.workbench.saving import Saving
from render.apps.workbench.source import Source
from render.apps.workbench.undo import Undo
from render.play.session import Session
from render.stage.stage import Stage
from render.ui.router import Router
from sim.errors import SimulationError

_NEWS, _COMPLAINT = 5.0, 8.0  # s on screen
_MOST_PROBLEMS = 3
_WIND = 0.25  # s of motion for one press


@dataclass(frozen=True)
class Message:
    text: str
    is_error: bool
    until: float  # of the session's `elapsed`


class Actions:
    def __init__(self, session: Session, source: Source, fixed_ghosts: int | None = None) -> None:
        """`fixed_ghosts` is the count for every preset, which no slow machine lowers."""
        self.session, self.source, self._fixed_ghosts = session, source, fixed_ghosts
        self.router = Router(self.complain)
        self.undo, self.exports = Undo(session), Exports()
        self.editor = Editor(session, lambda: self.undo, self.ask_to_save)
        self._gallery = Gallery(session, lambda: self.source.path, self.open)
        self._saving = Saving(session, self._setup, self._saved)
        self.stage = Stage(
            session,
            self.router,
            own_panels=(self._gallery, self._saving, self.editor),
            for_visitors=False,
            quality="adaptive" if fixed_ghosts is None else "all ghosts",
        )
        self.dock = self.stage.dock
        self.message: Message | None = None
        self.popup = ""  # "help" or "measure"
        self.wants_screenshot = self.wants_fullscreen = self.wants_out = False
        self._warn_of_encoding(source.path)

    def tell(self, text: str, is_error: bool = False, seconds: float = _NEWS) -> None:
        self.message = Message(text, is_error, self.session.elapsed + seconds)

    def complain(self, text: str) -> None:
        self.tell(text, True, _COMPLAINT)

    def wind(self, step: int) -> None:
        """Back (-1) or forward (1) through the history."""
        session = self.session
        session.rewind(session.chosen.now.time + step * max(_WIND, session.chosen.history.spacing))

    def toggle_popup(self, name: str) -> None:
        self.popup = "" if self.popup == name else name

    def toggle_gallery(self) -> None:
        self._gallery.refresh()
        self.dock.toggle("gallery")
        if "gallery" in self.dock.opened:
            self.router.focus(("gallery", self.source.name))

    def toggle_overlay(self, name: str) -> None:
        shown = self.session.preset.overlays
        overlays = [other for other in shown if other != name] if name in shown else [*shown, name]
        self.session.edit(self.session.preset.changed(overlays=overlays))

    def ask_to_save(self) -> None:
        try:
            self._saving.propose(self.source.name)
        except PresetError:  # a file may have a name that is nothing but signs
            self._saving.propose("pendulum")
        self.dock.open("save")
        self.router.focus(None)
        self.router.start_typing(("save", "name"), self._saving.rename, self._saving.chosen_name)

    def save_motion(self) -> None:
        self.exports.save_motion(
            self.session.chosen.origin, self.session.chosen.now.time, self.source.name
        )

    def ask_for_screenshot(self) -> None:
        self.wants_screenshot = True

    def toggle_fullscreen(self) -> None:
        self.wants_fullscreen = not self.wants_fullscreen

    def back_out(self) -> None:
        """Close the topmost thing, or quit when nothing is open."""
        if self.popup:
            self.popup = ""
        elif self.message and self.message.is_error:
            self.message = None
        elif self.dock.opened:
            self.dock.close(self.dock.opened[0])
        else:
            self.wants_out = True
        self.router.focus(None)

    def turn_to(self, step: int) -> None:
        """The next or previous preset that can be opened."""
        paths = [entry.path for entry in list_presets()]
        here = paths.index(self.source.path) if self.source.path in paths else min(0, -step)
        for tried in range(1, len(paths) + 1):
            if self.open(paths[(here + step * tried) % len(paths)]):
                return

    def open(self, path: Path) -> bool:
        """A file that cannot be used is reported, and the running scene is left alone."""
        source = Source(path, self._adjusted)
        if not self._load(source.read, path):
            return False
        self.source, self.undo = source, Undo(self.session)
        self.dock.reset()
        is_editing = "editor" in self.dock.opened
        self.dock.show_only([*self.session.preset.panels, *["editor"] * is_editing])
        self.router.focus(None)
        return True

    def reload(self) -> None:
        """The file was edited. Undo brings back what was running."""
        panels = self.session.preset.panels
        if self._load(self.source.read, self.source.path):
            if self.session.preset.panels != panels:
                self.dock.show_only(self.session.preset.panels)
            if self.message is None:
                self.tell(f"Reloaded {self.source.path.name}", seconds=2)

    def _load(self, read: Callable[[], Preset], path: Path) -> bool:
        try:
            self.stage.load(read())
        except (PresetError, SimulationError) as error:
            problems = getattr(error, "problems", (f"{path.name}: {error}",))
            shown = "\n".join(problems[:_MOST_PROBLEMS]).replace(str(path), path.name)
            self.tell(shown, True, float("inf"))
            return False
        self.message = None
        self._warn_of_encoding(path)
        return True

    def _warn_of_encoding(self, path: Path) -> None:
        if notice := encoding_notice(path):
            self.tell(f"{path.name}: {notice}", seconds=_COMPLAINT)

    def _adjusted(self, preset: Preset) -> Preset:
        if self._fixed_ghosts is None:
            return preset
        return preset.with_ghosts(min(self._fixed_ghosts, MAX_GHOST_LINKS // len(preset.links)))

    def _setup(self) -> Preset:
        """The preset as it is seen now."""
        preset = self.session.preset
        preset = preset if self.session.shows_ghosts else preset.with_ghosts(0)
        return preset.changed(panels=[n for n in self.dock.opened if n in get_args(PanelName)])

    def _saved(self, path: Path) -> None:
        self.source = Source(path, self._adjusted)
        self.session.edit(self.session.preset.changed(title=self._saving.chosen_name))
        self.dock.close("save")
        self.tell(f"Saved {path}")
