"""The preset that a command line names, with the options that change it."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from render.cli.options import Parser, ghost_count, link_count

if TYPE_CHECKING:
    from presets.schema import Preset

PRESET_HELP = "a name from `swingchain list`, or the path of a YAML file"


def add_preset(parser: Parser, *, optional: bool = False) -> None:
    nargs = "?" if optional else None
    parser.add_argument("preset", nargs=nargs, metavar="PRESET", help=PRESET_HELP)
    parser.set_defaults(links=None, ghosts=None)


def add_links(parser: Parser) -> None:
    parser.add_argument(
        "--links",
        type=link_count,
        metavar="N",
        help="N copies of the first link, keeping the chain's total length, mass and air drag",
    )


def add_ghosts(parser: Parser) -> None:
    parser.add_argument(
        "--ghosts", type=ghost_count, metavar="N", help="the number of ghost chains"
    )


def chosen_preset(options: argparse.Namespace) -> tuple["Preset", Path]:
    """The preset as the options change it, and its file. Raises PresetError."""
    from presets.library import find_preset, read_preset

    source = find_preset(options.preset)
    return read_preset(source).with_counts(options.links, options.ghosts), source
