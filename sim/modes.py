"""The normal modes of small swings about hanging, under gravity alone.

They solve M·θ'' + g·C·θ = 0, where C is the diagonal of carried moments. Forming M would square
the condition number, and lose the modes of light links, so only its root R (M = RᵀR) is used.
"""

import math
import reprlib
from typing import NamedTuple

import numpy as np

from sim.chain import Chain, Floats, Link
from sim.errors import SimulationError

_NOISE = 1e-12  # of a shape's largest entry; anything smaller is rounding, and has no sign


class Modes(NamedTuple):
    frequencies: Floats  # (N,) Hz, slowest first
    shapes: Floats  # (N, N): row k is mode k's angles; largest size 1, first non-zero positive


def normal_modes(chain: Chain) -> Modes:
    """Without gravity the frequencies are 0, and the shapes those of any weak gravity."""
    if not isinstance(chain, Chain):
        raise TypeError(f"chain must be a Chain, such as preset.chain(), not {reprlib.repr(chain)}")
    _require_stable(chain)
    with np.errstate(all="ignore"):
        try:
            inverse_root = np.linalg.inv(np.linalg.qr(_momentum_rows(chain), mode="r"))
            stiffness_root = np.sqrt(np.abs(chain.carried_moments))[:, None] * inverse_root
            if not np.isfinite(stiffness_root).all():
                raise _out_of_range()
            _, rates, directions = np.linalg.svd(stiffness_root)
        except np.linalg.LinAlgError as error:
            raise _out_of_range() from error
        frequencies = rates[::-1] * (math.sqrt(abs(chain.gravity)) / math.tau)
        shapes = _normalised(directions[::-1] @ inverse_root.T)
    frequencies[: np.count_nonzero(chain.carried_moments == 0)] = 0.0  # links in balance
    if not (np.isfinite(frequencies).all() and np.isfinite(shapes).all()):
        raise _out_of_range()
    return Modes(frequencies, shapes)


def _require_stable(chain: Chain) -> None:
    toppling = np.flatnonzero(np.sign(chain.gravity) * np.sign(chain.carried_moments) < 0)
    if len(toppling):
        cause = (
            "gravity is negative, so it points up"
            if chain.gravity < 0
            else f"the weight on link {toppling[0] + 1} lies above its hinge; check its rod_center"
        )
        raise SimulationError(f"hanging is unstable, so the chain has no normal modes: {cause}")


def _out_of_range() -> SimulationError:
    return SimulationError(
        "the modes cannot be computed: the lengths, masses or gravity are too large or too small"
    )


def _momentum_rows(chain: Chain) -> Floats:
    """B, such that the hanging chain's kinetic energy is |B·ω|²/2.

    Each link has a row for the speed of its centre of mass, and one for its turning about that.
    """
    centers = [link.moment / link.mass if link.mass else 0.0 for link in chain.links]
    arms = np.tril(np.tile(chain.lengths, (len(chain), 1)), -1) + np.diag(centers)
    turning = np.sqrt([_central_inertia(link) for link in chain.links])
    return np.vstack([np.sqrt(chain.masses)[:, None] * arms, np.diag(turning)[turning > 0]])


def _central_inertia(link: Link) -> float:
    """In kg·m², as a sum: inertia - moment²/mass would cancel for a heavy bob on a light rod."""
    reduced_mass = link.bob_mass * (link.rod_mass / link.mass) if link.mass else 0.0
    apart = link.length - link.center
    return link.own_inertia + reduced_mass * apart * apart


def _normalised(shapes: Floats) -> Floats:
    shapes = shapes / np.abs(shapes).max(axis=1, keepdims=True)
    moving = ~(np.abs(shapes) < _NOISE)
    first = shapes[np.arange(len(shapes)), moving.argmax(axis=1)]
    return np.where(moving, shapes * np.sign(first)[:, None], 0.0)
