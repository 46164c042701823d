"""Sound as a .wav file of 16-bit stereo PCM."""

import wave
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from render.sound.waves import RATE, Samples


def write_wav(sound: Iterable[Samples], path: Path) -> None:
    with path.open("wb") as stream, wave.open(stream, "wb") as file:
        file.setparams((2, 2, RATE, 0, "NONE", ""))
        for block in sound:
            file.writeframesraw(np.rint(block * 32767).astype(np.int16).tobytes())
