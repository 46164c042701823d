"""The app that `swingchain run` shows: it routes input, and lays out and draws the parts."""

import pygame

from render.apps.workbench import toolbar
from render.apps.workbench.actions import Actions
from render.apps.workbench.keys import HELP, action_for
from render.draw.canvas import Canvas
from render.draw.colour import Colour
from render.input import Dropped, Event, Frame, Key, Phase, Pointer, Signal
from render.ui.control import Control
from render.ui.header import Words, ui_unit
from render.ui.help import draw_help
from render.ui.hint import draw_ripple, hint_opacity
from render.ui.notices import draw_notice, takes_captions_place, time_notice
from render.ui.widgets import Look
from render.window.display import Display

_HINT = "Drag the pendulum to throw it. H shows help."


class Workbench:
    def __init__(self, display: Display, actions: Actions) -> None:
        self._display, self.actions = display, actions
        self.stage = actions.stage
        self.session, self.scene = self.stage.session, self.stage.scene
        self._toolbar = toolbar.Toolbar(actions)

    @property
    def finished(self) -> bool:
        return self.actions.wants_out

    def handle(self, event: Event) -> None:
        actions, router = self.actions, self.actions.router
        if isinstance(event, Pointer):
            self._point(event)
        elif event is Signal.QUIT:
            actions.wants_out = True
        elif isinstance(event, Dropped):
            actions.open(event.path)
        elif router.handle(event):
            self._toolbar.wake()
        elif isinstance(event, Key) and (action := action_for(event)):
            router.attempt(action, actions)
        else:
            self.stage.touch.handle(event)
        if not router.is_busy:
            actions.undo.note()

    def update(self, frame: Frame) -> None:
        actions, session = self.actions, self.session
        if actions.wants_fullscreen:
            actions.toggle_fullscreen()
            self._display.toggle_fullscreen()
        if actions.source.was_edited(frame.seconds):
            actions.reload()
        if news := actions.exports.news():
            actions.tell(*news)
        if actions.message and session.elapsed > actions.message.until:
            actions.message = None

        self.stage.update(frame)
        self._toolbar.update(frame.seconds)
        if session.held_link:
            actions.editor.choose_link(session.held_link - 1)
        can_act = self.scene.hovered or session.is_touched or actions.router.hovered
        self._display.set_cursor(
            pygame.SYSTEM_CURSOR_HAND if can_act else pygame.SYSTEM_CURSOR_ARROW
        )
        self._display.set_typing(actions.router.entry is not None)

    def draw(self, canvas: Canvas) -> None:
        actions, scene, window = self.actions, self.scene, canvas.rect
        unit = ui_unit(window.size, self._display.density)
        above_bar = window.copy()
        above_bar.height -= round(toolbar.HEIGHT * toolbar.bar_unit(window, unit))
        layout = self.stage.lay_out(
            above_bar, unit, Words.of(self.session.preset, actions.source.name)
        )
        assert layout.header is not None
        scene.picked = actions.editor.chosen_links if "editor" in actions.dock.places else ()
        self.stage.draw_scene(canvas, layout)
        look, is_cramped = Look(scene.theme, unit), takes_captions_place(layout.header, unit)
        notice = self._notice(canvas, is_cramped)
        self.stage.draw_over(canvas, layout, look, title_only=notice is not None and is_cramped)
        if actions.wants_screenshot:
            actions.wants_screenshot = False
            actions.exports.save_picture(canvas.surface, actions.source.name)
        if notice:
            draw_notice(canvas, look, notice[0], layout.header, layout.free, *notice[1:])
        self._toolbar.draw(canvas, look)
        if actions.popup == "help":
            card = draw_help(canvas, look.theme, unit, HELP)
            actions.router.controls.append(Control(("help", "card"), pygame.FRect(card)))

    def _point(self, pointer: Pointer) -> None:
        actions = self.actions
        if not self.session.is_touched:
            self._toolbar.wake()
        under = actions.router.at(pointer.at)
        owner = under.key[0] if under and isinstance(under.key, tuple) else ""
        if pointer.phase is Phase.DOWN and owner not in ("toolbar", "measure"):
            actions.popup = ""
        self.stage.handle(pointer)

    def _notice(self, canvas: Canvas, is_cramped: bool) -> tuple[str, Colour | None, float] | None:
        """Its text, colour and opacity. Until the chain is first caught, rings hint at it too."""
        message, session = self.actions.message, self.session
        if message:
            return message.text, self.scene.theme.warning if message.is_error else None, 1.0
        if text := time_notice(session):
            return text, None, 1.0
        if not self.stage.touch.has_caught and (opacity := hint_opacity(session.elapsed)):
            draw_ripple(canvas, self.scene, session.elapsed)
            return None if is_cramped and session.preset.invitation else (_HINT, None, opacity)
        return None
