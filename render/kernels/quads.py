"""Vectors of light: one pixel is a quad of floats, and four pixels side by side are a strip."""

from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir
from numba import float32, types
from numba.extending import intrinsic
from numpy.typing import NDArray

from sim.native.jit import inline
from sim.native.simd import Value, Vector, zeros

Light = NDArray[np.float32]

CELL = 4  # px a side: the unit in which darkness is skipped and bloom is computed

# Jan Kadlec's constants for one Newton step toward 1/√x, lowered by their largest error.
_ROOT_BITS = 0x5F1FFFF9
_ROOT_SLOPE = 0.703952253 * (1 - 6.6e-4)
_ROOT_OFFSET = _ROOT_SLOPE * 2.38924456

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
            low, high = (_pick(builder, total, [*range(at, at + half)]) for at in (0, half))
            total = builder.fadd(low, high)
        return total

    return Vector(float32, 4)(pixels), lower


def _pick(builder: Any, vector: Any, order: list[int]) -> Any:
    numbers = ir.Constant(ir.VectorType(ir.IntType(32), len(order)), order)
    return builder.shuffle_vector(vector, vector, numbers)


def _bytes_at(context: Any, builder: Any, kind: Any, array: Any, index: Any) -> Any:
    """The address of four pixels, each of four bytes or of one."""
    packed = ir.VectorType(ir.IntType(8), CELL * kind.dtype.bitwidth // 8)
    data = context.make_array(kind)(context, builder, array).data
    return builder.bitcast(builder.gep(data, [index]), packed.as_pointer())


def _as_strip(builder: Any, packed: Any) -> Any:
    whole = builder.zext(packed, ir.VectorType(ir.IntType(32), 4 * CELL))
    return builder.sitofp(whole, ir.VectorType(ir.FloatType(), 4 * CELL))


@_intrinsic
def store_as_bytes(typer: Any, pixels: Any, index: Any, levels: Any) -> Any:
    """Write a strip of levels, each from 0 to under 256, from pixels.flat[index] on.

    An array of bytes gets the first channel of each pixel.
    """

    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        whole = builder.fptosi(values[2], ir.VectorType(ir.IntType(32), levels.width))
        packed = builder.trunc(whole, ir.VectorType(ir.IntType(8), levels.width))
        if pixels.dtype == types.uint8:
            packed = _pick(builder, packed, [*range(0, 4 * CELL, 4)])
        builder.store(packed, _bytes_at(context, builder, pixels, *values[:2]), align=1)
        return context.get_dummy_value()

    return types.none(pixels, types.intp, levels), lower


@_intrinsic
def load_bytes(typer: Any, pixels: Any, index: Any) -> Any:
    """The strip of levels from pixels.flat[index] on. An array of bytes fills all four channels."""

    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        packed = builder.load(_bytes_at(context, builder, pixels, *values), align=1)
        if pixels.dtype == types.uint8:
            packed = _pick(builder, packed, [channel // 4 for channel in range(4 * CELL)])
        return _as_strip(builder, packed)

    return Vector(float32, 4 * CELL)(pixels, types.intp), lower


@_intrinsic
def levels_of(typer: Any, pixel: Any) -> Any:
    """A strip of four copies of a 32-bit pixel."""

    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        channels = builder.bitcast(values[0], ir.VectorType(ir.IntType(8), 4))
        return _as_strip(builder, _pick(builder, channels, [0, 1, 2, 3] * CELL))

    return Vector(float32, 4 * CELL)(types.uint32), lower


@_intrinsic
def _first_inverse_root(typer: Any, squares: Any) -> Any:
    """Halving and negating a float's bits does the same to its exponent."""

    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        bits = ir.VectorType(ir.IntType(32), squares.width)
        halved = builder.lshr(builder.bitcast(values[0], bits), ir.Constant(bits, 1))
        return builder.bitcast(builder.sub(ir.Constant(bits, _ROOT_BITS), halved), values[0].type)

    return squares(squares), lower


@inline
def rough_inverse_root(squares: Value) -> Value:
    """1/√x in float32, never too large and at most 0.14% too small. It is finite at 0.

    It takes a tenth of the time of a root and a division.
    """
    guess = _first_inverse_root(squares)
    return guess * (_ROOT_OFFSET - _ROOT_SLOPE * (squares * guess) * guess)
