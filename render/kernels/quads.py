"""Vectors of light: one pixel is a quad of floats, and four pixels side by side are a strip."""

from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir
from numba import float32, types
from numba.extending import intrinsic
from numpy.typing import NDArray

from sim.native.simd import Vector, zeros

Light = NDArray[np.float32]

CELL = 4  # px a side: the unit in which darkness is skipped and bloom is computed

_intrinsic: Callable[[Callable[..., Any]], Any] = intrinsic

quad = zeros(float32, 4)
strip = zeros(float32, 4 * CELL)


@_intrinsic
def pixel_numbers(typer: Any) -> Any:
    """A strip whose pixels hold 0, 1, 2 and 3."""
    kind = Vector(float32, 4 * CELL)

    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return ir.Constant(context.get_value_type(kind), [float(i // 4) for i in range(kind.width)])

    return kind(), lower


@_intrinsic
def sum_of_pixels(typer: Any, pixels: Any) -> Any:
    """Add up a strip's four pixels, to a quad."""

    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        total = values[0]
        for half in (8, 4):
            kind = ir.VectorType(ir.IntType(32), half)
            low, high = (
                builder.shuffle_vector(total, total, ir.Constant(kind, list(range(at, at + half))))
                for at in (0, half)
            )
            total = builder.fadd(low, high)
        return total

    return Vector(float32, 4)(pixels), lower


@_intrinsic
def store_as_bytes(typer: Any, pixels: Any, index: Any, levels: Any) -> Any:
    """Write a strip of levels, each from 0 to under 256, from pixels.flat[index] on."""

    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        whole = builder.fptosi(values[2], ir.VectorType(ir.IntType(32), levels.width))
        packed = builder.trunc(whole, ir.VectorType(ir.IntType(8), levels.width))
        data = context.make_array(pixels)(context, builder, values[0]).data
        address = builder.bitcast(builder.gep(data, [values[1]]), packed.type.as_pointer())
        builder.store(packed, address, align=4)
        return context.get_dummy_value()

    return types.none(pixels, types.intp, levels), lower
