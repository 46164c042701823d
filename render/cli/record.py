"""`swingchain record`: the window's picture as a still, a video or an animation."""

import argparse
import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from render.cli.chosen import add_ghosts, add_links, add_preset, chosen_preset
from render.cli.console import tell
from render.cli.extras import needs_extra
from render.cli.options import Commands, file_path, frame_rate, picture_size, seconds
from render.cli.output import output_file
from render.errors import BadInput

if TYPE_CHECKING:
    import pygame

Size = tuple[int, int]
Encoder = Callable[[Iterable["pygame.Surface"], Path, Size, float], None]

DEFAULT_DURATION = 10.0  # s
_LONGEST = 1e7  # s; beyond it a float cannot keep frames evenly spaced


@dataclass(frozen=True)
class Format:
    size: Size  # the default
    fps: float  # the default
    largest: Size | None = None  # any shape of this area will do
    fastest: float = math.inf  # frames a second
    even_sides: bool = False


FORMATS = {
    ".png": Format((1920, 1080), 60.0),
    # The largest picture of H.264's highest level.
    ".mp4": Format((1920, 1080), 60.0, largest=(8192, 4352), even_sides=True),
    # Browsers stretch a delay under 2/100 s to 1/10 s.
    ".gif": Format((640, 360), 25.0, largest=(4096, 4096), fastest=50.0),
}

_EXAMPLES = """\
examples:
  swingchain record double -o poster.png --duration 6 --size 3840x2160 --bare
  swingchain record triple -o triple.mp4 --duration 30
  swingchain record double -o double.gif --start 2 --duration 6"""


def add_to(commands: Commands) -> None:
    parser = commands.add_parser(
        "record",
        help="write a picture or a video; needs no display",
        description="Write what the window would show, at full quality. It needs no display.",
        epilog=_EXAMPLES,
    )
    add = parser.add_argument
    add_preset(parser)
    add(
        "-o",
        "--output",
        type=file_path,
        required=True,
        metavar="FILE",
        help="a .png for the last frame, or an .mp4 or .gif for all of them",
    )
    add(
        "--duration",
        type=seconds,
        default=DEFAULT_DURATION,
        metavar="S",
        help="seconds of film, at the preset's time_scale (default: %(default)g)",
    )
    add("--start", type=seconds, default=0.0, metavar="S", help="skip the first S seconds")
    add("--size", type=picture_size, metavar="WxH", help="default: 1920x1080, or 640x360 for .gif")
    add("--fps", type=frame_rate, metavar="N", help="frames a second (default: 60, or 25 for .gif)")
    add_links(parser)
    add_ghosts(parser)
    add("--theme", metavar="NAME", help="night, paper or contrast, in place of the preset's")
    add("--bare", action="store_true", help="leave out the words and the panels")
    parser.set_defaults(execute=execute)


def execute(options: argparse.Namespace) -> None:
    suffix = options.output.suffix.lower()
    if suffix not in FORMATS:
        raise BadInput(f"cannot write {options.output}: the name must end in .png, .mp4 or .gif")
    if (end := options.start + options.duration) > _LONGEST:
        raise BadInput(f"--start plus --duration is {end:g} s, but the most is {_LONGEST:,.0f} s")
    preset, source = chosen_preset(options)
    if options.theme is not None:
        preset = preset.changed(theme=options.theme)
    size, fps = _size_for(suffix, options.size), _rate_for(suffix, options.fps)
    encode = _encoder(suffix)

    from render.apps.export.film import frames, still
    from render.apps.export.image import write_png
    from render.apps.export.progress import progress_bar

    subject, bare = (preset, source.stem, size), options.bare
    with output_file(options.output, source) as target, progress_bar("recording", end, "s") as bar:
        if encode is None:
            write_png(still(*subject, end, bare=bare, fps=fps, on_progress=bar.reach), target)
        else:
            start, duration = options.start, options.duration
            film = frames(*subject, fps, duration, start=start, bare=bare, on_progress=bar.reach)
            encode(film, target, size, fps)


def _size_for(suffix: str, asked: Size | None) -> Size:
    kind = FORMATS[suffix]
    width, height = asked or kind.size
    if kind.largest and width * height > math.prod(kind.largest):
        raise BadInput(
            f"--size {width}x{height} is too large for {suffix}, which takes at most as many "
            f"pixels as {kind.largest[0]}x{kind.largest[1]}. A .png takes any size."
        )
    if kind.even_sides and (width % 2 or height % 2):
        width, height = width + width % 2, height + height % 2
        tell(f"swingchain: H.264 needs even sides, so the video is {width}x{height}")
    return width, height


def _rate_for(suffix: str, asked: float | None) -> float:
    kind = FORMATS[suffix]
    if asked and asked > kind.fastest:
        tell(f"swingchain: recording at {kind.fastest:g} frames a second, the most for {suffix}")
    return min(asked or kind.fps, kind.fastest)


def _encoder(suffix: str) -> Encoder | None:
    """None for a still."""
    with needs_extra("video"):
        if suffix == ".mp4":
            from render.apps.export.mp4 import write_mp4

            return write_mp4
        if suffix == ".gif":
            from render.apps.export.gif import write_gif

            return write_gif
    return None
