"""The Taylor series of two links under gravity alone.

With c and s the cosine and sine of θ₁ − θ₂, and each link's momentum divided by its inertia,

    (ω₁ + b₁·c·ω₂)′ = −b₁·s·ω₁·ω₂ − g₁·f₁        (ω₂ + b₂·c·ω₁)′ = b₂·s·ω₁·ω₂ − g₂·f₂

where f is gravity's component across a link. In this form each order takes nine products of series,
and all orders share one division.
"""

from sim.kernels.unrolled import unrolled
from sim.native.simd import Value

DEGREE = 9  # of the angles' polynomials

Series = list[Value]  # coefficients, from the constant up


def _product(a: Series, b: Series) -> Value:
    """The highest known coefficient of a·b. The newest terms come last, so the rest never wait."""
    k = len(a) - 1
    first, *others = sorted(range(k + 1), key=lambda j: max(j, k - j))
    return sum((a[j] * b[k - j] for j in others), a[first] * b[k - first])


@unrolled(results=2 * (DEGREE - 1))
def higher_terms(
    omega1: Value,
    omega2: Value,
    sin: Value,
    cos: Value,
    across: Value,
    along: Value,
    b1: Value,
    b2: Value,
    g1: Value,
    g2: Value,
) -> Series:
    """Both angles' coefficients of t², then of t³, and so on.

    `across` and `along` are gravity's components at the first link.
    """
    w1, w2, s, c, f, e = [omega1], [omega2], [sin], [cos], [across], [along]
    slip, both, terms = [omega1 - omega2], [], []
    coupling = b1 * b2
    inverse = 1 / ((1 - coupling) + coupling * (sin * sin))
    from_second, from_first = b1 * cos * inverse, b2 * cos * inverse
    sin_rate = cos * slip[0]
    for k in range(1, DEGREE):
        both.append(_product(w1, w2))
        exchange = _product(s, both)
        weight1, weight2 = g1 * f[-1], g2 * (_product(f, c) - _product(e, s))
        cos_fall, f_rate, e_fall = _product(s, slip), _product(e, w1), _product(f, w1)
        s.append(sin_rate * (1 / k))
        c.append(cos_fall * (-1 / k))
        f.append(f_rate * (1 / k))
        e.append(e_fall * (-1 / k))

        # Of c·ω, all but the term with the new ω, for which the two equations are then solved.
        known1, known2 = _product(c[1:], w1), _product(c[1:], w2)
        free1 = weight1 * (-1 / k) - b1 * (known2 + exchange * (1 / k))
        free2 = weight2 * (-1 / k) - b2 * (known1 - exchange * (1 / k))
        w1.append(free1 * inverse - free2 * from_second)
        w2.append(free2 * inverse - free1 * from_first)
        slip.append(w1[k] - w2[k])
        sin_rate = (known1 - known2) + cos * slip[k]
        terms += [w1[k] * (1 / (k + 1)), w2[k] * (1 / (k + 1))]
    return terms
