"""The parts of the workbench, wired together, and the few actions that span several of them.

A key and a button for the same thing call the same method, here or on one of the parts.
"""

from pathlib import Path
from typing import get_args

import platformdirs
import pygame

from presets.errors import PresetError
from presets.keys import Panel as PanelName
from presets.levels import portable
from presets.schema import Preset
from presets.sharing import shared_text
from presets.speech import say
from render.apps.workbench.editor.panel import Editor
from render.apps.workbench.editor.pendulums import name_of_chosen
from render.apps.workbench.edits.borrowed_words import UNTITLED
from render.apps.workbench.edits.open_presets import OpenPresets
from render.apps.workbench.edits.preset_file import PresetFile
from render.apps.workbench.edits.save_panel import SavePanel
from render.apps.workbench.exports.clip_page import ClipPage
from render.apps.workbench.exports.csv_panel import ExportPanel
from render.apps.workbench.exports.graph_page import GraphPage
from render.apps.workbench.exports.jobs import Exports
from render.apps.workbench.exports.scene import SceneClipboard, from_last_release
from render.apps.workbench.exports.share_panel import ButtonsPage, SharePage, SharePanel
from render.apps.workbench.gallery.panel import Gallery
from render.apps.workbench.help_panel import HelpPanel
from render.apps.workbench.messages import Messages
from render.apps.workbench.panels import Panels
from render.apps.workbench.presenter_mode import PresenterMode
from render.apps.workbench.preset_loader import PresetLoader
from render.apps.workbench.quitting import Quitting
from render.apps.workbench.volume import Volume
from render.instruments.panels.measurements import MeasurementsPanel
from render.play import switches
from render.play.session import Session
from render.play.tape import Tape
from render.stage.building.builder import Builder
from render.stage.stage import Quality, Stage
from render.ui.router import Router

_REWIND_STEP = 0.25  # s of motion for one press


