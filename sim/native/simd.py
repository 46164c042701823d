"""Short vectors for numba, so that one formula serves a float or a row of lanes.

A `Vector` has + - * /, and mixes with plain numbers. Every function here takes a float wherever it
takes a vector. Functions that make a value take an example, `like`, whose type they copy. Arrays
are flat and unchecked: the caller keeps indices in range. LLVM fits the width to the processor.
"""

import operator
import platform
from collections.abc import Callable
from typing import Any, TypeAlias

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

Value: TypeAlias = Any  # a float or a Vector; only numba knows which

# For Arm, the compiler fuses a * b + c * d one way in some lanes and the other way in the rest,
# so a result would depend on its lane.
_FLAGS = ("nsz",) if platform.machine().lower() in ("aarch64", "arm64") else ("contract", "nsz")

_intrinsic: Callable[[Callable[..., Any]], Any] = intrinsic


class Vector(types.Type):  # type: ignore[misc]
    def __init__(self, dtype: Any, width: int) -> None:
        self.dtype = dtype
        self.width = width
        super().__init__(name=f"Vector({dtype}, {width})")


@register_model(Vector)
class _VectorModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, vector: Vector) -> None:
        element = manager.lookup(vector.dtype).get_value_type()
        super().__init__(manager, vector, ir.VectorType(element, vector.width))


def _shuffle(builder: Any, first: Any, second: Any, order: list[int]) -> Any:
    mask = ir.Constant(ir.VectorType(ir.IntType(32), len(order)), order)
    return builder.shuffle_vector(first, second, mask)


def _convert(context: Any, builder: Any, value: Any, source: Any, target: Any) -> Any:
    """A number fills every lane; a shorter vector repeats."""
    if source == target:
        return value
    if not isinstance(target, Vector):
        return context.cast(builder, value, source, target)
    if isinstance(source, Vector):
        return _shuffle(builder, value, value, [i % source.width for i in range(target.width)])
    element = context.cast(builder, value, source, target.dtype)
    empty = ir.Constant(context.get_value_type(target), ir.Undefined)
    first = builder.insert_element(empty, element, ir.IntType(32)(0))
    return _shuffle(builder, first, empty, [0] * target.width)


def _widest(*kinds: Any) -> Any:
    vectors = [kind for kind in kinds if isinstance(kind, Vector)]
    return max(vectors, key=lambda kind: kind.width) if vectors else types.float64


def _elementwise(emit: Callable[..., Any]) -> Callable[..., Any]:
    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        pairs = zip(values, signature.args, strict=True)
        return emit(
            builder, *(_convert(context, builder, *p, signature.return_type) for p in pairs)
        )

    return lower


def _define_operator(functions: tuple[Any, ...], instruction: str) -> None:
    def typer(left: Any, right: Any) -> Any:
        kind = _widest(left, right)
        return kind if isinstance(kind, Vector) else None

    lower = _elementwise(lambda builder, a, b: getattr(builder, instruction)(a, b, flags=_FLAGS))
    for function in functions:
        type_callable(function)(lambda context: typer)
        for pair in ((Vector, Vector), (Vector, types.Number), (types.Number, Vector)):
            lower_builtin(function, *pair)(lower)


_define_operator((operator.add, operator.iadd), "fadd")
_define_operator((operator.sub, operator.isub), "fsub")
_define_operator((operator.mul, operator.imul), "fmul")
_define_operator((operator.truediv, operator.itruediv), "fdiv")


def _llvm_function(name: str) -> Any:
    def emit(builder: Any, value: Any) -> Any:
        kind = value.type
        is_vector = isinstance(kind, ir.VectorType)
        suffix = f"v{kind.count}{kind.element.intrinsic_name}" if is_vector else kind.intrinsic_name
        declared = ir.FunctionType(kind, [kind])
        function = cgutils.get_or_insert_function(builder.module, declared, f"llvm.{name}.{suffix}")
        return builder.call(function, [value])

    return intrinsic(lambda typer, x: (_widest(x)(x), _elementwise(emit)))


def _chooser(comparison: str) -> Any:
    def emit(builder: Any, a: Any, b: Any) -> Any:
        return builder.select(builder.fcmp_ordered(comparison, a, b), a, b)

    return intrinsic(lambda typer, a, b: (_widest(a, b)(a, b), _elementwise(emit)))


sqrt = _llvm_function("sqrt")
absolute = _llvm_function("fabs")
larger = _chooser(">")  # both give their second argument if either is NaN
smaller = _chooser("<")


def zeros(dtype: Any, width: int) -> Any:
    """A compiled function of no arguments that gives a vector of zeros."""
    kind = Vector(dtype, width)

    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return ir.Constant(context.get_value_type(kind), None)

    return intrinsic(lambda typer: (kind(), lower))


