"""`swingchain check`: every problem of every file given."""

import argparse
import sys

from render.commands.console import flush_or_discard, tell
from render.commands.options import PRESET_HELP, Commands
from render.errors import BadInput


def add_to(commands: Commands) -> None:
    parser = commands.add_parser(
        "check",
        help="find the mistakes in preset files",
        description="Report every problem in each file, with its line and key.",
    )
    parser.add_argument("files", nargs="+", metavar="FILE", help=PRESET_HELP)
    parser.set_defaults(execute=execute)


def execute(options: argparse.Namespace) -> None:
    from presets.errors import PresetError
    from presets.library import load_preset

    refused = 0
    for name in options.files:
        try:
            load_preset(name)
        except PresetError as error:
            refused += 1
            tell("\n".join(error.problems))
        else:
            _approve(name)
    if refused:
        total = len(options.files)
        raise BadInput(f"problems in {refused} of {total} file{'s' if total > 1 else ''}")


def _approve(name: str) -> None:
    try:
        print(f"{name}: ok", flush=True)
    except BrokenPipeError:  # The exit status must still speak for the files that follow.
        flush_or_discard(sys.stdout)
