"""The wheel and a git URL each install outside the checkout, and run there."""

import ast
import zipfile

import pytest

from main import __version__
from tests.support.cli import swingchain
from tools.wheel_hook import LAYER_IMPORT, LAYERS

BARE_NAMES = {*LAYERS, "main", "tests", "tools"}


@pytest.mark.parametrize("way", ["from_git", "from_wheel"])
def test_the_installed_program_is_the_checkouts(way, request):
    installed = request.getfixturevalue(way)
    assert installed.run("swingchain", "--version").stdout == f"swingchain {__version__}\n"
    assert installed.run("swingchain", "list").stdout == swingchain("list").stdout
    arguments = ("simulate", "double", "--duration", 0.5)
    assert installed.run("swingchain", *arguments).stdout == swingchain(*arguments).stdout
    assert "nothing" in installed.run("swingchain", "simulate", "nothing", status=2).stderr


def test_it_runs_as_a_module(from_wheel):
    assert __version__ in from_wheel.run("python", "-m", "swingchain", "--version").stdout


def test_the_checkout_is_out_of_reach(from_wheel):
    found = "from importlib.util import find_spec as f; print(f('render'), f('swingchain').origin)"
    expected = f"None {from_wheel.packages / 'swingchain' / '__init__.py'}\n"
    assert from_wheel.run("python", "-c", found).stdout == expected


def test_the_wheel_adds_one_top_level_name(wheel):
    with zipfile.ZipFile(wheel) as archive:
        top_level = {name.split("/")[0] for name in archive.namelist()}
    assert top_level == {"swingchain", f"swingchain-{__version__}.dist-info"}


def test_the_wheel_holds_every_file_of_the_layers(wheel, source):
    files = [path for layer in LAYERS for path in (source / layer).rglob("*") if path.is_file()]
    assert any(path.suffix == ".yaml" for path in files)
    with zipfile.ZipFile(wheel) as archive:
        for path in files:
            packed = archive.read(f"swingchain/{path.relative_to(source).as_posix()}")
            assert packed.replace(b"from swingchain.", b"from ") == path.read_bytes().replace(
                b"from swingchain.", b"from "
            )


def test_no_import_in_the_wheel_names_a_bare_layer(wheel):
    """This reaches the imports inside functions, which a run may never meet."""
    with zipfile.ZipFile(wheel) as archive:
        for name in (name for name in archive.namelist() if name.endswith(".py")):
            for node in ast.walk(ast.parse(archive.read(name))):
                if isinstance(node, ast.Import):
                    assert not {alias.name.split(".")[0] for alias in node.names} & BARE_NAMES, name
                elif isinstance(node, ast.ImportFrom):
                    assert node.module.split(".")[0] not in BARE_NAMES, name


@pytest.mark.parametrize(
    ("line", "is_layer_import"),
    [
        (b"from sim.chain import Chain", True),
        (b"    from render.cli import (", True),
        (b"from presets import library", True),
        (b"from simple import thing", False),
        (b"from presets that people typed, in a docstring", False),
    ],
)
def test_the_hook_changes_only_imports_of_the_layers(line, is_layer_import):
    assert bool(LAYER_IMPORT.search(line)) == is_layer_import
