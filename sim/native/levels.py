"""The common levels of x86-64, for which a download comes with its kernels compiled.

Those lie in a folder `precompiled` beside their sources. A kernel's file is named after the
processor that it was compiled for, so numba loads only those of the level that it is told to use.
"""

from collections.abc import Collection

PRECOMPILED = "precompiled"

_V2 = ("cx16", "popcnt", "sahf", "sse3", "sse4.1", "sse4.2", "ssse3")
_V3 = (*_V2, "avx", "avx2", "bmi", "bmi2", "f16c", "fma", "lzcnt", "movbe", "xsave")
_V4 = (*_V3, "avx512bw", "avx512cd", "avx512dq", "avx512f", "avx512vl")
# The instructions of each level, as LLVM names them. The best level comes first.
LEVELS = {"x86-64-v4": _V4, "x86-64-v3": _V3, "x86-64-v2": _V2}


def best_level(features: Collection[str]) -> str | None:
    """The best level of which a processor with these `features` has every instruction."""
    return next((name for name, needs in LEVELS.items() if set(needs) <= set(features)), None)


def level_variables(level: str) -> dict[str, str]:
    """The environment in which numba compiles for this level, and for nothing beyond it."""
    features = ",".join(f"+{feature}" for feature in LEVELS[level])
    return {"NUMBA_CPU_NAME": level, "NUMBA_CPU_FEATURES": features}
