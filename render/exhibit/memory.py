"""Keeping a process that runs for weeks the same size."""

import ctypes
import gc
import sys

from render.draw.text import forget_text

# glibc keeps freed pictures for reuse, in pieces that the next preset's may not fit.
_trim = getattr(ctypes.CDLL(None), "malloc_trim", None) if sys.platform == "linux" else None


def give_back_memory() -> None:
    """Free what the last preset left behind. It is quick once start-up's objects are frozen."""
    forget_text()
    gc.collect()
    if _trim:
        _trim(0)
