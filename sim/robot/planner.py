"""Finding a plan: numbered attempts, of which the first that works in simulation is taken.

A plan must work from rest and from two disturbed starts. The attempts share the cores, but the
success with the lowest number wins, so neither the threads nor the load change the result.
"""

import math
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np

from sim.chain import Chain, Link
from sim.errors import SimulationError
from sim.native.workers import THREADS
from sim.pivot import Rail
from sim.robot import regulators, store
from sim.robot.attempt import Attempt
from sim.robot.pilot import STILL_ANGLE, STILL_TURNING, Robot, RobotPhase
from sim.robot.plan import Plan
from sim.robot.rig import MOST_LINKS, TICK, Rig
from sim.simulation import Simulation

_MOST_ATTEMPTS = 32
_MOST_WORK = 14_000  # of all attempts together. A limit in seconds would not be repeatable.
_QUICKEST, _SLOWEST = 0.05, 60.0  # s for a whole swing
_TRIAL_TIME = 12.0  # of the rig's time, for which the chain must then stay up
_LONG_TRIAL_TIME = 60.0  # with forces that never let it come to rest
_NO_PLAN = "the robot found no plan: "


class _Stopped(SimulationError):
    """Planning was cancelled. That is no fault of the chain, so it is not cached."""


def known_plan(chain: Chain, rail: Rail, cache: Path | None = None) -> Plan | None:
    """The plan that was found before, in this process or in the folder `cache`. It never plans."""
    known = store.recall(chain, rail, cache)
    return known if isinstance(known, Plan) else None


def find_plan(
    chain: Chain, rail: Rail, *, cache: Path | None = None, stop: threading.Event | None = None
) -> Plan:
    """A swing-up that has worked in simulation. The same chain and rail always give the same one.

    Raises SimulationError with the cause if there is none, or once `stop` is set.
    """
    known = store.recall(chain, rail, cache)
    if known is None:
        try:
            known = _search(chain, rail, stop or threading.Event())
        except _Stopped:
            raise
        except SimulationError as error:
            known = _NO_PLAN + str(error)
    store.keep(chain, rail, known, cache)
    if isinstance(known, str):
        raise SimulationError(known)
    return known


def warm_up() -> None:
    """Load or compile the planner's kernels. Compiling holds the GIL, unlike planning."""
    looks = iter([True, False])
    Attempt(Rig(Chain((Link(1.0, 1.0),)), Rail(1.0, 3.0, 20.0)), 0).run(lambda: next(looks))


def _search(chain: Chain, rail: Rail, stop: threading.Event) -> Plan:
    rig = _checked_rig(chain, rail)
    attempts: list[Attempt] = []
    while len(attempts) < _MOST_ATTEMPTS and sum(each.work for each in attempts) < _MOST_WORK:
        attempts.append(Attempt(rig, len(attempts)))
    is_over = threading.Event()
    reached_top = threading.Event()

    def is_wanted() -> bool:
        return not (stop.is_set() or is_over.is_set())

    @np.errstate(all="ignore")  # A path that overflows fails in the simulation.
    def proven(attempt: Attempt) -> Plan | None:
        if (plan := attempt.run(is_wanted)) is None:
            return None
        reached_top.set()
        return plan if _works_in_simulation(chain, rail, rig, plan, is_wanted) else None

    # Frames wait for the pool of `sim.native.workers`, so planning uses a pool of its own.
    with ThreadPoolExecutor(THREADS, thread_name_prefix="planner") as pool:
        try:
            plan = next(filter(None, pool.map(proven, attempts)), None)
        finally:
            is_over.set()
    if stop.is_set():  # Discard any plan, since an earlier attempt may have been cut short.
        raise _Stopped("the robot's planning was stopped")
    if plan:
        return plan
    if reached_top.is_set():
        raise SimulationError(
            "the cart can swing this chain up, but cannot keep it there. "
            "Try less dry friction or drive, links that are more alike, or a better rail"
        )
    raise SimulationError(
        "the cart cannot swing this chain up within the rail's limits. "
        "Try more travel, speed or acceleration, or less friction and drag"
    )


def _checked_rig(chain: Chain, rail: Rail) -> Rig:
    if len(chain) > MOST_LINKS:
        raise SimulationError(f"it handles 1 to {MOST_LINKS} links, not {len(chain)}")
    if chain.gravity == 0:
        raise SimulationError("without gravity, nothing hangs and nothing is upright")
    rig = Rig(chain, rail)
    if not _QUICKEST <= (period := math.tau * rig.time) <= _SLOWEST:
        raise SimulationError(
            f"a swing of this chain takes {period:.3g} s, "
            f"and it handles {_QUICKEST:g} to {_SLOWEST:g} s"
        )
    if regulators.about_upright(rig) is None:
        raise SimulationError("no motion of the cart can balance this chain")
    return rig


def _works_in_simulation(
    chain: Chain, rail: Rail, rig: Rig, plan: Plan, is_wanted: Callable[[], bool]
) -> bool:
    """Try the plan from rest, and from two nearly still states that calming might leave."""
    zigzag = (-1.0) ** np.arange(rig.links)
    proof = _LONG_TRIAL_TIME if chain.is_driven or rig.dry_friction.any() else _TRIAL_TIME
    for off in 0.0, 0.7, -0.7:
        robot = Robot(chain, rail, plan)
        theta = rig.hanging + off * STILL_ANGLE
        omega = off * zigzag * STILL_TURNING / rig.time
        simulation = Simulation(chain, theta, omega, tolerance=1e-8, rail=rail, pilot=robot)
        end = plan.duration + rig.time * (_TRIAL_TIME / 3 if off else proof)
        time = 0.0
        while time < end:
            time += max(rig.time / 2, 2 * TICK)
            simulation.advance(time)
            expected = RobotPhase.BALANCING if time > plan.duration + 2 * TICK else robot.phase
            if robot.phase is RobotPhase.CALMING or robot.phase is not expected or not is_wanted():
                return False
    return True
