"""Turn plain Python arithmetic into straight-line vector code.

The function runs once, while a kernel compiles, on stand-ins that emit an instruction for each
operation. So its loops and lists cost nothing at run time, and numba has nothing to infer.
"""

from collections.abc import Callable, Sequence
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from sim.native.simd import Value


def _operation(instruction: str, swapped: bool = False) -> Callable[..., "_StandIn"]:
    def emit(self: "_StandIn", other: "_StandIn | float") -> "_StandIn":
        kind = self.value.type
        theirs = other.value if isinstance(other, _StandIn) else ir.Constant(kind, float(other))
        operands = (theirs, self.value) if swapped else (self.value, theirs)
        result = getattr(self.builder, instruction)(*operands, flags=("contract", "nsz"))
        return _StandIn(self.builder, result)

    return emit


class _StandIn:
    def __init__(self, builder: Any, value: Any) -> None:
        self.builder, self.value = builder, value

    __add__ = __radd__ = _operation("fadd")
    __mul__ = __rmul__ = _operation("fmul")
    __sub__, __rsub__ = _operation("fsub"), _operation("fsub", swapped=True)
    __truediv__, __rtruediv__ = _operation("fdiv"), _operation("fdiv", swapped=True)


def unrolled(results: int) -> Callable[[Callable[..., Sequence[Value]]], Any]:
    """For a function that makes so many `results` from vectors of one type, by + - * / alone.

    A kernel passes it the vectors as one tuple, and gets a tuple back.
    """

    def compile_inline(function: Callable[..., Sequence[Value]]) -> Any:
        def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            given = (_StandIn(builder, each) for each in cgutils.unpack_tuple(builder, values[0]))
            found = [each.value for each in function(*given)]
            return context.make_tuple(builder, signature.return_type, found)

        return intrinsic(lambda typer, given: (types.UniTuple(given.dtype, results)(given), lower))

    return compile_inline
