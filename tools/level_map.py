"""Which releases win a level of targets, and how often a random throw does.

Run `python -m tools.level_map [LEVEL ...]` in a checkout, with names or paths; the default is every
built-in level. In a map, # wins. Across it runs the angle at which the chain is let go, at rest.
Down it runs the sag: by how much each link points higher than the one before, as when a hand holds
the tip short of the full reach.
"""

import argparse
import math
import sys

import numpy as np
from numpy.typing import NDArray

from presets.errors import PresetError
from presets.library import builtin_names, load_preset
from presets.schema import Preset
from render.play.games.targets import RUN_OUT, RUN_UP
from sim.chain import Chain, Floats
from sim.ghosts import Ghosts
from sim.simulation import TICK

ANGLES = np.arange(-178, 180, 4)  # °
SAGS = np.arange(0, 61, 10)  # °
THROWS = 2000
HARDEST = 3.0  # a random throw has up to so many times the energy of the chain upside down


def energies(chain: Chain, theta: Floats, omega: Floats) -> Floats:
    """(count,) J above hanging."""
    moments, lengths = chain.carried_moments, chain.lengths
    order = np.arange(len(chain))
    inertia = lengths[np.minimum.outer(order, order)] * moments[np.maximum.outer(order, order)]
    inertia[order, order] += [k.inertia - k.moment * k.length for k in chain.links]
    coupling = inertia * np.cos(theta[:, :, None] - theta[:, None, :])
    kinetic = np.einsum("ni,nij,nj->n", omega, coupling, omega) / 2
    return np.asarray(kinetic + chain.gravity * (1 - np.cos(theta)) @ moments)


def wins(level: Preset, theta: Floats, omega: Floats) -> NDArray[np.bool_]:
    """For each start, (count, links) in rad and rad/s, by the rules of the game."""
    rules, chain = level.challenge, level.chain()
    assert rules is not None
    centres = np.array([complex(*ring.at) for ring in rules.rings])[:, None]
    radii = np.array([ring.radius_for(chain.reach) for ring in rules.rings])[:, None]
    avoids = np.array([ring.avoid for ring in rules.rings])
    is_alive = energies(chain, theta, omega) <= (rules.energy or math.inf)
    is_armed, is_collected = np.zeros((2, len(radii), len(theta)), dtype=np.bool_)
    ghosts, tip = Ghosts(chain, theta, omega), chain.joints(theta)[:, -1] @ (1, 1j)
    last, run_out = math.ceil(rules.duration / TICK - 1e-6), round(RUN_OUT / TICK) * avoids.any()
    with_all = np.zeros(len(theta))  # ticks since the last ring was collected
    for tick in range(1, last + run_out + 1):
        is_armed |= abs(centres - tip) > radii + RUN_UP * chain.reach
        ghosts.advance(tick * TICK)
        start, tip = tip, chain.joints(ghosts.states()[0])[:, -1] @ (1, 1j)
        along = tip - start
        shares = ((centres - start) * along.conj()).real / np.maximum(abs(along) ** 2, 1e-300)
        touched = abs(centres - start - shares.clip(0, 1) * along) <= radii
        is_alive &= ~touched[avoids].any(axis=0)
        is_collected |= touched & is_armed & (tick <= last)
        with_all += is_collected[~avoids].all(axis=0) & is_alive
    return with_all > run_out


def poses(links: int, angles: Floats, sags: Floats) -> Floats:
    """(sags × angles, links) rad, from degrees."""
    bends = np.multiply.outer(np.outer(sags, np.sign(angles)), np.arange(links) - (links - 1) / 2)
    return np.asarray(np.radians(angles[:, None] + bends).reshape(-1, links))


def random_throws(chain: Chain, count: int) -> tuple[Floats, Floats]:
    """Seeded: any angles, with any speeds that add from none to the hardest throw's energy."""
    chance = np.random.default_rng(0)
    theta = chance.uniform(-math.pi, math.pi, (count, len(chain)))
    omega = chance.normal(size=theta.shape)
    kinetic = energies(chain, theta, omega) - energies(chain, theta, 0 * omega)
    upside_down = 2 * abs(chain.gravity) * chain.carried_moments.sum() or chain.energy_scale
    wanted = chance.uniform(0, HARDEST * upside_down, count)
    return theta, omega * np.sqrt(wanted / kinetic)[:, None]


def report(name: str, level: Preset) -> str:
    links = len(level.chain())
    sags = SAGS[: 1 if links == 1 else None]
    theta = poses(links, ANGLES.astype(np.float64), sags.astype(np.float64))
    won = wins(level, theta, 0 * theta).reshape(len(sags), -1)
    lucky = wins(level, *random_throws(level.chain(), THROWS)).mean()
    rows = [
        f"{sag:3}° {''.join('#' if each else '·' for each in row)}"
        for sag, row in zip(sags, won, strict=True)
    ]
    scale = "".join(f"{f'|{angle}°':15}" for angle in range(-180, 180, 60))
    title = f"{name}: {won.mean():.1%} of these releases win, and {lucky:.1%} of random throws"
    return "\n".join([title, f"     {scale}".rstrip(), *rows, ""])


def _has_rings(level: Preset) -> bool:
    return level.challenge is not None and level.challenge.kind == "targets"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", metavar="LEVEL")
    names = parser.parse_args().levels
    for name in names or [name for name in builtin_names() if _has_rings(load_preset(name))]:
        try:
            level = load_preset(name)
        except PresetError as error:
            sys.exit(str(error))
        if not _has_rings(level):
            sys.exit(f"{name}: a challenge of the kind targets is needed")
        print(report(name, level))


if __name__ == "__main__":
    main()