class Actions:
    loader: PresetLoader
    panels: Panels

    def __init__(
        self,
        session: Session,
        file: PresetFile,
        fixed_ghosts: int | None = None,
        presenter_mode: PresenterMode | None = None,
        full_quality: bool = False,
    ) -> None:
        """`fixed_ghosts` is the count for every preset, which no slow machine lowers."""
        self.session = session
        self.presenter_mode = presenter_mode or PresenterMode()
        self.messages = Messages(session.clock)
        self.router = Router(self.messages.complain)
        self.open_presets = presets = OpenPresets(session, file)
        self.exports = Exports()
        self.tape = Tape()
        self.volume = Volume()
        self.quitting = Quitting(session, presets, self.exports, self.messages, self.router)
        self.wants_screenshot = False
        self.wants_fullscreen_toggled = False
        self.is_fullscreen = False  # as the app last saw it

        # `loader` and `panels` need the stage, which needs these panels, so lambdas reach them.
        self.editor = Editor(
            session,
            lambda: presets.edits,
            lambda: self.panels.ask_to_save(),
            self.revert,
            self.start_new,
        )
        gallery = Gallery(
            session, lambda: presets.file.path, lambda path: self.loader.open(path), presets.move
        )
        save_panel = SavePanel(
            session,
            presets.borrowed_words,
            self._preset_as_shown,
            lambda: presets.file.path,
            lambda path, preset, replaced: self.loader.adopt_saved(path, preset, replaced),
        )
        self._export_panel = ExportPanel(session, self.save_motion)
        share_panel = SharePanel(session, self.exports, self._share_pages())
        tools = gallery, save_panel, self._export_panel, share_panel, self.editor
        adaptive: Quality = "adaptive" if fixed_ghosts is None else "all ghosts"
        self.stage = Stage(
            session,
            self.router,
            own_panels=(*tools, HelpPanel(session)),
            for_visitors=False,
            quality="full" if full_quality else adaptive,
        )
        self.builder = Builder(session, self.stage.scene, self.messages.complain)
        self.editor.builder = self.builder
        self.dock = self.stage.dock
        self.panels = Panels(self.stage, presets, gallery, save_panel)
        self.loader = PresetLoader(self.stage, presets, self.messages, fixed_ghosts)
        self.clipboard = SceneClipboard(self.loader.open, lambda: presets.file.path, self.messages)
        self.stage.session.next_level_action = self.loader.next_level_action

    def restore(self) -> None:
        if self.open_presets.offers:
            self.open_presets.restore()
            self.messages.tell(say("Your edits are back. Ctrl+S saves them."))
        else:
            self.messages.tell(say("This preset has no other edits to restore."))

    def discard(self) -> None:
        self.open_presets.discard()
        self.messages.tell(say("Discarded. Ctrl+Z brings them back."))

    def revert(self) -> None:
        self.open_presets.revert()
        self.messages.tell(say("This is the original. Ctrl+Z brings your edits back."))

    def start_new(self) -> None:
        self.dock.show_only(["editor"])
        self.editor.show_links()
        self.builder.start_bare(UNTITLED)

    def toggle_ghosts(self) -> None:
        had_none = not self.session.preset.ghosts.count
        switches.toggle_ghosts(self.session)
        if had_none:
            self.open_presets.edits.automatic_ghosts = self.session.preset.ghosts.count

    def toggle_overlay(self, name: str) -> None:
        shown = self.session.preset.overlays
        overlays = [other for other in shown if other != name] if name in shown else [*shown, name]
        self.session.edit(self.session.preset.changed(overlays=overlays))

    def step_through_history(self, step: int) -> None:
        """Go back (-1) or forward (1)."""
        self.open_presets.record_edits()
        chosen = self.session.chosen
        self.session.rewind(chosen.now.time + step * max(_REWIND_STEP, chosen.history.spacing))

    def record_measurement(self) -> None:
        panel = self.dock.panels["measurements"]
        assert isinstance(panel, MeasurementsPanel)
        if panel.name not in self.dock.places:
            self.dock.open(panel.name)
        panel.record()

    def save_motion(self) -> None:
        if self.session.snapshot.hides_gravity:  # The table's energies would give it away.
            raise PresetError(say("Gravity is hidden until you have answered."))
        chosen = self.session.chosen
        name = self.open_presets.file.name
        pendulum = name_of_chosen(self.session)
        if pendulum:
            name = f"{name}-pendulum-{chosen.index + 1}"
        style = self._export_panel.style
        self.exports.save_motion(chosen.origin, chosen.now.time, name, style, pendulum)
        self.dock.close("export")

    def save_picture(self, picture: pygame.Surface) -> None:
        self.exports.save_picture(picture, self.open_presets.file.name, self._shared_scene())

    def save_scene(self) -> None:
        data = shared_text(self._shared_scene()).encode()

        def write(path: Path) -> None:
            path.write_bytes(data)

        name = self.open_presets.file.name
        self.exports.save_file(platformdirs.user_documents_path(), name, ".yaml", write)

    def copy_scene(self) -> None:
        self.clipboard.copy(self._shared_scene())

    def undo(self) -> None:
        """Before a pasted scene's first edit comes the preset that it took the place of."""
        undo = self.open_presets.edits.undo
        undo.checkpoint()
        if undo.can_undo:
            undo.undo()
        else:
            self.clipboard.undo_paste()

    def ask_for_screenshot(self) -> None:
        self.wants_screenshot = True

    def toggle_fullscreen(self) -> None:
        self.wants_fullscreen_toggled = not self.wants_fullscreen_toggled

    def escape(self) -> None:
        """Close the topmost thing, or else leave full screen, or else quit, except in a talk."""
        if self.panels.popup:
            self.panels.popup = ""
        elif self.messages.current and self.messages.current.is_error:
            self.messages.clear()
        elif self.builder.tool and not self.builder.is_bare:
            self.builder.take(None)
        elif self.dock.opened:
            self.dock.close(self.dock.opened[0])
        elif self.panels.shows_more:
            self.panels.shows_more = False
        elif self.is_fullscreen != self.wants_fullscreen_toggled:
            self.toggle_fullscreen()
            self.presenter_mode.is_on = True
        elif self.presenter_mode.is_on:
            self.messages.tell(say("Ctrl+Q quits."), seconds=2)
        else:
            self.quitting.request()
        self.router.focus(None)

    def _share_pages(self) -> list[SharePage]:
        """One for each choice of the Share panel, in its order."""
        return [
            ClipPage(self.tape, self.exports, lambda: self.open_presets.file.name),
            ButtonsPage(
                "picture",
                "Picture",
                "The stage as it is now. Drop the picture on this window, and it plays again.",
                {"Save screenshot": self.ask_for_screenshot},
            ),
            GraphPage(
                self.exports,
                self._export_panel,
                lambda: self.dock,
                lambda: self.open_presets.file.name,
            ),
            ButtonsPage(
                "scene",
                "Scene",
                "This scene from its last release, as a file or as text for any chat.",
                {
                    "Save file": self.save_scene,
                    "Copy": self.copy_scene,
                    "Paste": lambda: self.clipboard.paste(),
                },
            ),
        ]

    def _shared_scene(self) -> Preset:
        return from_last_release(self._preset_as_shown(), self.session.take_snapshot().pendulums)

    def _preset_as_shown(self) -> Preset:
        """The running preset with the panels that are open, and without ghosts that are hidden."""
        preset = portable(self.session.preset, self.open_presets.file.path)
        preset = preset if self.session.shows_ghosts else preset.with_ghosts(0)
        panels = [name for name in self.dock.opened if name in get_args(PanelName)]
        return preset if set(panels) == set(preset.panels) else preset.changed(panels=panels)
