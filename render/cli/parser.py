"""The command line's grammar: which commands exist, and that `run` may be left out."""

import argparse
import difflib
from collections.abc import Sequence

from render.cli import (
    chaos_map,
    exhibit,
    listing,
    modes,
    plot,
    preview,
    record,
    run,
    schema,
    section,
    simulate,
    sweep,
)
from render.cli.check import command as check
from render.cli.options import Parser, UsageError

COMMANDS = (
    run,
    listing,
    check,
    simulate,
    section,
    sweep,
    modes,
    plot,
    record,
    chaos_map,
    exhibit,
    preview,
    schema,
)

_DESCRIPTION = """\
Chaotic pendulums with exact physics, to grab, pose and fling.
With no command, swingchain opens the window, as `run` does."""

_EXAMPLES = """\
examples:
  swingchain                                 the window, already moving
  swingchain n-link --links 20               a chain of twenty links
  swingchain simulate double -o double.csv   the motion as numbers; needs no display
  swingchain record double -o double.webp    the picture as a film; needs no display
  swingchain simulate --help                 the options of one command

exit status: 0 for success, 2 for bad input, 1 for any other failure"""


def parse(arguments: Sequence[str], version: str) -> argparse.Namespace:
    """The chosen command's options, with its function as `execute`."""
    parser = Parser(prog="swingchain", description=_DESCRIPTION, epilog=_EXAMPLES)
    parser.add_argument("--version", action="version", version=f"swingchain {version}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for command in COMMANDS:
        command.add_to(commands)

    first = arguments[0] if arguments else ""
    if first in ("-h", "--help", "--version", "help"):
        parser.parse_args(["--help" if first == "help" else first])  # Prints, then exits.
    window = commands.choices["run"]
    rest = arguments[1:]
    if chosen := commands.choices.get(first):
        # A word such as `map` names both a command and a preset. It means the preset when the
        # command's required arguments are missing, and only the window's options follow.
        means_preset = chosen.needs_arguments and window.has_options(rest) and _is_preset(first)
        if not means_preset:
            return _options_of(chosen, rest)

    options, unknown = window.parse_known_args(arguments)
    if not unknown:
        return options
    if meant := difflib.get_close_matches(first, commands.choices, n=1):
        parser.error(f"there is no command '{first}'; did you mean '{meant[0]}'?")
    if not first.startswith("-") and not unknown[0].startswith("-"):
        names = ", ".join(commands.choices)
        parser.error(
            f"give one preset, or one of the commands {names}; found '{first} {unknown[0]}'"
        )
    window.error(f"unrecognized arguments: {' '.join(unknown)}")


def _options_of(command: Parser, arguments: Sequence[str]) -> argparse.Namespace:
    try:
        return command.parse_args(arguments)
    except UsageError as error:
        if on_refusal := command.get_default("on_refusal"):
            on_refusal(arguments, error.complaint)
        raise


def _is_preset(name: str) -> bool:
    from presets.errors import PresetError
    from presets.library import find_preset

    try:
        find_preset(name)
    except PresetError:
        return False
    return True
