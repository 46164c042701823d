"""The robot's plan for one chain on one rail, found in the background if need be."""

import threading
import weakref
from contextlib import suppress
from dataclasses import dataclass

from presets.files import plan_folder
from render.play.readiness import is_ready
from sim.chain import Chain
from sim.errors import SimulationError
from sim.pivot import Rail
from sim.robot import Plan, find_plan, known_plan

_PATIENCE = 0.3  # s before the search starts, since a slider makes a new chain in every frame


@dataclass
class Search:
    chain: Chain
    rail: Rail
    plan: Plan | None
    is_over: bool

    def run(self, stop: threading.Event, wait: float) -> None:
        try:
            with suppress(SimulationError):  # the stage says that there is no plan
                while not (stop.wait(wait) or is_ready("robot")):
                    wait = _PATIENCE
                self.plan = find_plan(self.chain, self.rail, cache=plan_folder(), stop=stop)
        finally:
            self.is_over = True


class Planner:
    """A search in the background stops when its planner is dropped."""

    def __init__(self, chain: Chain, rail: Rail, in_background: bool) -> None:
        plan, stop = known_plan(chain, rail, plan_folder()), threading.Event()
        self.search = Search(chain, rail, plan, is_over=plan is not None)
        if plan is None and in_background:
            weakref.finalize(self, stop.set)
            threading.Thread(target=self.search.run, args=(stop, _PATIENCE), daemon=True).start()
        elif plan is None:
            self.search.run(stop, 0.0)
