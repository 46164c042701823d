"""The options of `simulate` and `section` that shape their CSV."""

import argparse
from typing import TYPE_CHECKING

from render.cli.options import Parser

if TYPE_CHECKING:
    from render.apps.export.table import TableStyle


def add_table_style(parser: Parser) -> None:
    for flag, meaning in (
        ("--positions", "append each link's end: x1 to xN, y1 to yN, in m from the pivot, y up"),
        ("--degrees", "theta in degrees and omega in degrees a second"),
        ("--decimal-comma", "semicolons between cells, and decimal commas"),
    ):
        parser.add_argument(flag, action="store_true", help=meaning)


def table_style(options: argparse.Namespace) -> "TableStyle":
    from render.apps.export.table import TableStyle

    return TableStyle(options.positions, options.degrees, options.decimal_comma)
