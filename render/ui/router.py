"""Sends pointers and keys to controls, and knows which is hovered, pressed, focused or typed in."""

import logging
from collections.abc import Callable, Hashable
from dataclasses import dataclass

import pygame

from presets.errors import PresetError
from render.draw.canvas import Point
from render.input import MOUSE, Event, Key, Phase, Pointer, Signal, Typed, Wheel
from render.ui.control import Control
from sim.errors import SimulationError

_ARROWS = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, 1),
    pygame.K_DOWN: (0, -1),
}
_ENTER = pygame.K_RETURN, pygame.K_KP_ENTER
_LONGEST_ENTRY = 80

_log = logging.getLogger("swingchain")


@dataclass
class Typing:
    """Text being typed. At first all of it is selected, so that typing replaces it."""

    key: Hashable
    commit: Callable[[str], object]
    text: str
    is_selected: bool = True


class Router:
    def __init__(self, complain: Callable[[str], object] = _log.warning) -> None:
        """`complain` is told why a control refused a value."""
        self._complain = complain
        self.controls: list[Control] = []  # as last drawn, the topmost last
        self.hovered: Hashable = None
        self.focused: Hashable = None
        self.entry: Typing | None = None
        self.revision = 0  # changes whenever a widget may look different
        self._pressed: dict[object, Control] = {}  # by pointer
        self._mouse: Point = (-1.0, -1.0)

    @property
    def is_busy(self) -> bool:
        return bool(self._pressed or self.entry)

    def is_pressed(self, key: Hashable) -> bool:
        return any(control.key == key for control in self._pressed.values())

    def find(self, key: Hashable) -> Control | None:
        return next((control for control in self.controls if control.key == key), None)

    def at(self, point: Point) -> Control | None:
        return next((c for c in reversed(self.controls) if c.rect.collidepoint(point)), None)

    def focus(self, key: Hashable) -> None:
        self.focused = key
        self.revision += 1

    def start_typing(self, key: Hashable, commit: Callable[[str], object], text: str) -> None:
        self.entry = Typing(key, commit, text)
        self.revision += 1

    def cancel(self) -> None:
        """Let go of everything without acting on it."""
        pressed, self._pressed = self._pressed, {}
        for pointer, control in pressed.items():
            if control.drag:
                self.attempt(control.drag, Pointer(pointer, Phase.CANCEL, (0.0, 0.0), 0.0))
        self.entry = self.hovered = None
        self.revision += 1

    def handle(self, event: Event) -> bool:
        """Returns whether the event is used up."""
        if event is Signal.FOCUS_LOST:
            entry = self.entry
            self.cancel()
            self.entry = entry
        if event is Signal.MOUSE_LEFT:
            self.hovered = None
            self.revision += 1
        if isinstance(event, Pointer):
            used = self._point(event)
        elif isinstance(event, Wheel):
            used = self._scroll(event.notches)
        elif self.entry and isinstance(event, Key | Typed):
            used = self._type(self.entry, event)
        else:
            used = isinstance(event, Key) and self._navigate(event)
        return used

    def attempt(self, action: Callable[..., object], *arguments: object) -> bool:
        """Act, and pass on any refusal. Returns whether it went well."""
        self.revision += 1
        try:
            action(*arguments)
        except (PresetError, SimulationError) as refusal:
            self._complain(str(refusal))
        except Exception as bug:  # the show and the user's work go on
            _log.exception("a control failed; this is a bug")
            self._complain(f"That failed, through a bug in swingchain: {bug!r}")
        else:
            return True
        return False

    def _point(self, event: Pointer) -> bool:
        under = self.at(event.at)
        if event.id == MOUSE:
            self._mouse = event.at
            hovered = under.key if under and under.takes_focus else None
            self.revision += hovered != self.hovered
            self.hovered = hovered
        if event.phase is Phase.DOWN:
            if self.entry and (under is None or under.key != self.entry.key):
                self._finish_entry(self.entry)
                self.entry = None
            self.focus(None)
            self._pressed.pop(event.id, None)
            if under:
                self._pressed[event.id] = under
        if (pressed := self._pressed.get(event.id)) is None:
            return False
        if event.phase is Phase.UP:
            del self._pressed[event.id]
            self.revision += 1
        if pressed.drag:
            self.attempt(pressed.drag, event)
        elif event.phase is Phase.UP and under and under.key == pressed.key:
            self._activate(under)
        return True

    def _scroll(self, notches: float) -> bool:
        for control in reversed(self.controls):
            if control.wheel and control.rect.collidepoint(self._mouse):
                self.attempt(control.wheel, notches, self._mouse)
                return True
        return False

    def _activate(self, control: Control) -> None:
        if control.commit:
            if self.entry is None:  # a second click keeps what was typed
                self.start_typing(control.key, control.commit, control.text)
        elif control.activate:
            self.attempt(control.activate)

    def _navigate(self, key: Key) -> bool:
        focused = self.find(self.focused)
        if key.key == pygame.K_TAB:
            self._move_focus(-1 if key.shift else 1)
        elif focused and key.key in _ENTER:
            self._activate(focused)
        elif focused and key.key in _ARROWS:
            right, up = _ARROWS[key.key]
            if focused.nudge:
                self.attempt(focused.nudge, right, up)
            else:
                self._focus_toward(focused, right, up)
        else:
            return False
        return True

    def _move_focus(self, step: int) -> None:
        if keys := [control.key for control in self.controls if control.takes_focus]:
            here = keys.index(self.focused) if self.focused in keys else min(0, -step)
            self.focus(keys[(here + step) % len(keys)])

    def _focus_toward(self, start: Control, right: int, up: int) -> None:
        costs: dict[Hashable, float] = {}
        for control in self.controls:
            dx = control.rect.centerx - start.rect.centerx
            dy = start.rect.centery - control.rect.centery
            ahead, aside = dx * right + dy * up, abs(dx * up) + abs(dy * right)
            if control.takes_focus and ahead > 1:
                costs[control.key] = ahead + 3 * aside
        if costs:
            self.focus(min(costs, key=costs.__getitem__))

    def _type(self, entry: Typing, event: Key | Typed) -> bool:
        self.revision += 1
        kept = "" if entry.is_selected else entry.text
        submit = control.submit if (control := self.find(entry.key)) else None
        if isinstance(event, Typed):
            entry.text, entry.is_selected = (kept + event.text)[:_LONGEST_ENTRY], False
        elif event.ctrl and event.key == pygame.K_v:
            return self._type(entry, Typed(_clipboard()))
        elif event.ctrl and event.key == pygame.K_a:
            entry.is_selected = True
        elif event.key in (pygame.K_BACKSPACE, pygame.K_DELETE):
            entry.text, entry.is_selected = kept[:-1], False
        elif event.key in (pygame.K_RIGHT, pygame.K_END):
            entry.is_selected = False
        elif event.key == pygame.K_ESCAPE:
            self.entry = None
            return submit is None  # a dialog closes as well
        elif event.key in (*_ENTER, pygame.K_TAB) and self._finish_entry(entry):
            self.entry = None
            if event.key == pygame.K_TAB:
                self.focused = entry.key
                self._navigate(event)
            elif submit:
                self.attempt(submit)
        return True

    def _finish_entry(self, entry: Typing) -> bool:
        """A value that was not retyped stays as it is, with all the digits that are not shown."""
        control = self.find(entry.key)
        if control is None or entry.text == control.text:
            return True
        entry.is_selected = True
        return self.attempt(entry.commit, entry.text)


def _clipboard() -> str:
    try:
        return " ".join(pygame.scrap.get_text().split())
    except pygame.error:
        return ""
