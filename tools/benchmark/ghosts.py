"""Steps of ghosts on one core, against MuJoCo's steps of the same chain."""

from collections.abc import Callable
from functools import partial
from importlib.metadata import version

import numpy as np

from presets.library import load_preset
from sim.chain import Chain, Floats
from sim.ghosts import Ghosts
from tools.benchmark.measure import best_times, require_agreement
from tools.benchmark.mujoco_chain import MujocoChain

_COUNT = 2048
_DURATION = 1.0  # s
_PEER_STEPS = 4000
_AGREEMENT = 1e-4  # rad


def double_fan(count: int) -> tuple[Chain, Floats]:
    """The double pendulum of the `double` preset, and first angles spread over 5°."""
    simulation = load_preset("double").simulation()
    theta = np.tile(simulation.sample(0).theta, (count, 1))
    theta[:, 0] += np.radians(np.linspace(-2.5, 2.5, count))
    return simulation.chain, theta


def run() -> None:
    print(f"Ghost steps on one core, against MuJoCo {version('mujoco')}")
    chain, theta = double_fan(_COUNT)
    peer = MujocoChain(chain, _DURATION / _PEER_STEPS)
    ghosts = Ghosts(chain, theta, threads=1)
    ghosts.advance(_DURATION)
    ends = np.array([peer.released(start, _PEER_STEPS)() for start in theta[::200]])
    apart = require_agreement("angles", ghosts.states()[0][::200], ends, _AGREEMENT)

    def released() -> Callable[[], object]:
        return partial(Ghosts(chain, theta, threads=1).advance, _DURATION)

    ours, theirs = best_times(released, partial(peer.released, theta[0], _PEER_STEPS), repeats=25)
    ours, theirs = ours / ghosts.steps, theirs / _PEER_STEPS
    print(
        f"  2 links: {ours * 1e9:.1f} ns against {theirs * 1e9:.0f} ns, {theirs / ours:.0f}×; "
        f"{apart:.0e} rad apart"
    )
