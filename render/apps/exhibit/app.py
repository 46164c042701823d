"""The app that an exhibit shows: it routes input, and lays out and draws the parts."""

import math
from collections.abc import Callable
from functools import partial

import pygame

from presets.exhibit.programme import Programme
from render.apps.exhibit.buttons import ButtonPad
from render.apps.exhibit.daily_bests import DailyBests
from render.apps.exhibit.dissolve import Dissolve
from render.apps.exhibit.hand_art import draw_hand
from render.apps.exhibit.layout import MARGIN, above_the_prompt, arrange
from render.apps.exhibit.memory import give_back_memory, map_large_blocks_apart
from render.apps.exhibit.prompts import draw_prompt
from render.apps.exhibit.quit_key import is_quit_key
from render.apps.exhibit.show import Show
from render.draw.canvas import Canvas
from render.input import Event, Frame, Key, Pointer, Signal, Wheel
from render.play.games.records import Records
from render.stage.stage import Layout
from render.ui.header import Words, ui_unit
from render.ui.notices import is_slowed
from render.ui.widgets import Look
from render.window.display import Display

_LARGER = 1.3  # than the workbench: it is read from across a room
_DRIFT, _DRIFT_PERIODS = 12, (173.0, 281.0)  # units and s, so that nothing burns in
_KEYS = {  # for a keyboard, or arcade buttons wired as one
    pygame.K_PAGEUP: "previous",
    pygame.K_PAGEDOWN: "next",
    pygame.K_r: "restart",
    pygame.K_SPACE: "pause",
    pygame.K_s: "slow",
    pygame.K_g: "ghosts",
    pygame.K_m: "map",
    pygame.K_l: "language",
}
_ARROWS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}


class ExhibitApp:
    def __init__(
        self,
        display: Display,
        programme: Programme,
        on_visit: Callable[[str], object],
        closable: bool = False,
        records: Records | None = None,
    ) -> None:
        """`on_visit` hears of each preset once in a visit. `closable` heeds the close button."""
        map_large_blocks_apart()
        self._display, self._closable = display, closable
        self.show = Show(programme, on_visit, records or DailyBests())
        self.stage = self.show.stage
        self.session, self.scene = self.stage.session, self.stage.scene
        self._pad, self._dissolve = ButtonPad(self.stage.router), Dissolve()
        self.stage.router.takes_keys = False
        self.finished = False

    @property
    def preset_name(self) -> str:
        return self.show.act.name

    @property
    def mode(self) -> str:
        return "visitor" if self.show.presence.is_visited else "attract"

    def handle(self, event: Event) -> None:
        show, presence = self.show, self.show.presence
        if isinstance(event, Key) and event.is_repeat:
            return  # an arcade button that is stuck is no visitor
        if (isinstance(event, Key) and is_quit_key(event)) or (
            event is Signal.QUIT and self._closable
        ):
            self.finished = True
            return
        presence.notice(event, min(self._display.surface().size))
        if presence.is_visited and presence.quiet == 0:
            show.take_over()
        if self.stage.arrow_keys.handle(event):
            return
        if isinstance(event, Key):
            self._press(event.key)
        elif isinstance(event, Pointer | Signal | Wheel):
            self.stage.handle(event)

    def update(self, frame: Frame) -> None:
        show = self.show
        if self._dissolve.update(frame.seconds):
            give_back_memory()
        if not show.presence.shows_cursor:
            self.stage.touch.leave()
        self.stage.fit_screen(self._display.surface().size)
        show.update(frame)
        if show.fade:
            give_back_memory()  # before the fade's picture and the new preset come on top
            self._dissolve.begin(self._display.surface(), show.fade)
            show.fade = 0.0
        self._display.show_cursor(show.presence.shows_cursor)

    def draw(self, canvas: Canvas) -> None:
        show, scene, language = self.show, self.scene, self.show.language
        unit = ui_unit(canvas.rect.size, self._display.density)
        large, margin = _LARGER * unit, round(MARGIN * unit)
        # The chain and panels move only between presets, since their pictures are costly to move.
        area = canvas.rect.inflate(-margin, -margin).move(self._drift(37.0 * show.turns, unit / 2))
        words, buttons = Words.of(show.act.preset, show.act.name, language.code), show.buttons()
        header_in = partial(self.stage.header, words, unit=large, fonts=language.fonts)
        dock = self.stage.dock
        header, free, pad, room = arrange(area, dock, header_in, len(buttons), unit, large)
        layout = Layout(free if dock.places else canvas.rect, header)

        self.stage.draw_scene(canvas, layout)
        drift = self._drift(self.session.elapsed, unit)
        look = Look(scene.theme, unit, language.fonts, language.say, language.code, show.is_simple)
        if self.session.game:
            layout = Layout(layout.free, above_the_prompt(header, room, large))
        self.stage.draw_over(canvas, layout, look, shift=drift)
        look = Look(scene.theme, large, language.fonts, language.say, language.code, show.is_simple)
        self._pad.draw(canvas, look, pad.move(drift).clamp(canvas.rect), buttons)
        self._draw_prompt(canvas, look, room.move(drift))
        if show.attraction.hand:
            draw_hand(canvas, scene.theme, scene.camera, show.attraction.hand)
        self._dissolve.draw(canvas)

    def _press(self, key: int) -> None:
        actions = {button.name: button.action for button in self.show.buttons()}
        if (game := self.session.game) and key == pygame.K_SPACE:
            game.act()
        elif game and key == pygame.K_RETURN:
            if (onward := self.stage.router.find(("game", "next"))) and onward.activate:
                onward.activate()
        elif key in _ARROWS and "next" in actions:
            self.show.browse(_ARROWS[key])
        elif action := actions.get(_KEYS.get(key, "")):
            action()

    @staticmethod
    def _drift(seconds: float, unit: float) -> tuple[int, int]:
        x, y = (round(_DRIFT * unit * math.sin(math.tau * seconds / p)) for p in _DRIFT_PERIODS)
        return x, y

    def _draw_prompt(self, canvas: Canvas, look: Look, room: pygame.Rect) -> None:
        show, say = self.show, look.say
        if countdown := show.presence.countdown(show.programme.exhibit.idle):
            text = say("Still there? Starting over in {seconds}")
            draw_prompt(
                canvas, look, text.format(seconds=math.ceil(countdown[0])), room, countdown[1]
            )
        elif self.session.game:  # its scoreboard says what to do
            if not show.presence.is_visited:
                draw_prompt(canvas, look, say("Touch the screen for your turn"), room)
        elif not show.presence.is_visited:
            draw_prompt(canvas, look, say("Touch the pendulum to play"), room)
        elif self.session.paused:
            draw_prompt(canvas, look, say("Drag a link to set its angle"), room)
        elif is_slowed(self.session):
            can_restart = "restart" in show.programme.exhibit.controls
            text = say("Too wild to keep up. Press Restart") if can_restart else say("Slow motion")
            draw_prompt(canvas, look, text, room)
        elif any(pendulum.is_braked for pendulum in self.session.pendulums):
            draw_prompt(canvas, look, say("A wild throw! The brake is calming it."), room)
