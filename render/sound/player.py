"""The process that owns the sound device. It plays the cues on its standard input, until that ends.

In the window's process, opening a device would stall a frame, a busy frame would starve the device,
and ALSA would print its complaints.

To inspect what would be heard, set SDL_AUDIODRIVER=disk. SDL then writes 32-bit floats to the file
that SDL_DISKAUDIOFILE names, and starts it afresh whenever the device opens.
"""

import faulthandler
import os
import pickle
import queue
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

import pygame
from pygame._sdl2 import audio, sdl2

from render.sdl_library import sdl_library
from render.sound.cues import Cue
from render.sound.mixer import HUSH, Mixer, prepare
from render.sound.waves import RATE

_BLOCK = 512  # samples that the device takes at a time
_MOST_AHEAD = 2 * _BLOCK  # samples by which a frame may start ahead of the device
_LONGEST_FRAME = 0.1  # s
_STALE = 0.15  # s after which a cue is no longer worth playing
_POLL_INTERVAL = 0.25  # s between checks that the device is still there
_LONGEST_SILENCE = 5.0  # s after the last sound began; the longest tune is over by then
_LONGEST_STALL = 3.0  # s for which a working device may take no samples
_FIRST_RETRY = 0.25  # s before a device is tried again. Each failure doubles it.
_LAST_RETRY = 5.0  # s
_HUNG = 20.0  # s in one call of the driver, after which this process makes way for a new one

Message = tuple[float, Cue, float]  # when it was sent, the cue, and its gain


class Player:
    """Places each frame's sound after the last, unless that drifts from the device's clock."""

    def __init__(self) -> None:
        self._mixer = Mixer()
        self._lock = threading.Lock()
        self._next_frame = 0  # the sample at which it is expected to start
        self.last_filled = time.monotonic()

    def play(self, cue: Cue, gain: float) -> None:
        with self._lock:
            played = self._mixer.played
            at = min(max(self._next_frame, played), played + _MOST_AHEAD)
            seconds = min(cue.seconds, _LONGEST_FRAME)
            if late := cue.seconds - seconds:
                notes = (note._replace(delay=max(0.0, note.delay - late)) for note in cue.notes)
                cue = cue._replace(seconds=seconds, notes=tuple(notes))
            self._mixer.add(cue, at, gain)
            self._next_frame = at + round(seconds * RATE)

    def fill(self, _device: object, buffer: memoryview) -> None:
        with self._lock:
            block = self._mixer.take(len(buffer) // 8)
        buffer[:] = block.tobytes()
        self.last_filled = time.monotonic()


class Output:
    """Keeps the device open only while there is sound, since an open one keeps a laptop awake."""

    def __init__(self) -> None:
        self.inbox: queue.SimpleQueue[Message] = queue.SimpleQueue()
        self._retry = _FIRST_RETRY

    def run(self) -> None:
        # The first opening loads the driver, so that the first sound does not wait for it.
        message: Message = time.monotonic(), Cue(0.0), 0.0
        while True:
            if not self.play_from(message):
                time.sleep(self._retry)
                self._retry = min(2 * self._retry, _LAST_RETRY)
            message = self._next_sound()

    def play_from(self, first: Message) -> bool:
        """Open the device, and play until a long silence. Returns False if the device failed."""
        player = Player()
        with suppress(sdl2.error, pygame.error), _opened_device(player) as device:
            opened = last_sound = player.last_filled = time.monotonic()
            player.play(*first[1:])
            while (now := time.monotonic()) - last_sound < _LONGEST_SILENCE:
                if _was_removed(device) or now - player.last_filled > _LONGEST_STALL:
                    return False
                if now - opened > _LONGEST_STALL:
                    self._retry = _FIRST_RETRY
                with suppress(queue.Empty):
                    message = self.inbox.get(timeout=_POLL_INTERVAL)
                    if _is_fresh(message):
                        player.play(*message[1:])
                    if _is_audible(message):
                        last_sound = time.monotonic()
            return True
        return False

    def _next_sound(self) -> Message:
        while True:
            message = self.inbox.get()
            if _is_fresh(message) and _is_audible(message):
                return message


def _is_fresh(message: Message) -> bool:
    return time.monotonic() - message[0] < _STALE


def _is_audible(message: Message) -> bool:
    _, cue, _ = message
    return bool(cue.notes or cue.air)


def _was_removed(device: audio.AudioDevice) -> bool:
    """SDL also reports the removal of devices that are not open."""
    return any(
        event.type == pygame.AUDIODEVICEREMOVED and event.which == device.deviceid
        for event in pygame.event.get()
    )


@contextmanager
def _opened_device(player: Player) -> Iterator[audio.AudioDevice]:
    """SDL's audio starts afresh each time, since it never reconnects to a sound server."""
    with ExitStack() as cleanup:
        with _watchdog():
            pygame.event.clear()  # The new device may get the number of one that was removed.
            sdl2.init_subsystem(sdl2.INIT_AUDIO)
            cleanup.callback(_quit_audio)
            device = audio.AudioDevice(
                None, False, RATE, audio.AUDIO_F32, 2, _BLOCK, 0, player.fill
            )
            cleanup.callback(_close, device)
            device.pause(0)
        yield device


def _close(device: audio.AudioDevice) -> None:
    # Closing waits for the callback, which needs the GIL. pygame's own `close` would hold it.
    with _watchdog():
        sdl_library().SDL_CloseAudioDevice(device.deviceid)
    device.close()  # Now it only forgets the number.


def _quit_audio() -> None:
    with _watchdog():
        sdl_library().SDL_QuitSubSystem(sdl2.INIT_AUDIO)


@contextmanager
def _watchdog() -> Iterator[None]:
    """End the process if the driver hangs. This timer works even while the GIL is held."""
    faulthandler.dump_traceback_later(_HUNG, exit=True)
    try:
        yield
    finally:
        faulthandler.cancel_dump_traceback_later()


def _listen(output: Output) -> None:
    try:
        while True:
            output.inbox.put(pickle.load(sys.stdin.buffer))
    except EOFError:
        output.inbox.put((time.monotonic(), Cue(0.0, hush=True), 0.0))
        time.sleep(2 * HUSH)
    finally:
        os._exit(0)  # even if the driver hangs


def main() -> None:
    output = Output()
    threading.Thread(target=_listen, args=(output,), daemon=True).start()
    prepare()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_NO_SIGNAL_HANDLERS="1")
    pygame.display.init()  # for its events
    output.run()


if __name__ == "__main__":
    main()
