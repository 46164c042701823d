"""What SDL does not tell about an X11 desktop."""

import ctypes
from ctypes import POINTER, byref, c_char_p, c_int, c_ulong, c_void_p


def has_window_manager() -> bool:
    """Whether one is there to make a window fill the screen. A kiosk may have none."""
    try:
        xlib = ctypes.CDLL("libX11.so.6")
    except OSError:
        return True
    xlib.XOpenDisplay.restype = c_void_p
    xlib.XDefaultRootWindow.restype = xlib.XInternAtom.restype = c_ulong
    xlib.XListProperties.restype = POINTER(c_ulong)
    if not (server := c_void_p(xlib.XOpenDisplay(None))):
        return True
    sign, count = xlib.XInternAtom(server, c_char_p(b"_NET_SUPPORTING_WM_CHECK"), 0), c_int()
    properties = xlib.XListProperties(
        server, c_ulong(xlib.XDefaultRootWindow(server)), byref(count)
    )
    is_there = any(properties[index] == sign for index in range(count.value))
    xlib.XFree(properties)
    xlib.XCloseDisplay(server)
    return is_there
