"""`swingchain list`: each preset on a line, its name first."""

import argparse

from render.cli.options import Commands


def add_to(commands: Commands) -> None:
    parser = commands.add_parser(
        "list",
        help="list the presets",
        description="List the built-in presets and your own: each one's name, then its title.",
    )
    parser.set_defaults(execute=execute)


def execute(_options: argparse.Namespace) -> None:
    from presets.errors import PresetError, printable
    from presets.library import list_presets, read_preset
    from presets.reading.texts import in_language

    entries = list_presets()
    width = max((len(entry.name) for entry in entries), default=0)
    for entry in entries:
        try:
            title = in_language(read_preset(entry.path).title)
        except PresetError:
            title = "(has problems: see `swingchain check`)"
        origin = "" if entry.builtin else f"  [{entry.path}]"
        print(printable(f"{entry.name:<{width}}  {title}{origin}").rstrip())
