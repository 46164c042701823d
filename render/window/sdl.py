"""What SDL offers and pygame does not pass on."""

import ctypes
import sys
from functools import cache

import pygame


@cache
def _library() -> ctypes.CDLL | None:
    """The copy that pygame has loaded. Elsewhere than Windows, its module leads to it."""
    try:
        sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.window.__file__)
        sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
        sdl.SDL_UpdateWindowSurfaceRects.argtypes = ctypes.c_void_p, ctypes.c_char_p, ctypes.c_int
    except (OSError, AttributeError):
        return None
    return sdl


def flip_parts(window: pygame.Window, rects: bytes, count: int) -> bool:
    """Copy only these SDL_Rects of its surface to the screen. Returns whether that worked."""
    sdl = _library()
    handle = sdl and sdl.SDL_GetWindowFromID(window.id)
    return bool(sdl and handle and sdl.SDL_UpdateWindowSurfaceRects(handle, rects, count) == 0)
