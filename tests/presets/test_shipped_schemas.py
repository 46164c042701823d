"""The JSON Schemas in the package are current, and agree with the reader on real files."""

import json

import pytest
import yaml
from jsonschema import Draft202012Validator

from tests.support.cli import swingchain
from tests.support.folders import ROOT

FILES = {
    "preset": ("presets/builtin", "tests/data/formats/v1", "docs/example-exhibit/ours"),
    "exhibit": ("tests/data/formats/v1/exhibit", "docs/example-exhibit"),
}


def shipped(kind):
    return (ROOT / f"presets/schemas/{kind}.json").read_text(encoding="ascii")


def complaints(kind, text):
    validator = Draft202012Validator(json.loads(shipped(kind)))
    return [error.message for error in validator.iter_errors(yaml.safe_load(text))]


@pytest.mark.parametrize("kind", FILES)
def test_the_file_is_what_the_command_prints(kind):
    Draft202012Validator.check_schema(json.loads(shipped(kind)))
    advice = f"run: python main.py schema {kind} > presets/schemas/{kind}.json"
    assert swingchain("schema", kind).stdout == shipped(kind), advice


@pytest.mark.parametrize(("kind", "folder"), [(k, f) for k in FILES for f in FILES[k]])
def test_sound_files_are_accepted(kind, folder):
    found = {p.name: complaints(kind, p.read_bytes()) for p in (ROOT / folder).glob("*.yaml")}
    assert found
    assert found == {name: [] for name in found}


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("preset", "links: [{length: 0, mass: 1}]"),
        ("preset", "links: [{length: 1, mas: 1}]"),
        ("exhibit", "idle: 5"),
        ("exhibit", "presets: [{preset: a, seconds: -1}]"),
        ("exhibit", "presets: [a]\ncontrols: [quit]"),
    ],
)
def test_mistakes_are_marked(kind, text):
    assert len(complaints(kind, text)) == 1
