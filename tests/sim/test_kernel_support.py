"""The polynomial sine and cosine, and the cache of compiled kernels."""

import importlib
import os
import platform
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from llvmlite import binding
from numba import float64, njit

from sim.kernels.trig import sincos
from sim.native import jit
from sim.native.cache_files import CacheKey, ChecksummedFiles
from sim.native.levels import LEVELS, PRECOMPILED, best_level, level_variables
from sim.native.simd import load, store, zeros

four = zeros(float64, 4)


@njit
def both_ways(angles, out):
    for i in range(len(angles)):
        out[0, i], out[1, i] = sincos(angles[i])
    for i in range(0, len(angles), 4):
        sin, cos = sincos(load(four(), angles, i))
        store(out[2], i, sin)
        store(out[3], i, cos)


@pytest.mark.parametrize("largest", [1e-8, 2, 100, 1e6])
def test_sincos_matches_numpy(largest):
    angles = np.random.default_rng(0).uniform(-largest, largest, 100_000)
    angles[:401] = np.arange(-200, 201) * np.pi / 4
    out = np.empty((4, len(angles)))
    both_ways(angles, out)
    assert np.abs(out - [np.sin(angles), np.cos(angles)] * 2).max() < 1e-15


CALLEE = "from sim.native.jit import inline\n@inline\ndef factor():\n    return {}\n"
CALLER = """
from callee import factor
from sim.native.jit import kernel
@kernel
def scaled(x):
    return x * factor()
print(scaled(1), "cached" if scaled.stats.cache_hits else "compiled")
"""


@pytest.fixture
def run(tmp_path):
    """Runs a tiny kernel of two files in a new process; gives its result and where it came from."""
    (tmp_path / "callee.py").write_text(CALLEE.format(2))
    (tmp_path / "caller.py").write_text(CALLER)

    def run(before="", **variables):
        environment = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])} | variables
        environment.pop("NUMBA_CACHE_DIR", None)
        command = [sys.executable, "-B", "-c", f"{before}\nimport caller"]
        done = subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True
        )
        assert done.stderr == ""
        return done.stdout.strip()

    return run


def test_the_cache_notices_an_edited_callee_and_heals_damaged_files(run, tmp_path):
    assert run() == "2 compiled"
    (tmp_path / "callee.py").write_text(CALLEE.format(3))
    assert run() == "3 compiled"
    (path,) = tmp_path.rglob("*.nbc")
    whole = path.read_bytes()
    assert len(whole) > 4096
    for damaged in (whole[:40], whole[:2048] + bytes(2048) + whole[4096:], b""):
        path.write_bytes(damaged)
        assert run() == "3 compiled"
    assert run() == "3 cached"


def test_a_stale_file_is_not_loaded(run, tmp_path):
    run()
    (path,) = tmp_path.rglob("*.nbc")
    stale = path.read_bytes()
    (tmp_path / "callee.py").write_text(CALLEE.format(3))
    run()
    path.write_bytes(stale)
    assert run() == "3 compiled"


def test_a_damaged_file_that_cannot_be_replaced_is_passed_over(run, tmp_path):
    run()
    (path,) = tmp_path.rglob("*.nbc")
    path.write_bytes(damaged := path.read_bytes()[:-9] + bytes(9))
    # Root may write anywhere, so the refusal is staged.
    read_only = """
import pathlib
def refuse(*_, **__): raise PermissionError
pathlib.Path.unlink = pathlib.Path.write_bytes = refuse"""
    assert [run(read_only), run(read_only)] == ["2 compiled"] * 2
    assert path.read_bytes() == damaged


def test_a_checksum_covers_every_byte_and_the_file_s_place(tmp_path):
    files, key, code = (
        ChecksummedFiles(tmp_path, "kernel"),
        CacheKey("float", "sources"),
        bytes(range(256)),
    )
    files.save(key, code)
    (path,) = tmp_path.iterdir()
    whole = path.read_bytes()
    assert files.load(key) == code
    assert files.load(key._replace(origin="edited")) is None
    for at in range(len(whole)):
        for damaged in (whole[:at], whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :]):
            path.write_bytes(damaged)
            assert files.load(key) is None
    for other, its_key in (
        (ChecksummedFiles(tmp_path, "other"), key),
        (files, CacheKey("int", "sources")),
    ):
        other.save(its_key, b"other code")
        for each in tmp_path.iterdir():
            each.write_bytes(whole)
        assert other.load(its_key) is None


@pytest.mark.skipif(sys.platform == "win32", reason="Windows ignores HOME")
def test_kernels_run_with_nowhere_to_write(run, tmp_path):
    blocked = tmp_path / "__pycache__"
    blocked.touch()  # a file in a folder's place stops even root
    homeless = {"HOME": str(blocked), "XDG_CACHE_HOME": str(blocked), "TMPDIR": str(tmp_path)}
    assert [run(**homeless), run(**homeless)] == ["2 compiled"] * 2
    assert list(tmp_path.rglob("*.nbc")) == []


@pytest.mark.parametrize(
    ("kernels", "edited"),
    [
        ("sim.kernels.single", "sim.chain"),
        ("sim.kernels.lanes", "sim.kernels.forces"),
        ("sim.robot.ilqr", "sim.native.jit"),
        ("render.kernels.light", "sim.native.simd"),
    ],
)
def test_the_digest_covers_every_module_that_is_compiled_in(monkeypatch, kernels, edited):
    importlib.import_module(kernels)
    before, read = jit._source_digest(kernels), jit._own_imports

    def with_edit(module):
        source, imports = read(module)
        return source + b"CREEP = 1" * (module == edited), imports

    monkeypatch.setattr(jit, "_own_imports", with_edit)
    assert jit._source_digest(kernels) != before


def test_a_shipped_kernel_is_loaded_with_nowhere_to_write_but_only_for_its_own_level(run, tmp_path):
    level, other = (level_variables(name) for name in ("x86-64-v2", "x86-64-v3"))
    if best_level(jit.host_features()) in (None, "x86-64-v2"):
        pytest.skip("needs a processor of the level x86-64-v3")
    assert run(**level) == "2 compiled"
    (tmp_path / "__pycache__").rename(tmp_path / PRECOMPILED)
    blocked = tmp_path / "__pycache__"
    blocked.touch()
    os.utime(tmp_path / "caller.py", (1e9, 1e9))  # as unpacking does
    homeless = {"HOME": str(blocked), "XDG_CACHE_HOME": str(blocked)}
    assert run(**homeless, **level) == "2 cached"
    assert run(**homeless, **other) == "2 compiled"
    (tmp_path / "callee.py").write_text(CALLEE.format(3))
    assert run(**homeless, **level) == "3 compiled"


def test_a_processor_that_lacks_one_instruction_of_a_level_gets_a_lower_one():
    assert best_level(LEVELS["x86-64-v4"]) == "x86-64-v4"
    for missing in LEVELS["x86-64-v4"]:
        features = set(LEVELS["x86-64-v4"]) - {missing}
        lower = [name for name, needs in LEVELS.items() if missing not in needs]
        assert best_level(features) == next(iter(lower), None)
    assert best_level(["neon", "fp-armv8"]) is None


@pytest.mark.skipif(platform.machine() not in ("x86_64", "AMD64"), reason="needs x86-64")
def test_the_levels_name_instructions_as_llvm_does():
    assert set(LEVELS["x86-64-v4"]) <= binding.get_host_cpu_features().keys()