@_intrinsic
def line_of(typer: Any, array: Any) -> Any:
    """Zeros of the array's type, as many as fill a cache line: 8 of float64, or 16 of float32."""
    kind = Vector(array.dtype, 512 // array.dtype.bitwidth)

    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return ir.Constant(context.get_value_type(kind), None)

    return kind(array), lower


@_intrinsic
def rounder_for(typer: Any, like: Any) -> Any:
    """Adding this to a value rounds it to a whole number, whose parity is then its last bit."""
    rounder = 1.5 * 2.0 ** (23 if getattr(like, "dtype", like) == types.float32 else 52)
    return types.float64(like), lambda context, *_: context.get_constant(types.float64, rounder)


@_intrinsic
def width_of(typer: Any, like: Any) -> Any:
    width = like.width if isinstance(like, Vector) else 1
    return types.intp(like), lambda context, *_: context.get_constant(types.intp, width)


def _address(context: Any, builder: Any, kind: Any, array: Any, index: Any, pointee: Any) -> Any:
    data = context.make_array(kind)(context, builder, array).data
    return builder.bitcast(builder.gep(data, [index], inbounds=True), pointee.as_pointer())


@_intrinsic
def load(typer: Any, like: Any, array: Any, index: Any) -> Any:
    """The value that starts at array.flat[index]."""

    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        pointee = context.get_value_type(like)
        address = _address(context, builder, array, values[1], values[2], pointee)
        return builder.load(address, align=4)

    if array.dtype != getattr(like, "dtype", like):
        return None
    return like(like, array, types.intp), lower


@_intrinsic
def store(typer: Any, array: Any, index: Any, value: Any) -> Any:
    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        address = _address(context, builder, array, values[0], values[1], values[2].type)
        builder.store(values[2], address, align=min(4, array.dtype.bitwidth // 8))
        return context.get_dummy_value()

    if array.dtype != getattr(value, "dtype", value):
        return None
    return types.none(array, types.intp, value), lower


@_intrinsic
def lane(typer: Any, vector: Any, index: Any) -> Any:
    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.extract_element(*values) if isinstance(vector, Vector) else values[0]

    return getattr(vector, "dtype", vector)(vector, types.intp), lower


@_intrinsic
def largest_lane(typer: Any, vector: Any) -> Any:
    """Of a vector that holds no NaN. Halves are compared, so that few steps wait for each other."""

    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        rest = values[0]
        while (half := rest.type.count // 2) >= 1:
            low, high = (_shuffle(builder, rest, rest, [*range(at, at + half)]) for at in (0, half))
            rest = builder.select(builder.fcmp_ordered(">", low, high), low, high)
        return builder.extract_element(rest, ir.IntType(32)(0))

    return vector.dtype(vector), lower


@_intrinsic
def to_float32(typer: Any, vector: Any) -> Any:
    kind = Vector(types.float32, vector.width)

    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.fptrunc(values[0], context.get_value_type(kind))

    return kind(vector), lower


@_intrinsic
def negated_if_odd(typer: Any, value: Any, parity: Any) -> Any:
    """-value where the last bit of the float `parity` is set."""
    size = getattr(value, "dtype", value).bitwidth

    def emit(builder: Any, value: Any, parity: Any) -> Any:
        bits = ir.IntType(size)
        if isinstance(value.type, ir.VectorType):
            bits = ir.VectorType(bits, value.type.count)
        sign = builder.shl(builder.bitcast(parity, bits), ir.Constant(bits, size - 1))
        return builder.bitcast(builder.xor(builder.bitcast(value, bits), sign), value.type)

    return _widest(value, parity)(value, parity), _elementwise(emit)


@_intrinsic
def add_atomically(typer: Any, counters: Any, index: Any, amount: Any) -> Any:
    """Add to counters[index] as one step among threads, and return what it held before."""

    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        data = context.make_array(counters)(context, builder, values[0]).data
        return builder.atomic_rmw("add", builder.gep(data, [values[1]]), values[2], "acq_rel")

    return counters.dtype(counters, types.intp, counters.dtype), lower


def stack_floats(count: int) -> Any:
    """A compiled function of no arguments that gives an unset array on its caller's stack.

    If every index into it is a constant, LLVM keeps it in registers.
    """
    kind = types.Array(types.float64, 1, "C")

    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        space = cgutils.alloca_once(builder, ir.ArrayType(ir.DoubleType(), count))
        space.align = 64
        array = context.make_array(kind)(context, builder)
        data = builder.bitcast(space, ir.DoubleType().as_pointer())
        length, stride = (context.get_constant(types.intp, n) for n in (count, 8))
        context.populate_array(
            array, data=data, shape=[length], strides=[stride], itemsize=stride, meminfo=None
        )
        return array._getvalue()

    return intrinsic(lambda typer: (kind(), lower))
