"""How kernels are compiled and cached."""

import contextlib
import hashlib
import os
import re
import sys
import threading
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from llvmlite import binding
from numba import njit
from numba.core.caching import CompileResultCacheImpl, FunctionCache, InTreeCacheLocator
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler

from sim.native.cache_files import CacheKey, ChecksummedFiles
from sim.native.levels import PRECOMPILED, best_level, level_variables

Function = TypeVar("Function", bound=Callable[..., Any])

_COMPILER_VERSION = numba.__version__
_IMPORT = re.compile(r"^from (\S+) import (\([^)]*|.*)", re.MULTILINE)
_OWN_FOLDERS = [Path(__file__).parents[2] / package for package in ("sim", "render")]
_OPTIONS: dict[str, Any] = {
    "_nrt": False,  # no runtime: an allocation fails to compile, and nothing counts references
    "error_model": "numpy",  # dividing by zero gives infinity, which the callers check for
    "fastmath": {"contract", "nsz"},  # the other flags would make isfinite lie
    "no_cfunc_wrapper": True,
}


_ONLY_CACHED = threading.Event()
_ENVIRONMENT_PREFIX = "_ZN08NumbaEnv"  # of a variable that numba sets for each function


def host_features() -> list[str]:
    """The instructions that this processor has, and that the operating system allows."""
    return [name for name, is_on in binding.get_host_cpu_features().items() if is_on]


def _use_precompiled_level() -> None:
    """Without precompiled kernels, or on any other processor, numba compiles as usual."""
    has_kernels = (Path(__file__).parents[1] / "kernels" / PRECOMPILED).is_dir()
    if (
        has_kernels
        and "NUMBA_CPU_NAME" not in os.environ
        and (level := best_level(host_features()))
    ):
        os.environ.update(level_variables(level))
        numba.config.reload_config()


_use_precompiled_level()


class _IntermediateCodeLibrary(JITCodeLibrary):  # type: ignore[misc]
    """Compiles an inline function only as far as LLVM's intermediate code.

    numba would optimise it and make machine code of it, and then do so again in each caller.
    It never runs by itself, so that would only lengthen a first start.
    """

    _final_module: Any

    def _optimize_final_module(self) -> None:
        """The calling kernel is optimised as a whole instead."""

    def _finalize_final_module(self) -> None:
        """Build a stand-in with only the environment variables, and keep the code for callers."""
        whole = self._final_module
        names = [
            each.name
            for each in whole.global_variables
            if each.name.startswith(_ENVIRONMENT_PREFIX)
        ]
        self._final_module = self._built = binding.parse_assembly(
            "\n".join(f'@"{name}" = common global i8* null' for name in names)
        )
        self._built.triple = whole.triple
        self._built.data_layout = whole.data_layout
        super()._finalize_final_module()
        self._final_module = whole


class _InlineCompiler(Compiler):  # type: ignore[misc]
    def __init__(self, typing: Any, target: Any, _library: None, *rest: Any) -> None:
        super().__init__(typing, target, _IntermediateCodeLibrary(target.codegen(), "piece"), *rest)


class NotCompiled(Exception):
    """A kernel is not in the cache, and compiling it was ruled out."""


def is_cached(work: Callable[[], object]) -> bool:
    """Run `work` and return True, or return False as soon as it needs a kernel compiled.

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
def _own_imports(module: str) -> tuple[bytes, list[str]]:
    """A module's source, and the modules of this program that it imports."""
    source = Path(str(sys.modules[module].__file__)).read_bytes()
    names = []
    for package, members in _IMPORT.findall(source.decode()):
        names += [package, *(f"{package}.{member}" for member in re.findall(r"\w+", members))]
    files = {name: getattr(sys.modules.get(name), "__file__", None) or "" for name in names}
    return source, [name for name, file in files.items() if _is_own(Path(file), module)]


def _is_own(file: Path, importer: str) -> bool:
    """Whether it lies in this program's folders, or beside the module that imports it."""
    folders = *_OWN_FOLDERS, Path(str(sys.modules[importer].__file__)).parent
    return file.name != "__init__.py" and any(map(file.is_relative_to, folders))


def _source_digest(module: str) -> str:
    """A hash of all that a kernel may have compiled in: its module, and all that this imports."""
    modules = [module]
    for name in modules:
        modules += [each for each in _own_imports(name)[1] if each not in modules]
    return hashlib.sha256(b"".join(_own_imports(name)[0] for name in modules)).hexdigest()


class _ReadOnlyLocator(InTreeCacheLocator):  # type: ignore[misc]
    """Where no folder can be written, numba would not even look for precompiled kernels."""

    def ensure_cache_path(self) -> None:
        """Saving fails later instead, which does no harm."""


class _CacheImpl(CompileResultCacheImpl):  # type: ignore[misc]
    _locator_classes = (*CompileResultCacheImpl._locator_classes, _ReadOnlyLocator)


class _Cache(FunctionCache):  # type: ignore[misc]
    """numba's cache, made to notice edits to callees and to survive a bad disk."""

    _impl_class = _CacheImpl

    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function)
        shipped = Path(function.__code__.co_filename).with_name(PRECOMPILED)
        self._cache_file = ChecksummedFiles(
            Path(self.cache_path), self._impl.filename_base, shipped
        )
        # Hash the sources now, because an upgrade may replace them before the first call.
        self._sources = _source_digest(function.__module__)

    def _index_key(self, signature: Any, codegen: Any) -> CacheKey:
        types, processor, *code = super()._index_key(signature, codegen)
        return CacheKey(repr((types, processor)), repr((code, self._sources, _COMPILER_VERSION)))

    def load_overload(self, signature: Any, context: Any) -> Any:
        with contextlib.suppress(Exception):  # A file that cannot be loaded is compiled anew.
            # The public method first imports all of the compiler, which takes a third of a start.
            if (compiled := self._load_overload(signature, context)) is not None:
                return compiled
        if _ONLY_CACHED.is_set():
            raise NotCompiled
        return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        with contextlib.suppress(Exception):  # The kernel also runs if it cannot be saved.
            super().save_overload(signature, compiled)


def kernel(function: Function) -> Function:
    """Compile an entry point: cached on disk where possible, and run without the GIL."""
    compiled = njit(nogil=True, **_OPTIONS)(function)
    with contextlib.suppress(RuntimeError, OSError):  # Its source is not in a file.
        compiled._cache = _Cache(function)
    return cast(Function, compiled)


def inline(function: Function) -> Function:
    """Compile a function that is inlined into kernels, for each type that it is called with."""
    options = {"forceinline": True, "no_cpython_wrapper": True, "pipeline_class": _InlineCompiler}
    return cast(Function, njit(**options, **_OPTIONS)(function))
