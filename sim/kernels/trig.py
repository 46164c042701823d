"""Sine and cosine as polynomials, since a call to the maths library cannot run in lanes."""

import math

from sim.kernels.jit import inline
from sim.kernels.simd import Value, absolute, nearest_whole

# Chebyshev fits in z = r², for |r| ≤ π/2, of (sin r / r - 1) / z and (cos r - 1) / z.
# π is split so that its high part times a count of half turns is exact.
_SIN = (
    -0.16666666666666666,
    0.008333333333333316,
    -0.00019841269841254966,
    2.7557319219160833e-06,
    -2.505210761669045e-08,
    1.6058977292642743e-10,
    -7.643969663988074e-13,
    2.7314368769379893e-15,
)
_COS = (
    -0.5,
    0.04166666666666634,
    -0.0013888888888860694,
    2.4801587292441663e-05,
    -2.755731776674132e-07,
    2.08766308298722e-09,
    -1.1464688686901012e-11,
    4.6276610380051693e-14,
)
_PI_HIGH = 3.1415926534682512
_PI_LOW = 1.2154201013012384e-10


@inline
def _polynomial(c: tuple[float, ...], z: Value, z2: Value, z4: Value) -> Value:
    """Estrin's scheme: its products do not wait for each other, as Horner's would."""
    low = (c[0] + c[1] * z) + (c[2] + c[3] * z) * z2
    high = (c[4] + c[5] * z) + (c[6] + c[7] * z) * z2
    return low + high * z4


@inline
def sincos(angle: Value) -> tuple[Value, Value]:
    half_turns = nearest_whole(angle * (1 / math.pi))
    r = (angle - half_turns * _PI_HIGH) - half_turns * _PI_LOW
    sign = 1.0 - 2.0 * absolute(half_turns - 2.0 * nearest_whole(half_turns * 0.5))
    z = r * r
    z2 = z * z
    z4 = z2 * z2
    signed = r * sign
    return (
        signed + (signed * z) * _polynomial(_SIN, z, z2, z4),
        sign + (sign * z) * _polynomial(_COS, z, z2, z4),
    )
