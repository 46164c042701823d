"""The robot's plan for one chain on one rail, found in the background if need be."""

import threading
import weakref
from concurrent.futures import Future

from presets.files import plan_folder
from sim.chain import Chain
from sim.errors import SimulationError
from sim.pivot import Rail
from sim.robot import Plan, find_plan, known_plan

_PATIENCE = 0.3  # s before the search starts, since a slider makes a new chain in every frame


class Planner:
    """A search in the background stops when its planner is dropped."""

    def __init__(self, chain: Chain, rail: Rail, in_background: bool) -> None:
        self.chain, self.rail = chain, rail
        self._result: Future[Plan | None] = Future()
        stop = threading.Event()
        if plan := known_plan(chain, rail, plan_folder()):
            self._result.set_result(plan)
        elif in_background:
            weakref.finalize(self, stop.set)
            arguments = chain, rail, stop, self._result, _PATIENCE
            threading.Thread(target=_search, args=arguments, daemon=True).start()
        else:
            _search(chain, rail, stop, self._result, 0.0)

    @property
    def is_thinking(self) -> bool:
        return not self._result.done()

    @property
    def plan(self) -> Plan | None:
        """None while it thinks, and if it found none."""
        return None if self.is_thinking else self._result.result()


def _search(
    chain: Chain, rail: Rail, stop: threading.Event, result: Future[Plan | None], wait: float
) -> None:
    try:
        stop.wait(wait)
        result.set_result(find_plan(chain, rail, cache=plan_folder(), stop=stop))
    except SimulationError:
        result.set_result(None)
    except Exception as bug:  # raised again in the frame, where it is seen
        result.set_exception(bug)
