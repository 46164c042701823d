"""The manual's shell examples that need no display run as they are written, only shorter."""

import re
import shlex
import shutil

import pytest

from tests.support.cli import swingchain
from tests.support.folders import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
EXAMPLE = re.compile(r"(?:swingchain|python3 tools/start\.py(?! --test| --setup))( .*|)")

# The commands that need no display, and options that override an example's own to keep it quick.
SHORTER = {
    "list": "",
    "check": "",
    "schema": "",
    "modes": "",
    "section": "--duration 0.5",
    "simulate": "--duration 0.5",
    "plot": "--duration 0.5",
    "record": "--start 0 --duration 0.1 --size 320x180 --ghosts 16",
    "map": "--duration 0.5 --size 16x16",
}


def examples():
    """The arguments of each example in an sh block."""
    for page in PAGES:
        text = page.read_text(encoding="utf-8")
        for block in re.findall(r"^```sh\n(.*?)^```", text, flags=re.M | re.S):
            for line in block.splitlines():
                if match := EXAMPLE.fullmatch(line):
                    yield shlex.split(match[1], comments=True)


WITHOUT_DISPLAY = [example for example in examples() if example and example[0] in SHORTER]


def test_examples_are_found():
    found = {command for command, *_ in WITHOUT_DISPLAY}
    assert found >= {"check", "simulate", "plot", "record", "map"}


@pytest.mark.parametrize("arguments", WITHOUT_DISPLAY, ids=" ".join)
def test_example_runs(arguments, tmp_path):
    shutil.copytree(ROOT / "docs" / "example-exhibit", tmp_path / "exhibit")  # as exhibits.md says
    result = swingchain(*arguments, *SHORTER[arguments[0]].split(), cwd=tmp_path)
    assert result.stderr == ""
    if "-o" in arguments:
        assert (tmp_path / arguments[arguments.index("-o") + 1]).stat().st_size > 0
    else:
        assert result.stdout
