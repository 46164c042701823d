"""Sine, cosine and tanh from polynomials, since a call to the maths library cannot run in lanes."""

import math

from sim.native.jit import inline
from sim.native.simd import Value, larger, negated_if_odd, rounder_for, smaller, to_float32

# Chebyshev fits in z = r², for |r| ≤ π/2, of (sin r / r - 1) / z and (cos r - 1) / z.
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
_SHORT_SIN = (
    -0.1666666666665845,
    0.008333333330938938,
    -0.0001984126870877614,
    2.755712315214731e-06,
    -2.503674425179206e-08,
    1.5502500001983338e-10,
)
_SHORT_COS = (
    -0.4999999999987741,
    0.04166666663089763,
    -0.001388888719647183,
    2.4801294203952746e-05,
    -2.753434300351764e-07,
    2.0043836949344034e-09,
)
# The same in z = x², for |x| ≤ 1/2, of sin πx / x and (cos πx - 1) / z.
_ROUGH_SIN = (3.14159264, -5.16771008, 2.55007739, -0.598290411, 0.0776559122)
_ROUGH_COS = (-4.9348022, 4.05871141, -1.33523996, 0.235074368, -0.0246271115)
# π is split so that its high part times a count of half turns is exact.
_PI_HIGH = 3.1415926534682512
_PI_LOW = 1.2154201013012384e-10


@inline
def _polynomial(c: tuple[float, ...], z: Value, z2: Value, z4: Value) -> Value:
    """Estrin's scheme: its products do not wait for each other, as Horner's would."""
    low = (c[0] + c[1] * z) + (c[2] + c[3] * z) * z2
    high = (c[4] + c[5] * z) + (c[6] + c[7] * z) * z2
    return low + high * z4


@inline
def _short_polynomial(c: tuple[float, ...], z: Value, z2: Value) -> Value:
    return (c[0] + c[1] * z) + ((c[2] + c[3] * z) + (c[4] + c[5] * z) * z2) * z2


@inline
def nearest_whole(x: Value) -> Value:
    return (x + rounder_for(x)) - rounder_for(x)


@inline
def _reduced(angle: Value) -> tuple[Value, Value]:
    """The angle less its nearest count of half turns, and a float that is odd if that count is."""
    parity = angle * (1 / math.pi) + rounder_for(angle)
    half_turns = parity - rounder_for(angle)
    return (angle - half_turns * _PI_HIGH) - half_turns * _PI_LOW, parity


@inline
def sincos(angle: Value) -> tuple[Value, Value]:
    """Within 1e-15."""
    r, parity = _reduced(angle)
    z = r * r
    z2 = z * z
    z4 = z2 * z2
    return (
        negated_if_odd(r + (r * z) * _polynomial(_SIN, z, z2, z4), parity),
        negated_if_odd(1.0 + z * _polynomial(_COS, z, z2, z4), parity),
    )


@inline
def quick_sincos(angle: Value) -> tuple[Value, Value]:
    """Within 1e-11, or within 1e-6 for float32 angles of up to two turns."""
    r, parity = _reduced(angle)
    z = r * r
    z2 = z * z
    return (
        negated_if_odd(r + (r * z) * _short_polynomial(_SHORT_SIN, z, z2), parity),
        negated_if_odd(1.0 + z * _short_polynomial(_SHORT_COS, z, z2), parity),
    )


@inline
def rough_half_sincos(angle: Value) -> tuple[Value, Value]:
    """Of half the angle, both up to one sign, in float32 lanes. Within 3e-7."""
    turns = angle * (1 / math.tau)
    x = to_float32(turns - nearest_whole(turns))
    z, s, c = x * x, _ROUGH_SIN, _ROUGH_COS
    return (
        x * (s[0] + z * (s[1] + z * (s[2] + z * (s[3] + z * s[4])))),
        1.0 + z * (c[0] + z * (c[1] + z * (c[2] + z * (c[3] + z * c[4])))),
    )


@inline
def tanh(x: Value) -> Value:
    """Within 1e-15: Lambert's continued fraction for x/8, whose argument is then doubled thrice."""
    y = 0.125 * smaller(larger(x, -20.0), 20.0)
    z = y * y
    above = y * (135135.0 + z * (17325.0 + z * (378.0 + z)))
    below = 135135.0 + z * (62370.0 + z * (3150.0 + z * 28.0))
    for _ in range(3):
        above, below = 2.0 * (above * below), above * above + below * below
    return above / below
