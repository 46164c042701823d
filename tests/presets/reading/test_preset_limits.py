import os

import pytest

from presets.errors import PresetError
from presets.library import parse_preset, read_preset
from presets.limits import MAX_FILE_BYTES, MAX_PROBLEMS

LINK = "links: [{length: 1, mass: 1}]\n"


def bomb(form, levels=15):
    lines = (f"a{n + 1}: &a{n + 1} " + form % ", ".join([f"*a{n}"] * 9) for n in range(levels))
    return "a0: &a0 {x: 1}\n" + "\n".join(lines)


REFUSED = {
    "size": (LINK + "#" * MAX_FILE_BYTES, "1 MB"),
    "alias bomb": (bomb("[%s]"), "100,000 values"),
    "merge bomb": (bomb("{<<: [%s]}"), "100,000 values"),
    "text bomb": (f"a: &a {'x' * 500_000}\nb: [{'*a, ' * 1000}]", "characters"),
    "cycle": ("links: &a [*a]", "cycle"),
    "merge cycle": ("links: [&a {<<: *a}]", "cycle"),
    "no anchor": ("links: *a", "no anchor"),
    "brackets": ("[" * 900_000, "20 levels"),
    "dashes": ("- " * 400_000, "20 levels"),
    "21 levels": ("a: " + "[" * 20 + "]" * 20, "20 levels"),
    "20 levels": ("a: " + "[" * 19 + "]" * 19, "unknown key"),
    "depth by alias": (f"a: &a {'[' * 12}{']' * 12}\nb: {'[' * 12}*a{']' * 12}", "20 levels"),
    "dense": ("links: [" + "1," * 490_000 + "]", "100,000 values"),
    "links": ("links: [" + "{length: 1, mass: 1}," * 1001 + "]", "found 1,001 links"),
    "repeats": ("links: [" + "{length: 1, mass: 1, repeat: 600}," * 2 + "]", "found 1,200 links"),
    "digits": (LINK + "ghosts: {count: " + "9" * 5000 + "}", "too long"),
    "ghosts": ("links: [{length: 1, mass: 1, repeat: 3}]\nghosts: {count: 666667}", "666,666"),
    "python tag": ("links: !!python/object/apply:builtins.list [[]]", "tag"),
    "tag in a title": (LINK + "title: !!python/name:builtins.len", "tag"),
    "own tag": ("links: !include other.yaml", "tag"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_beyond_a_limit(case):
    text, cause = REFUSED[case]
    with pytest.raises(PresetError, match=cause) as caught:
        parse_preset(text)
    assert max(map(len, caught.value.problems)) < 400


def test_at_the_limits():
    text = "links: [" + "{length: 1, mass: 1}," * 1000 + "]\nghosts: {count: 2000}\n"
    preset = parse_preset(text.ljust(MAX_FILE_BYTES, "#"))
    assert (len(preset.links), preset.ghosts.count) == (1000, 2000)


def test_a_flood_of_problems_is_cut_short():
    with pytest.raises(PresetError, match="more problems") as caught:
        parse_preset("".join(f"key{n}: 1\n" for n in range(40_000)))
    assert len(caught.value.problems) == MAX_PROBLEMS + 1


def test_folders_and_missing_files(tmp_path):
    with pytest.raises(PresetError, match="a folder"):
        read_preset(tmp_path)
    with pytest.raises(PresetError, match="cannot read"):
        read_preset(tmp_path / "absent.yaml")


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_refused_without_waiting(tmp_path):
    os.mkfifo(tmp_path / "pipe.yaml")
    with pytest.raises(PresetError, match="ordinary file"):
        read_preset(tmp_path / "pipe.yaml")
