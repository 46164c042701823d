"""The app that `swingchain run` shows."""

import pygame

from presets.errors import PresetError
from presets.library import list_presets, read_preset
from presets.schema import Preset
from render.draw.canvas import Canvas
from render.hud.header import Header, Words, ui_unit
from render.hud.help import draw_help
from render.hud.hint import draw_ripple, hint_opacity
from render.hud.notices import draw_plate, time_notice
from render.play.session import Session
from render.scene.scene import Scene
from render.window.display import Display
from render.window.events import Event, Key, Signal
from render.window.loop import Frame
from render.window.touch import StageTouch
from sim.errors import SimulationError

_HELP = (
    ("Drag", "Catch the chain; let go to throw it"),
    ("Pause and drag", "Set a link's starting angle"),
    ("Space", "Pause or play"),
    (".", "Step"),
    ("R", "Restart"),
    ("− and +", "Slower, faster"),
    ("← and →", "Previous and next preset"),
    ("F11", "Full screen"),
    ("Esc", "Close or quit"),
)


class Workbench:
    def __init__(self, display: Display, session: Session, name: str) -> None:
        self.display, self.session, self.name = display, session, name
        self.scene = Scene(session)
        self.touch = StageTouch(self.scene)
        self.finished = self._helping = False
        self._age = 0.0

    def handle(self, event: Event) -> None:
        if event is Signal.QUIT:
            self.finished = True
        elif isinstance(event, Key):
            self._press(event)
        else:
            self.touch.handle(event)

    def update(self, frame: Frame) -> None:
        self._age += frame.seconds
        self.session.update(frame.seconds, frame.wall, frame.deadline)
        self.touch.update()
        active = self.scene.hovered or self.session.is_touched
        self.display.set_cursor(pygame.SYSTEM_CURSOR_HAND if active else pygame.SYSTEM_CURSOR_ARROW)

    def draw(self, canvas: Canvas) -> None:
        theme, unit = self.scene.theme, ui_unit(canvas.rect.size, self.display.density)
        header = Header(Words.of(self.session.preset, self.name), canvas.rect, theme, unit)
        self.scene.draw(canvas, header.stage)
        header.draw(canvas)
        notice, opacity = time_notice(self.session), 1.0
        if not notice and not self.touch.has_caught:
            draw_ripple(canvas, self.scene, self._age)
            notice, opacity = (
                "Catch the pendulum and throw it. H shows help.",
                hint_opacity(self._age),
            )
        if notice and opacity:
            bottom = canvas.rect.centerx, canvas.rect.bottom - 20 * unit
            draw_plate(canvas, theme, unit, notice, bottom, canvas.rect.width, opacity=opacity)
        if self._helping:
            draw_help(canvas, theme, unit, _HELP)

    def _press(self, key: Key) -> None:
        session = self.session
        match key.key:
            case pygame.K_SPACE:
                session.set_paused(not session.paused)
            case pygame.K_PERIOD:
                session.step()
            case pygame.K_r:
                session.restart()
            case pygame.K_MINUS | pygame.K_EQUALS | pygame.K_PLUS:
                session.change_speed(-1 if key.key == pygame.K_MINUS else 1)
            case pygame.K_LEFT | pygame.K_RIGHT:
                self._turn_to(1 if key.key == pygame.K_RIGHT else -1)
            case pygame.K_h:
                self._helping = not self._helping
            case pygame.K_F11:
                self.display.toggle_fullscreen()
            case pygame.K_ESCAPE:
                self.finished, self._helping = not self._helping, False

    def _turn_to(self, step: int) -> None:
        entries = list_presets()
        names = [entry.name for entry in entries]
        index = names.index(self.name) if self.name in names else -1
        for tried in range(1, len(entries) + 1):
            entry = entries[(index + step * tried) % len(entries)]
            try:
                preset: Preset = read_preset(entry.path)
                self.session.load(preset)
            except (PresetError, SimulationError):
                continue
            self.name = entry.name
            return
