"""A first word that names both a command and a preset."""

import pytest

from presets import load_preset, save_preset
from render.cli import chaos_map, listing, modes, run, simulate
from render.cli.parser import parse
from tests.support.cli import read_table, swingchain


@pytest.fixture(autouse=True)
def own_presets(home):
    for name in ("plot", "check", "list", "simulate"):
        save_preset(load_preset("single"), name)


@pytest.mark.parametrize("name", ["map", "modes", "plot", "check"])
@pytest.mark.parametrize(
    "rest", ["", "--size 640x480 --duration 1", "--paused", "--links=3 --fps 30", "--log x.csv"]
)
def test_the_preset_opens_if_the_command_lacks_its_arguments(name, rest):
    options = parse([name, *rest.split()], "0")
    assert options.execute is run.execute
    assert options == parse(["run", name, *rest.split()], "0")


@pytest.mark.parametrize(
    ("line", "command"),
    [
        ("map map -o x.png --duration 0", chaos_map),
        ("modes modes", modes),
        ("modes --links 3 double", modes),
        ("simulate --duration 0 double", simulate),
        ("list", listing),
    ],
)
def test_a_whole_command_is_the_command(line, command):
    assert parse(line.split(), "0").execute is command.execute


@pytest.mark.parametrize(
    ("line", "status", "said"),
    [
        ("map double", 2, "swingchain map: the following arguments are required: -o"),
        ("map -o x.png", 2, "swingchain map: the following arguments are required: PRESET"),
        ("record", 2, "swingchain record: the following arguments are required"),
        ("modes --fps 0", 2, "swingchain run: argument --fps"),
        ("map --help", 0, "usage: swingchain map"),
    ],
)
def test_complaints_and_help_are_those_of_what_was_meant(line, status, said, capsys):
    with pytest.raises(SystemExit) as ending:
        parse(line.split(), "0")
    assert ending.value.code == status
    assert said in "".join(capsys.readouterr())


def test_the_window_opens_on_map(tmp_path):
    log = tmp_path / "log.csv"
    options = "--size", "640x480", "--duration", 1, "--paused", "--log", log
    swingchain("map", *options, env={"SDL_VIDEODRIVER": "dummy"})
    assert read_table(log.read_text())["theta1"][0] == pytest.approx(load_preset("map").angles()[0])
