"""How kernels are compiled and cached."""

import contextlib
import hashlib
import os
import stat
import tempfile
import threading
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba import config, njit
from numba.core.caching import FunctionCache

from sim.native.pieces import PieceCompiler
from sim.native.sealed import Key, SealedFiles

Function = TypeVar("Function", bound=Callable[..., Any])

_COMPILER = numba.__version__
_OPTIONS: dict[str, Any] = {
    "_nrt": False,  # no runtime: an allocation fails to compile, and nothing counts references
    "error_model": "numpy",  # dividing by zero gives infinity, which the callers check for
    "fastmath": {"contract", "nsz"},  # the other flags would make isfinite lie
    "no_cfunc_wrapper": True,
}


_ONLY_CACHED = threading.Event()


class NotCompiled(Exception):
    """A kernel is not in the cache, and compiling it was ruled out."""


def is_cached(work: Callable[[], object]) -> bool:
    """Do `work` if that needs no compiling, and say whether it did not.

    No other thread may call a kernel for the first time meanwhile.
    """
    _ONLY_CACHED.set()
    try:
        work()
    except NotCompiled:
        return False
    finally:
        _ONLY_CACHED.clear()
    return True


@cache
def _digest(folder: Path) -> str:
    """Of every source that a kernel in `folder` may have inlined."""
    sources = sorted({*folder.glob("*.py"), *Path(__file__).parent.glob("*.py")})
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()


class _Cache(FunctionCache):  # type: ignore[misc]
    """numba's cache, made to notice edits to callees and to survive a bad disk."""

    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function)
        self._cache_file = SealedFiles(Path(self.cache_path), self._impl.filename_base)
        # Now, not at the first call: by then an upgrade may have replaced the imported sources.
        self._sources = _digest(Path(function.__code__.co_filename).parent)

    def _index_key(self, signature: Any, codegen: Any) -> Key:
        types, processor, *code = super()._index_key(signature, codegen)
        return Key(repr((types, processor)), repr((code, self._sources, _COMPILER)))

    def load_overload(self, signature: Any, context: Any) -> Any:
        with contextlib.suppress(Exception):  # whatever is amiss, compiling mends it
            # The public method first imports all of the compiler, which takes a third of a start.
            if (compiled := self._load_overload(signature, context)) is not None:
                return compiled
        if _ONLY_CACHED.is_set():
            raise NotCompiled
        return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        with contextlib.suppress(Exception):  # the kernel runs just as well unsaved
            super().save_overload(signature, compiled)


def _private_temporary_folder() -> Path:
    """Cached kernels are code, so nobody else may be able to write here."""
    user = os.getuid() if hasattr(os, "getuid") else None
    folder = Path(tempfile.gettempdir()) / f"swingchain-kernels-{user}"
    folder.mkdir(mode=0o700, exist_ok=True)
    found = folder.lstat()
    if user is not None and (found.st_uid != user or found.st_mode & (stat.S_IWGRP | stat.S_IWOTH)):
        raise PermissionError(folder)
    return folder


def _open_cache(function: Callable[..., Any]) -> _Cache:
    try:
        return _Cache(function)
    except RuntimeError:  # neither the install nor the home folder can be written
        usual, config.CACHE_DIR = config.CACHE_DIR, str(_private_temporary_folder())
        try:
            return _Cache(function)
        finally:
            config.CACHE_DIR = usual


def kernel(function: Function) -> Function:
    """Compile an entry point: cached on disk where possible, and run without the GIL."""
    compiled = njit(nogil=True, **_OPTIONS)(function)
    with contextlib.suppress(RuntimeError, OSError):
        compiled._cache = _open_cache(function)
    return cast(Function, compiled)


def inline(function: Function) -> Function:
    """Compile a piece of a kernel, for each type that it is called with."""
    options = {"forceinline": True, "no_cpython_wrapper": True, "pipeline_class": PieceCompiler}
    return cast(Function, njit(**options, **_OPTIONS)(function))
