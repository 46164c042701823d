"""The Share panel's page for the clip of what just happened, and the user's lasting choices."""

from collections.abc import Callable, Hashable
from importlib.util import find_spec
from typing import NamedTuple

from pygame import FRect

from presets.errors import PresetError
from presets.speech import say, spoken_language
from render.apps.export.clip_process import ClipOrder
from render.apps.workbench.choices import remember, remembered
from render.apps.workbench.exports.jobs import Exports
from render.apps.workbench.exports.share_panel import SharePage, draw_explanation
from render.extras import install_command, is_download
from render.play.tape import Tape
from render.ui.widgets import ROW, Ui, cut_bottom

_SHORTEST = 0.5  # s


class ClipFormat(NamedTuple):
    label: str
    fps: float
    wide: tuple[int, int]  # px. An upright clip has these sides swapped.
    square: int  # px

    def size(self, shape: str) -> tuple[int, int]:
        width, height = self.wide
        sizes = {"wide": self.wide, "square": (self.square, self.square)}
        return sizes.get(shape, (height, width))


FORMATS = {
    ".gif": ClipFormat("GIF", 30.0, (640, 360), 480),
    ".webp": ClipFormat("WebP", 30.0, (960, 540), 720),
    ".mp4": ClipFormat("MP4 with sound", 60.0, (1280, 720), 960),
}
_SHAPES = {"wide": "Wide", "square": "Square", "upright": "Upright"}


class ClipPage(SharePage):
    name = "clip"
    title = "Clip"

    def __init__(self, tape: Tape, exports: Exports, file_name: Callable[[], str]) -> None:
        self._tape = tape
        self._exports = exports
        self._file_name = file_name
        # Only an installed copy can be given the video extra later.
        lacks_video = is_download() and find_spec("av") is None
        self._suffixes = [suffix for suffix in FORMATS if not (lacks_video and suffix == ".mp4")]
        words = remembered("clip")
        self.suffix = next((word for word in words if word in self._suffixes), ".gif")
        self.shape = next((word for word in words if word in _SHAPES), "wide")

    def stamp(self) -> Hashable:
        share = self._exports.clip_share
        if share is not None:
            return int(100 * share)
        return self._tape.has_throw, round(self._tape.seconds)

    def draw(self, ui: Ui, area: FRect) -> None:
        last_row = cut_bottom(area, ROW * ui.unit)
        choices = cut_bottom(area, (2 * ROW + 10) * ui.unit)
        shapes = {shape: say(label) for shape, label in _SHAPES.items()}
        ui.choice("shape", ui.row(choices), shapes, self.shape, self._choose_shape)
        formats = {suffix: say(FORMATS[suffix].label) for suffix in self._suffixes}
        ui.choice("format", ui.row(choices), formats, self.suffix, self._choose_format)
        share = self._exports.clip_share
        if share is None:
            draw_explanation(ui, area, self._explanation())
            ui.button("make", last_row, self.make, say("Save the clip"), on=True)
            return
        draw_explanation(ui, area, say("The clip is being made. You can play on meanwhile."))
        bar, button = ui.columns(last_row, 1.8, 1)
        bar = bar.inflate(-8 * ui.unit, 10 * ui.unit - bar.height)
        ui.canvas.box(bar, bar.height / 2, ui.theme.line)
        done = bar.move_to(width=bar.height + share * (bar.width - bar.height))
        ui.canvas.box(done, bar.height / 2, ui.theme.accent)
        ui.button("cancel", button, self._exports.cancel_clip, say("Cancel"))

    def make(self) -> None:
        """Raises PresetError if it cannot begin."""
        if self.suffix == ".mp4" and find_spec("av") is None:
            raise PresetError(
                say(
                    "MP4 needs the video extra. GIF and WebP do not. Install it with: {command}",
                    command=install_command("video"),
                )
            )
        if self._tape.seconds < _SHORTEST:
            raise PresetError(say("Nothing has moved yet. Throw the pendulum, and try again."))
        chosen = FORMATS[self.suffix]
        order = ClipOrder(self.suffix, chosen.size(self.shape), chosen.fps, spoken_language())
        self._exports.save_clip(self._tape.take(), order, self._file_name())

    def _explanation(self) -> str:
        seconds = round(self._tape.seconds)
        if self._tape.has_throw:
            return say("Your last throw, with your hand in it: {seconds} s.", seconds=seconds)
        return say(
            "The last {seconds} s. Throw the pendulum, and the clip shows that.", seconds=seconds
        )

    def _choose_shape(self, shape: str) -> None:
        self.shape = shape
        remember("clip", (self.suffix, self.shape))

    def _choose_format(self, suffix: str) -> None:
        self.suffix = suffix
        remember("clip", (self.suffix, self.shape))
