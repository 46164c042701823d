from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from presets.errors import PresetError
from presets.library import parse_preset
from presets.schema import Preset
from presets.writer import dump_preset

SAMPLE = (Path(__file__).parents[1] / "data/formats/v1/every-unit.yaml").read_bytes()
PIECES = [
    *(sign.encode() for sign in "\n\t\r\0 :-,#&*!|>?%@`'\"\\{}[]“”\xa0\ufeff"),
    *(b"<<: ", b"*lower", b"&a ", b"---\n", b"\xff", b"1e999", b"!!map ", b"~", b"? ", b"%TAG "),
    *(b'"\\ud800"', b"!%ff ", b"title: ", b"- ", b"{}", b"[]", b""),
]

signed = st.floats(allow_nan=False, allow_infinity=False)
size = st.floats(1e-30, 1e30)
amount = st.just(0.0) | size
words = st.text(st.characters(exclude_categories=["Cc", "Cs", "Cn"]), max_size=20) | st.text(
    "ab1 \n\t\xa0:#'\"\\“”{}[],-&*!|~\u2028", max_size=12
)
texts = words | st.just("null") | st.dictionaries(st.sampled_from(["en", "no", "pt-BR"]), words)


def some(**keys):
    return st.fixed_dictionaries({}, optional=keys)


links = st.fixed_dictionaries(
    {"length": size, "bob_mass": size},
    optional={
        **dict.fromkeys(["rod_mass", "rod_center", "rod_inertia", "friction"], amount),
        **dict.fromkeys(["angle", "speed"], signed),
        **dict.fromkeys(["bob_drag", "rod_drag"], some(linear=amount, quadratic=amount)),
        "repeat": st.integers(1, 4),
    },
)
presets = st.fixed_dictionaries(
    {"links": st.lists(links, min_size=1, max_size=3), "title": texts, "caption": texts},
    optional={
        "invitation": texts,
        "gravity": signed | st.just("mars"),
        "angles_from": st.just("horizontal"),
        "spin": some(rate=signed, offset=signed),
        "shake": some(amplitude=signed, frequency=amount),
        "time_scale": size,
        "trail": some(
            seconds=amount, joints=st.sampled_from(["all", [1], []]), exposure=st.booleans()
        ),
        "ghosts": some(count=st.integers(0, 3), spread=amount, seconds=size, gather=st.booleans()),
        "theme": st.just("contrast"),
        "panels": st.lists(st.sampled_from(["map", "energy"])),
        "overlays": st.lists(st.sampled_from(["ruler", "force"])),
        "scenery": st.just("ball"),
        "replay": amount,
    },
).map(Preset.model_validate)


def loads_or_is_refused(data):
    try:
        preset = parse_preset(data, "f")
    except PresetError as error:
        return error.problems and all(
            p.startswith("f:") and p.isprintable() for p in error.problems
        )
    return parse_preset(dump_preset(preset)) == preset


@settings(max_examples=200)
@given(presets)
def test_save_then_load_is_the_identity(preset):
    assert parse_preset(dump_preset(preset).encode()) == preset


@settings(max_examples=200)
@given(st.binary() | st.text() | st.lists(st.sampled_from(PIECES)).map(b"".join))
def test_any_bytes_load_or_are_refused(data):
    assert loads_or_is_refused(data)


@settings(max_examples=500)
@given(
    st.lists(
        st.tuples(st.integers(0, len(SAMPLE)), st.integers(0, 12), st.sampled_from(PIECES)),
        max_size=4,
    )
)
def test_a_damaged_file_loads_or_is_refused(edits):
    data = SAMPLE
    for start, length, piece in edits:
        data = data[:start] + piece + data[start + length :]
    assert loads_or_is_refused(data)
