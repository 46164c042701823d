"""The bar below the stage, which fades when it is not used, and its menus.

Its first row has what a newcomer needs. More opens a second row with the rest.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect

from presets.speech import number, say
from render.apps.workbench.actions import Actions
from render.draw.canvas import Canvas
from render.draw.easing import clamp
from render.instruments.catalogue import IN_MENU, OVERLAYS
from render.play.clock import SPEEDS
from render.ui.card import Card
from render.ui.pace import is_real_time, pace_label
from render.ui.widgets import ROW, Look, Ui, cut_bottom, cut_top

_HEIGHT = 72  # units, of a row
_MARGIN = 6  # units between the rows, and around them
_BUTTON = 96  # units: the width of a button in the first row, with its gap
_MORE_WIDTH = 860  # units, of the second row
_NARROWEST = 760  # units; in a narrower window the whole bar shrinks
_VISIBLE_FOR = 4.0  # s
_FADE_TIME = 0.5  # s


class _Tool(NamedTuple):
    name: str
    text: str
    action: Callable[[], object]
    is_on: bool = False
    icon: str = ""  # if it differs from the name

    def draw(self, ui: Ui, cell: FRect) -> None:
        icon = self.icon or self.name
        ui.button(self.name, cell, self.action, self.text, icon, on=self.is_on, flat=True)


def _bar_unit(window: pygame.Rect, unit: float) -> float:
    return min(unit, window.width / _NARROWEST)


class Toolbar:
    def __init__(self, actions: Actions) -> None:
        self._actions = actions
        self._bar = Card("toolbar", actions.router)
        self._more = Card("toolbar", actions.router)
        self._menu = Card("measure", actions.router)
        self._idle = 0.0
        self.opacity = 1.0
        self._sound = Card("sound", actions.router)
        self._menu_x = self._sound_x = 0.0

    @property
    def _shows_more(self) -> bool:
        return self._actions.panels.shows_more

    def room_above(self, window: pygame.Rect, unit: float) -> pygame.Rect:
        """The part of the window that the bar never covers."""
        rows = 2 if self._shows_more else 1
        height = (rows * (_HEIGHT + _MARGIN) + _MARGIN) * _bar_unit(window, unit)
        return window.move_to(height=window.height - round(height))

    def wake(self) -> None:
        self._idle = 0.0

    def update(self, seconds: float) -> None:
        router = self._actions.router
        if router.is_busy or self._actions.panels.popup or router.is_using("toolbar"):
            self.wake()
        self._idle += seconds
        change = 4 if self._idle < _VISIBLE_FOR else -1
        self.opacity = clamp(self.opacity + change * seconds / _FADE_TIME, 0.0, 1.0)

    def draw(self, canvas: Canvas, look: Look) -> None:
        if self.opacity == 0:
            return
        actions = self._actions
        window = canvas.rect
        look = replace(look, unit=_bar_unit(window, look.unit))
        unit = look.unit
        session = actions.session
        tools = self._first_tools()
        bar = pygame.Rect(0, 0, (len(tools) * _BUTTON + _MARGIN) * unit, _HEIGHT * unit)
        bar.midbottom = window.centerx, round(window.bottom - 8 * unit)
        shown = tuple(actions.dock.places), actions.panels.popup, actions.volume.is_on
        stamp = tuple((tool.text, tool.is_on) for tool in tools)
        self._bar.refresh(bar, look, stamp, self._draw_first_row)
        self._bar.show(canvas, self.opacity)
        if self._shows_more:
            width = min(_MORE_WIDTH * unit, window.width - 16 * unit)
            bottom = bar.centerx, round(bar.top - _MARGIN * unit)
            bar = pygame.Rect(0, 0, width, bar.height).move_to(midbottom=bottom)
            moments, ago = self._timeline()
            snapshot = session.snapshot
            state = shown, snapshot.pace, snapshot.has_ghosts, round(ago, 2), moments > 1
            self._more.refresh(bar, look, state, self._draw_second_row)
            self._more.show(canvas, self.opacity)
        else:  # A key can open the menu while its button is hidden.
            self._menu_x = bar.centerx
        if actions.panels.popup == "measure":
            menu = pygame.Rect(0, 0, 480 * unit, ((len(IN_MENU) + 1) * ROW + 62) * unit)
            menu.midbottom = round(self._menu_x), round(bar.top - 8 * unit)
            self._menu.refresh(
                menu.clamp(window), look, (shown, session.preset.overlays), self._draw_menu
            )
            self._menu.show(canvas)
        if actions.panels.popup == "sound":
            plate = pygame.Rect(0, 0, 380 * unit, bar.height)
            plate.midbottom = round(self._sound_x), round(bar.top - 8 * unit)
            plate.right = min(plate.right, bar.right)
            self._sound.refresh(plate, look, (shown, actions.volume.percent), self._draw_sound)
            self._sound.show(canvas)

    def _timeline(self) -> tuple[int, float]:
        """Returns how many moments are remembered, and how many seconds were rewound."""
        chosen = self._actions.session.snapshot.chosen
        moments = chosen.history.moments
        return len(moments), max(0.0, moments[-1].sample.time - chosen.now.time)

    def _toggle_more(self) -> None:
        self._actions.panels.shows_more = not self._shows_more
        self._actions.panels.popup = ""
        self._more = Card("toolbar", self._actions.router)  # Drawing it places its menus again.

    def _panel_tool(self, name: str, text: str, panel: str) -> _Tool:
        dock = self._actions.dock
        return _Tool(name, text, partial(dock.toggle, panel), panel in dock.places)

    def _popup_tool(self, name: str, text: str, icon: str = "") -> _Tool:
        panels = self._actions.panels
        return _Tool(name, text, partial(panels.toggle_popup, name), panels.popup == name, icon)

    def _first_tools(self) -> list[_Tool]:
        """The first row is as wide as these need."""
        actions = self._actions
        session = actions.session
        has_gallery = "gallery" in actions.dock.places
        is_paused = session.snapshot.paused
        return [
            _Tool("presets", say("Presets"), actions.panels.toggle_gallery, has_gallery),
            _Tool("restart", say("Restart"), session.restart),
            _Tool(
                "play",
                say("Play" if is_paused else "Pause"),
                session.toggle_pause,
                icon="play" if is_paused else "pause",
            ),
            self._panel_tool("edit", say("Edit"), "editor"),
            self._panel_tool("share", say("Share"), "share"),
            self._panel_tool("help", say("Help"), "help"),
            _Tool("more", say("More"), self._toggle_more, self._shows_more),
        ]

    def _draw_first_row(self, ui: Ui, area: FRect) -> None:
        tools = self._first_tools()
        cells = ui.columns(area.inflate(-12 * ui.unit, -10 * ui.unit), *[1] * len(tools))
        for tool, cell in zip(tools, cells, strict=True):
            tool.draw(ui, cell)

    def _draw_second_row(self, ui: Ui, area: FRect) -> None:
        actions = self._actions
        unit = ui.unit
        area = area.inflate(-12 * unit, -10 * unit)
        sliders = area.width / unit - 5 * 82 - 6  # what five buttons and the gaps leave
        speed, rewind, step, ghosts, measure, chart, sound = ui.columns(
            area, 0.48 * sliders, 0.52 * sliders, *[76] * 5
        )
        self._draw_speed(ui, speed)
        self._draw_rewind(ui, rewind)
        _Tool("step", say("Step"), actions.session.step).draw(ui, step)
        _Tool("ghosts", say("Ghosts"), actions.toggle_ghosts).draw(ui, ghosts)
        if actions.session.snapshot.has_ghosts:
            ui.canvas.discs(ghosts.move(-12 * unit, 12 * unit).topright, 4 * unit, ui.theme.accent)
        self._popup_tool("measure", say("Measure")).draw(ui, measure)
        self._panel_tool("map", say("Map"), "map").draw(ui, chart)
        horn = "sound" if actions.volume.is_on else "muted"
        self._popup_tool("sound", say("Sound"), horn).draw(ui, sound)
        self._menu_x = measure.centerx + ui.origin[0]
        self._sound_x = sound.centerx + ui.origin[0]

    @staticmethod
    def _caption(ui: Ui, cell: FRect, text: str) -> FRect:
        """Returns the place of the slider, whose target covers the caption too."""
        ui.label(
            cut_bottom(cell.copy(), 28 * ui.unit).move(0, -2 * ui.unit),
            text,
            ui.style(16),
            "center",
        )
        return cell.inflate(0, -12 * ui.unit).move(0, -10 * ui.unit)

    def _draw_speed(self, ui: Ui, cell: FRect) -> None:
        session = self._actions.session
        last = len(SPEEDS) - 1

        def slide(share: float) -> None:
            session.clock.change_speed(round(share * last) - SPEEDS.index(session.clock.speed))

        text = say("Speed {pace}", pace=number(pace_label(session.snapshot.pace)))
        rect = self._caption(
            ui, cell, say("Real time") if is_real_time(session.snapshot.pace) else text
        )
        ui.slider(
            "speed",
            rect,
            SPEEDS.index(session.snapshot.speed) / last,
            slide,
            session.clock.change_speed,
        )

    def _draw_rewind(self, ui: Ui, cell: FRect) -> None:
        session = self._actions.session
        ago = self._timeline()[1]

        def span() -> tuple[float, float]:
            moments = session.snapshot.chosen.history.moments
            return moments[0].sample.time, moments[-1].sample.time

        def slide(share: float) -> None:
            first, last = span()
            session.rewind(first + share * (last - first))

        first, last = span()
        text = say("{seconds} s ago", seconds=number(f"{ago:.1f}")) if ago else say("Rewind")
        rect = self._caption(ui, cell, text)
        ui.slider(
            "rewind",
            rect,
            1 - ago / (last - first) if ago else 1.0,
            slide,
            self._actions.step_through_history,
        )

    def _draw_sound(self, ui: Ui, area: FRect) -> None:
        volume = self._actions.volume
        cell, mute = ui.columns(area.inflate(-12 * ui.unit, -10 * ui.unit), 3, 1)
        rect = self._caption(ui, cell, say("Volume {percent}%", percent=volume.percent))
        ui.slider("volume", rect, volume.percent / 100, volume.slide, volume.nudge)
        ui.button("mute", mute, volume.toggle, say("Mute"), "muted", on=not volume.is_on, flat=True)

    def _draw_menu(self, ui: Ui, area: FRect) -> None:
        actions = self._actions
        dock = self._actions.dock
        area = area.inflate(-28 * ui.unit, -24 * ui.unit)
        footer = cut_bottom(area, (ROW - 3) * ui.unit)
        graphs, tools = ui.columns(area, 1, 1)
        for column, heading in ((graphs, say("Panels")), (tools, say("On the stage"))):
            ui.label(cut_top(column, 32 * ui.unit), heading, ui.style(17, ui.theme.muted), "center")
        for name in IN_MENU:
            toggle = partial(dock.toggle, name)
            title = say(dock.panels[name].title)
            ui.button(name, ui.row(graphs), toggle, title, on=name in dock.places)
        for name, title in OVERLAYS.items():
            on = name in actions.session.preset.overlays
            ui.button(name, ui.row(tools), partial(actions.toggle_overlay, name), say(title), on=on)
        table, picture = ui.columns(footer, 1, 1)
        ui.button("csv", table, actions.panels.ask_to_export, say("Save throw as CSV"))
        ui.button("screenshot", picture, actions.ask_for_screenshot, say("Save screenshot"))
