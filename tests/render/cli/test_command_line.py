"""Help, the default command, options and exit statuses."""

import sys

import pytest

from main import __version__, main
from render.cli import listing
from render.cli.parser import parse
from render.errors import BadInput, Failure
from tests.support.cli import PROGRAM, swingchain


def test_version():
    assert swingchain("--version").stdout == f"swingchain {__version__}\n"


@pytest.mark.parametrize(
    ("command", "mentions"),
    [
        ("", "run list check simulate --version"),
        ("run", "--size --fullscreen --fps --paused --links --ghosts --duration --log"),
        ("simulate", "--output --duration --rate --tolerance --step --links drift"),
        ("check", "FILE"),
        ("list", "title"),
    ],
)
def test_help_names_every_option(command, mentions):
    text = swingchain(*command.split(), "--help").stdout
    assert [word for word in mentions.split() if word not in text] == []


@pytest.mark.parametrize(
    ("arguments", "unwanted"),
    [
        ("--help", {"numpy", "numba", "pygame", "yaml", "pydantic"}),
        ("list", {"numba", "pygame"}),
        ("check double", {"numba", "pygame"}),
        ("simulate double --duration 0", {"pygame", "tqdm"}),
    ],
)
def test_a_command_imports_only_what_it_needs(arguments, unwanted):
    program = [sys.executable, "-X", "importtime", PROGRAM[1]]
    lines = swingchain(*arguments.split(), program=program).stderr.splitlines()
    imported = {line.rpartition("|")[2].strip() for line in lines}
    assert "argparse" in imported
    assert not imported & unwanted


@pytest.mark.parametrize(
    ("arguments", "preset"),
    [
        ("", None),
        ("run", None),
        ("triple", "triple"),
        ("--paused triple", "triple"),
        ("run list", "list"),
    ],
)
def test_run_may_be_left_out(arguments, preset):
    options = parse(arguments.split(), "0")
    assert (options.execute.__module__, options.preset) == ("render.cli.run", preset)


def test_options_are_read_like_numbers_in_presets():
    window = parse(["--size", "800×600", "--fps", "59,94", "--duration", "2 min"], "0")
    assert (window.size, window.fps, window.duration) == ((800, 600), 59.94, 120)
    table = parse(["simulate", "double", "--step", "0,5ms", "--rate", "50 Hz"], "0")
    assert (table.step, table.rate) == (pytest.approx(0.0005), 50)


@pytest.mark.parametrize(
    ("arguments", "mention"),
    [
        ("simulate", "PRESET"),
        ("simulate no-such-preset", "no-such-preset"),
        ("simulate double --duration -1", "--duration"),
        ("simulate double --duration nan", "--duration"),
        ("simulate double --duration 3kg", "kg"),
        ("simulate double --rate 0", "--rate"),
        ("simulate double --rate 1,000", "1,000"),
        ("simulate double --rate 1e200 --duration 1e200", "rows"),
        ("simulate double --step 0", "--step"),
        ("simulate double --step 1e-12", "1e-09 s or more"),
        ("simulate double --tolerance 1e-30", "1e-15"),
        ("simulate double --tolerance 1e-9 --step 0.01", "not allowed"),
        ("simulate double --links 0", "--links"),
        ("simulate double --links 1001", "--links"),
        ("simulate double --links 2.5", "--links"),
        ("simulate double --output=", "--output"),
        ("simulat double", "did you mean 'simulate'"),
        ("two presets", "one preset"),
        ("--colour red", "--colour"),
        ("--size 800", "--size"),
        ("--size 20000x100", "--size"),
        ("--fps 0", "--fps"),
        ("--ghosts -1", "--ghosts"),
        ("check", "FILE"),
    ],
)
def test_bad_input_is_named_with_status_2(arguments, mention, capsys):
    assert main(arguments.split()) == 2
    output, errors = capsys.readouterr()
    assert output == ""
    assert mention in errors


@pytest.mark.parametrize(
    ("error", "status", "mention"),
    [
        (BadInput("a typo"), 2, "swingchain: a typo\n"),
        (Failure("no display"), 1, "swingchain: no display\n"),
        (MemoryError(), 1, "out of memory"),
        (PermissionError(13, "Permission denied", "a.csv"), 1, "a.csv: Permission denied"),
        (ModuleNotFoundError("No module named 'numba'"), 1, "tools/start.py"),
        (ZeroDivisionError("oops"), 1, "SWINGCHAIN_DEBUG"),
    ],
)
def test_a_traceback_is_shown_only_on_request(error, status, mention, monkeypatch, capsys):
    def fail(_options):
        raise error

    monkeypatch.setattr(listing, "execute", fail)
    monkeypatch.delenv("SWINGCHAIN_DEBUG", raising=False)
    assert main(["list"]) == status
    errors = capsys.readouterr().err
    assert mention in errors
    assert "Traceback" not in errors

    monkeypatch.setenv("SWINGCHAIN_DEBUG", "1")
    assert main(["list"]) == status
    assert "Traceback" in capsys.readouterr().err


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_run_names_what_needs_none(tmp_path):
    result = swingchain("--duration", 1, status=1, env={"XDG_RUNTIME_DIR": str(tmp_path)})
    assert result.stdout == ""
    assert "simulate" in result.stderr
