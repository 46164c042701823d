"""What a download's launchers do. `python -m tools.download.trial` tries the real ones."""

import subprocess
import sys

import pygame
import pytest

from presets.library import find_preset
from render.cli.launchers import command_line, show_failure
from tests.support.cli import swingchain
from tests.support.folders import ROOT

EXHIBIT = "presets: [double, single]\n"


def launcher(kind, folder, before=""):
    code = f"import sys; sys.path.insert(0, {str(ROOT)!r}); import main\n{before}\n"
    code += "sys.exit(main.launch())"
    return [sys.executable, "-c", code, str(folder), kind]


def test_a_double_click_opens_the_window_or_the_exhibit_beside_it(tmp_path):
    assert command_line("window", [], tmp_path) == []
    assert command_line("exhibit", [], tmp_path) == ["exhibit"]
    (tmp_path / "exhibit.yaml").write_text(EXHIBIT)
    assert command_line("exhibit", [], tmp_path) == ["exhibit", str(tmp_path / "exhibit.yaml")]


def test_typed_arguments_pass_through(tmp_path):
    assert command_line("window", ["list"], tmp_path) == ["list"]
    assert command_line("exhibit", ["a.yaml", "--windowed"], tmp_path) == [
        "exhibit",
        "a.yaml",
        "--windowed",
    ]


def test_options_alone_keep_the_exhibit_beside_the_launcher(tmp_path):
    (tmp_path / "exhibit.yaml").write_text(EXHIBIT)
    own = str(tmp_path / "exhibit.yaml")
    assert command_line("exhibit", ["--size", "800x600"], tmp_path) == [
        "exhibit",
        "--size",
        "800x600",
        own,
    ]
    assert own not in command_line("exhibit", ["--size", "800x600", "a.yaml"], tmp_path)


@pytest.mark.parametrize("kind", ["window", "exhibit"])
def test_a_dropped_file_opens_as_what_it_is_on_either_launcher(kind, tmp_path):
    preset, hall, bad = str(find_preset("double")), tmp_path / "hall é.yaml", tmp_path / "bad.yaml"
    hall.write_text(EXHIBIT)
    bad.write_text("nonsense: [")
    assert command_line(kind, [preset, str(hall)], tmp_path) == ["run", preset]
    assert command_line(kind, [str(hall)], tmp_path) == ["exhibit", str(hall)]
    assert command_line(kind, [str(bad)], tmp_path)[0] == {"window": "run"}.get(kind, kind)


@pytest.mark.parametrize(
    ("arguments", "is_piped", "has_box"),
    [([], False, True), ([], True, False), (["check"], False, False)],
)
def test_a_failure_is_shown_in_a_box_only_where_nobody_reads_the_terminal(
    arguments, is_piped, has_box, tmp_path
):
    bad, box = tmp_path / "bad.yaml", tmp_path / "box.txt"
    bad.write_text("links: [{length: -1, mass: 1}]")
    noting = (
        f"import pygame, pathlib; box = pathlib.Path({str(box)!r})\n"
        "pygame.display.message_box = lambda _, text, **__: box.write_text(text)"
    )
    with (tmp_path / "log").open("w") as log:
        done = subprocess.run(
            [*launcher("window", tmp_path, noting), *arguments, bad],
            stdout=log,
            stderr=subprocess.PIPE if is_piped else log,
            check=False,
        )
    assert done.returncode == 2
    assert box.exists() == has_box
    assert not has_box or "links[1].length" in box.read_text()


def test_a_long_message_fits_its_box(monkeypatch):
    texts = []
    monkeypatch.setattr(pygame.display, "message_box", lambda _, text, **__: texts.append(text))
    show_failure("swingchain: " + "\n".join(["word " * 90] * 90))
    lines = texts[0].splitlines()
    assert len(lines) <= 18 and max(map(len, lines)) <= 100
    assert lines[2].startswith("word")


def test_a_download_without_video_does_not_speak_of_pip(tmp_path):
    program = launcher("window", tmp_path, "sys.modules['av'] = None")
    answer = swingchain("record", "single", "-o", tmp_path / "a.mp4", program=program, status=1)
    assert ".webp" in answer.stderr
    assert "pip" not in answer.stderr and "extra" not in answer.stderr
    assert not any(tmp_path.iterdir())
