"""Small jobs that between them call every kernel, and so load or compile it.

They draw no text, so any thread may do them. `python -m` does those that it is given, and so fills
the cache from another process.
"""

import os
import sys
from collections.abc import Callable

import numpy as np

from render.draw.canvas import Canvas
from render.draw.surfaces import new_surface
from render.draw.theme import THEMES
from render.kernels.silk import choose_lines
from render.scene.camera import Camera
from render.scene.glow import Glow
from render.scene.layer import Curve, Streaks
from sim import measures
from sim.chain import Chain, Link
from sim.flip_map import FlipTimer
from sim.ghosts import Ghosts
from sim.group import SimulationGroup
from sim.robot import planner
from sim.simulation import Simulation

GENTLY = "--gently"  # leaves the processor to a window that is already playing

_TRIPLE = Chain((Link(1.0, 1.0),) * 3)
_BRANCHED = Chain((*_TRIPLE.links[:2], Link(1.0, 1.0, parent=0)))


def _chain() -> None:
    simulation = Simulation(_TRIPLE, [1.0] * 3)
    SimulationGroup([simulation]).segments(simulation.sample(0.01).theta[None])


def _light() -> None:
    canvas = Canvas(new_surface((64, 64)))
    theme = THEMES["night"]
    camera = Camera((32.0, 32.0), 30.0, 1.0, (32.0, 32.0, 32.0, 32.0), 30.0, 30.0, 1.0)
    paths = np.zeros((2, 2, 2), dtype=np.float32)
    colours = theme.light(np.ones((2, 3)))
    streaks = Streaks.of_all(paths, np.ones(2, dtype=np.float32), colours)
    lines = np.zeros(2, np.int32), np.zeros(2, np.float32), np.zeros(2, np.float32)
    choose_lines(paths[0], (0, 1, 2), 1.0, 1.0, 1.0, (0, 1.0), lines)
    glow = Glow(camera, canvas.rect, theme, shrink=2)
    with glow.lasting.streaking([streaks]):
        glow.fresh.dots(paths[0], lines, colours, 1.0)
    glow.fresh.trace([Curve.plain(np.zeros((2, 2)), colours[0], 1.0)])
    glow.fresh.marks[0, 0] = 1
    glow.lasting.take_from(glow.fresh)
    glow.develop(canvas, 0.0)
    corners = [(0, 0), (0, 9), (9, 0)]
    canvas.line(corners, 1.0, theme.text)
    canvas.discs(corners, 1.0, theme.text)
    canvas.polygon(corners, theme.text)


def _pairs() -> None:
    """Ghosts of two links under gravity alone, with no brake, need only these small kernels."""
    for is_float32 in (False, True):
        ghosts = Ghosts(Chain(_TRIPLE.links[:2]), np.ones((1, 2)), allows_float32=is_float32)
        ghosts.work()
        ghosts.states()


def _ghosts(chain: Chain) -> None:
    ghosts = Ghosts(chain, np.ones((1, 3)))
    ghosts.work()
    ghosts.states()


def _mechanism() -> None:
    simulation = Simulation(_BRANCHED, [1.0] * 3)
    SimulationGroup([simulation]).segments(simulation.sample(0.01).theta[None])


# One process compiles one kernel at a time, so these are what the cores share.
JOBS: dict[str, Callable[[], object]] = {
    "chain": _chain,
    "ghosts": lambda: _ghosts(_TRIPLE),
    "light": _light,
    "pairs": _pairs,
    "map": lambda: FlipTimer(_TRIPLE, 0.0).work(),
    "robot": planner.warm_up,
    "mechanism": _mechanism,
    "mechanism ghosts": lambda: _ghosts(_BRANCHED),
    "mechanism map": lambda: FlipTimer(_BRANCHED, 0.0).work(),
    "sweep": lambda: measures.warm_up(_TRIPLE),
    "mechanism sweep": lambda: measures.warm_up(_BRANCHED),
}


def warm_up() -> None:
    for job in JOBS.values():
        job()


if __name__ == "__main__":
    if GENTLY in sys.argv and hasattr(os, "nice"):
        os.nice(19)
    for name in sys.argv[1:]:
        if name != GENTLY:
            JOBS[name]()
