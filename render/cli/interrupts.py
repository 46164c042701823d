"""Ctrl-C, `kill` and a closed terminal all become KeyboardInterrupt, so that files are tidied."""

import _thread
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType

_SIGNAL_NAMES = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")  # Each system has three of them.
_RETRY_SECONDS = 0.02


@contextmanager
def catch_interrupts() -> Iterator[None]:
    """Raise KeyboardInterrupt from the block on any request to stop, whatever code it lands in."""
    received: list[int] = []
    usual_hook = sys.unraisablehook

    def interrupt(number: int, _frame: FrameType | None) -> None:
        received.append(number)
        raise KeyboardInterrupt

    def retry(lost: "sys.UnraisableHookArgs") -> None:
        # Python drops an exception raised in a finaliser or a callback from C, and numba's
        # compiler is full of both.
        if received and isinstance(lost.exc_value, KeyboardInterrupt):
            timer = threading.Timer(_RETRY_SECONDS, _thread.interrupt_main, [received[-1]])
            timer.daemon = True
            timer.start()
        elif not received:
            usual_hook(lost)

    numbers = [getattr(signal, name) for name in _SIGNAL_NAMES if hasattr(signal, name)]
    # nohup asks for SIGHUP to be ignored; that stays so.
    numbers = [number for number in numbers if signal.getsignal(number) != signal.SIG_IGN]
    usual_handlers = {number: signal.signal(number, interrupt) for number in numbers}
    sys.unraisablehook = retry
    try:
        yield
    except Exception as error:
        if received:  # numba passes an interrupt on as SystemError, and an import as ImportError.
            raise KeyboardInterrupt from error
        raise
    finally:
        sys.unraisablehook = usual_hook
        for number, handler in usual_handlers.items():
            signal.signal(number, handler)
