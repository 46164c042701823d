"""Make the documentation's pictures: `python -m tools.pictures [NAME ...]`.

Each is the real workbench, played in an invisible window. To add one, write a function that takes
the path to write and enter it in `pictures`. It needs the `video` extra, for Pillow.
"""

import argparse
import io
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import pygame
from PIL import Image

from presets.library import BUILTIN_FOLDER
from render.draw.canvas import Canvas
from render.play.session import Session
from render.window.display import Display
from render.window.loop import Frame
from render.workbench.actions import Actions
from render.workbench.app import Workbench
from render.workbench.source import Source

IMAGES = Path(__file__).parents[1] / "docs" / "images"
SIZE = 1280, 720
FPS = 60
MOST_BYTES = 60_000
_IDLE = 60.0  # s

# The second of wall time at which each preset shows its idea best.
MOMENTS = {
    "double": 4.5,
    "butterfly": 6.6,
    "triple": 12.0,
    "single": 7.0,
    "island": 14.0,
    "n-link": 5.5,
    "rope": 3.0,
    "falling-chain": 4.0,
    "upside-down": 0.9,
    "damped-triple": 10.0,
    "turning-arm": 5.0,
    "modes": 9.0,
    "moon": 10.0,
    "lab-double": 25.0,
    "lab-triple": 25.0,
    "map": 10.0,
}

Maker = Callable[[Path], None]


class Sitting:
    """A built-in preset in the workbench, where time passes only when told to."""

    def __init__(self, display: Display, name: str) -> None:
        source = Source(BUILTIN_FOLDER / f"{name}.yaml", lambda preset: preset)
        self.actions = Actions(Session(source.read()), source)
        self.app = Workbench(display, self.actions)
        self._canvas, self._frames = Canvas(display.surface()), 0
        self._show(0.0)

    def play(self, seconds: float) -> None:
        """Every frame is drawn, since light builds up from one to the next."""
        for _ in range(round(seconds * FPS)):
            self._frames += 1
            self._show(1 / FPS)

    def put_away_controls(self) -> None:
        """Wait, paused, until the toolbar and the first hint have faded."""
        self.actions.session.set_paused(True)
        self.app.update(Frame(_IDLE, 0.0))
        self.actions.session.set_paused(False)

    def picture(self) -> Image.Image:
        surface = self._canvas.surface
        return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))

    def _show(self, seconds: float) -> None:
        self.app.update(Frame(seconds, self._frames / FPS))
        self.app.draw(self._canvas)


@contextmanager
def sitting(name: str, size: tuple[int, int] = SIZE) -> Iterator[Sitting]:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    display = Display(size, fullscreen=False)
    try:
        yield Sitting(display, name)
    finally:
        display.close()


def save_webp(image: Image.Image, path: Path, most_bytes: int = MOST_BYTES) -> None:
    """At the best quality that fits."""
    for quality in range(98, 0, -4):
        encoded = io.BytesIO()
        image.save(encoded, "WEBP", quality=quality, method=6)
        if encoded.tell() <= most_bytes:
            path.write_bytes(encoded.getvalue())
            return
    raise ValueError(f"{path.name} does not fit in {most_bytes:,} bytes")


def preset_picture(name: str, path: Path) -> None:
    with sitting(name) as scene:
        scene.put_away_controls()
        scene.play(MOMENTS[name])
        save_webp(scene.picture(), path)


def pictures() -> dict[str, Maker]:
    """What makes each picture, by its path under docs/images."""
    return {f"presets/{name}.webp": partial(preset_picture, name) for name in MOMENTS}


def main() -> None:
    makers = pictures()
    parser = argparse.ArgumentParser(prog="python -m tools.pictures", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="such as moon; all by default")
    parser.add_argument("-o", "--output", type=Path, default=IMAGES, metavar="FOLDER")
    options = parser.parse_args()
    known = [Path(file).stem for file in makers]
    if unknown := [name for name in options.names if name not in known]:
        parser.error(f"there is no picture named {unknown[0]}; choose from {', '.join(known)}")
    for file, make in makers.items():
        path = options.output / file
        if not options.names or path.stem in options.names:
            path.parent.mkdir(parents=True, exist_ok=True)
            make(path)
            print(f"{file}: {path.stat().st_size / 1000:.0f} kB")


if __name__ == "__main__":
    main()
