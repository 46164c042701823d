"""Compiling a piece of a kernel only as far as LLVM's intermediate code.

numba would optimise each piece and make machine code of it, and then again as part of each caller.
A piece never runs by itself, so that would only lengthen a first start.
"""

from typing import Any

from llvmlite import binding
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler

_ENVIRONMENT = "_ZN08NumbaEnv"  # begins the name of a variable that numba sets for each function


class _Unbuilt(JITCodeLibrary):  # type: ignore[misc]
    _final_module: Any

    def _optimize_final_module(self) -> None:
        """Its kernel does that."""

    def _finalize_final_module(self) -> None:
        """Build a stand-in that has only those variables, and keep the code for its callers."""
        whole = self._final_module
        names = [each.name for each in whole.global_variables if each.name.startswith(_ENVIRONMENT)]
        self._final_module = self._built = binding.parse_assembly(
            "\n".join(f'@"{name}" = common global i8* null' for name in names)
        )
        self._built.triple, self._built.data_layout = whole.triple, whole.data_layout
        super()._finalize_final_module()
        self._final_module = whole


class PieceCompiler(Compiler):  # type: ignore[misc]
    def __init__(self, typing: Any, target: Any, _library: None, *rest: Any) -> None:
        super().__init__(typing, target, _Unbuilt(target.codegen(), "piece"), *rest)
