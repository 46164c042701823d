"""`swingchain schema`: the JSON Schema with which an editor completes and checks a file."""

import argparse
import sys

from render.cli.options import Commands


def add_to(commands: Commands) -> None:
    parser = commands.add_parser(
        "schema",
        help="print a JSON Schema for your editor",
        description="Print the JSON Schema of preset files or of exhibit files.",
    )
    parser.add_argument(
        "kind", nargs="?", choices=("preset", "exhibit"), default="preset", help="default: preset"
    )
    parser.set_defaults(execute=execute)


def execute(options: argparse.Namespace) -> None:
    from presets.exhibit.schema import Exhibit
    from presets.json_schema import schema_text
    from presets.schema import Preset

    sys.stdout.write(schema_text(Exhibit if options.kind == "exhibit" else Preset))
