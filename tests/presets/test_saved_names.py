"""A preset opens by the name that it was saved under."""

import pytest

from presets import PresetError, load_preset, save_preset

pytestmark = pytest.mark.usefixtures("home")


def saved(name):
    preset = load_preset("single").changed(caption=f"saved as {name!r}")
    save_preset(preset, name)
    return preset


@pytest.mark.parametrize(
    "name",
    ["Year 9: four links", "1/2 swing", "Why?", '"Chaos" <2>', "NUL", "double?", ".dot", "ü" * 99],
)
def test_a_name_that_no_file_can_have(name):
    preset = saved(name)
    assert load_preset(name) == preset


def test_case_does_not_matter_and_the_exact_name_wins():
    first, second = saved("Year 9: links"), saved("Year 9 links")
    assert (load_preset("year 9: LINKS"), load_preset("Year 9: links")) == (first, first)
    assert load_preset("Year 9 links") == second


@pytest.mark.parametrize("name", ["double", "Double", "N link"])
def test_a_built_in_is_not_hidden(name):
    built_in = load_preset(name)
    own = saved(name)
    assert (load_preset(name), load_preset(f"my-{name}")) == (built_in, own)


@pytest.mark.parametrize("path", ["./mine", "/mine", "../mine", "double.yaml", "?", ""])
def test_a_missing_file_does_not_open_a_saved_preset(path):
    saved("mine"), saved("double")
    with pytest.raises(PresetError, match=r"no such file|no preset"):
        load_preset(path)
