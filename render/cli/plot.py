"""`swingchain plot`: one sheet of figures, for a lab report."""

import argparse

from render.cli.chosen import add_links, add_preset, chosen_preset
from render.cli.console import tell
from render.cli.extras import needs_extra
from render.cli.options import Commands, file_path, positive_seconds
from render.cli.output import output_file
from render.errors import BadInput

DEFAULT_DURATION = 10.0  # s
_SHORTEST, _LONGEST = 1e-9, 1e7  # s
_FORMATS = ("png", "svg", "pdf")

_EXAMPLES = """\
examples:
  swingchain plot damped-triple -o report.pdf --duration 30
  swingchain plot n-link --links 50 -o rope.png"""


def add_to(commands: Commands) -> None:
    parser = commands.add_parser(
        "plot",
        help="draw a sheet of figures; needs no display",
        description="Draw the tip's path, angles, speeds, phase portraits, energy and drift\n"
        "on one A4 sheet. It needs matplotlib, and no display.",
        epilog=_EXAMPLES,
    )
    add = parser.add_argument
    add_preset(parser)
    add("-o", "--output", type=file_path, required=True, metavar="FILE", help=".png, .svg or .pdf")
    add(
        "--duration",
        type=positive_seconds,
        default=DEFAULT_DURATION,
        metavar="S",
        help="seconds of motion (default: %(default)g)",
    )
    add_links(parser)
    parser.set_defaults(execute=execute)


def execute(options: argparse.Namespace) -> None:
    from presets.reading.texts import in_language
    from render.apps.export.progress import progress_bar

    file_format, duration = options.output.suffix.lower().removeprefix("."), options.duration
    if file_format not in _FORMATS:
        raise BadInput(f"cannot write {options.output}: the name must end in .png, .svg or .pdf")
    if not _SHORTEST <= duration <= _LONGEST:
        raise BadInput(
            f"found --duration {duration:g}, but it must be from {_SHORTEST:g} to {_LONGEST:g} s"
        )
    preset, source = chosen_preset(options)
    with needs_extra("plot"):
        from render.apps.export.sheet import write_sheet
    from render.apps.export.sheet_data import observe

    title = in_language(preset.title) or source.stem.encode(errors="replace").decode()
    # A caption describes the preset's own chain, and may count its links.
    caption = in_language(preset.caption) if options.links is None else ""
    with output_file(options.output, source) as target:
        with progress_bar("simulating", duration, "s") as bar:
            run = observe(preset.simulation(), duration, bar.reach)
        is_legible = write_sheet(run, title, caption, target, file_format)
    if not is_legible:
        tell("swingchain: the sheet's font lacks some characters of the title or the caption")
