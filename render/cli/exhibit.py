"""`swingchain exhibit`: an unattended show, under a supervisor."""

import argparse
from contextlib import closing, suppress

from render.cli.console import tell
from render.cli.options import Commands, file_path, folder_path, picture_size


def add_to(commands: Commands) -> None:
    parser = commands.add_parser(
        "exhibit",
        help="run unattended in a public place",
        description="Tour the presets in full screen, let visitors play, and recover from faults.",
        epilog="keys: Ctrl+Shift+Q quits",
    )
    add = parser.add_argument
    add(
        "file",
        nargs="?",
        type=file_path,
        metavar="FILE",
        help="an exhibit file (default: the built-in tour)",
    )
    add("--windowed", action="store_true", help="use a window, to try an exhibit out")
    add("--size", type=picture_size, metavar="WxH", help="the window's size; implies --windowed")
    add(
        "--state-dir",
        type=folder_path,
        metavar="DIR",
        help="where status.json, the log and the usage counts go (default: a folder of the user's)",
    )
    parser.set_defaults(execute=execute)


def execute(options: argparse.Namespace) -> None:
    with suppress(KeyboardInterrupt):  # The usual way to stop a service, and no failure.
        import platformdirs

        from render.apps.exhibit.unattended.options import ShowOptions
        from render.apps.exhibit.unattended.state import StateFolder
        from render.apps.exhibit.unattended.supervisor import Supervisor

        if options.file:
            from presets.exhibit.schema import read_exhibit

            read_exhibit(options.file)  # Refuse a bad file now, while somebody is watching.
        windowed = options.windowed or options.size is not None
        show = ShowOptions(options.file and options.file.absolute(), windowed, options.size)
        usual = platformdirs.user_state_path("swingchain", appauthor=False) / "exhibit"
        with closing(StateFolder((options.state_dir or usual).absolute(), _tell)) as state:
            Supervisor(show, state, _tell).run()


def _tell(news: str) -> None:
    tell(f"swingchain: {news}")
