"""SDL's events as the few kinds that matter."""

from pathlib import Path

import pygame

from render.input import MOUSE, Dropped, Event, Key, Phase, Pointer, Signal, Typed, Wheel

_MOUSE_PHASES = {
    pygame.MOUSEBUTTONDOWN: Phase.DOWN,
    pygame.MOUSEMOTION: Phase.MOVE,
    pygame.MOUSEBUTTONUP: Phase.UP,
}
_FINGER_PHASES = {
    pygame.FINGERDOWN: Phase.DOWN,
    pygame.FINGERMOTION: Phase.MOVE,
    pygame.FINGERUP: Phase.UP,
}
# These count only as flags of another key. So Ctrl+Shift+Q begins no visit to an exhibit.
_MODIFIERS = pygame.K_LCTRL, pygame.K_RCTRL, pygame.K_LSHIFT, pygame.K_RSHIFT
_SIGNALS = {
    pygame.QUIT: Signal.QUIT,
    pygame.WINDOWCLOSE: Signal.QUIT,
    pygame.WINDOWFOCUSLOST: Signal.FOCUS_LOST,
    pygame.WINDOWMINIMIZED: Signal.FOCUS_LOST,
    pygame.WINDOWLEAVE: Signal.MOUSE_LEFT,
}


def translate(
    event: pygame.Event, size: tuple[int, int], density: float, time: float
) -> Event | None:
    """For a window of `size` px with `density` pixels to a point. None for an event of no use."""
    kind = event.type
    if kind in _MOUSE_PHASES:
        # SDL also reports a touch as a mouse event, which would count each tap twice.
        if getattr(event, "touch", False) or getattr(event, "button", 1) != pygame.BUTTON_LEFT:
            return None
        x, y = event.pos
        return Pointer(MOUSE, _MOUSE_PHASES[kind], (x * density, y * density), time)
    if kind in _FINGER_PHASES:
        finger = getattr(event, "touch_id", 0), event.finger_id
        return Pointer(finger, _FINGER_PHASES[kind], (event.x * size[0], event.y * size[1]), time)
    if kind == pygame.KEYDOWN and event.key not in _MODIFIERS:
        held = getattr(event, "mod", 0)
        shift, ctrl = held & pygame.KMOD_SHIFT, held & (pygame.KMOD_CTRL | pygame.KMOD_GUI)
        return Key(event.key, getattr(event, "unicode", ""), bool(shift), bool(ctrl))
    if kind == pygame.MOUSEWHEEL:
        return Wheel(getattr(event, "precise_y", event.y))
    if kind == pygame.TEXTINPUT:
        return Typed(event.text)
    if kind == pygame.DROPFILE:
        return Dropped(Path(event.file))
    return _SIGNALS.get(kind)
