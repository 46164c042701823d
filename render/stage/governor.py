"""Trading the picture's quality for the frame rate on a slow machine or a large screen."""

import statistics

from render.scene.scene import Scene

_FRAMES = 20  # judged together, so that one hiccup changes nothing
_OVERLOADED, _IDLE = 0.88, 0.33  # shares of the frame period
_COARSEST_GLOW = 200  # px of light across the reach; the silk is mush below that
_FEWEST_GHOSTS = 8
_CHEAP_SWARM = 1000  # ghosts × links; fewer would spoil the silk, and save no time worth having
_LAGGING = 0.12  # s of wall time
_FIRST_PATIENCE = 20.0  # s of ease before stepping back up; it doubles each time, so never flickers


class Governor:
    """Steps down the glow's resolution, then the number of ghosts, unless that is `fixed`."""

    def __init__(self, scene: Scene, fixed_ghosts: bool = False) -> None:
        self._scene, self._fixed = scene, fixed_ghosts
        self.reset()

    def reset(self) -> None:
        """Full quality again, for a new preset."""
        self._scene.coarseness, self._scene.session.ghost_share = 0, 1.0
        self._loads: list[float] = []
        self._ease, self._patience, self._lag = 0.0, _FIRST_PATIENCE, 0.0

    def update(self, load: float, seconds: float) -> None:
        """Once a frame, with the last frame's work as a share of its period."""
        self._loads.append(load)
        self._ease += seconds
        if len(self._loads) < _FRAMES and not (len(self._loads) >= 5 and min(self._loads) > 2):
            return
        usual, self._loads = statistics.median(self._loads), []
        scene, session = self._scene, self._scene.session
        lag, self._lag = self._lag, session.ghost_lag
        falling_behind = self._lag > max(_LAGGING * session.pace, 0.9 * lag)
        if usual > _IDLE or falling_behind:
            self._ease = 0.0
        if usual > _OVERLOADED and scene.glow_radius >= 2 * _COARSEST_GLOW:
            scene.coarseness += 1
        elif usual > _OVERLOADED or falling_behind:
            half = session.preset.ghosts.count * session.ghost_share / 2
            helps = falling_behind or half * session.preset.link_count >= _CHEAP_SWARM
            if helps and half >= _FEWEST_GHOSTS and not self._fixed:
                session.ghost_share /= 2
        elif self._ease > self._patience:
            self._step_up()

    def _step_up(self) -> None:
        scene, session = self._scene, self._scene.session
        self._ease = 0.0
        if session.ghost_share < 1 or scene.coarseness:
            self._patience *= 2
        if session.ghost_share < 1:
            session.ghost_share *= 2
        else:
            scene.coarseness = max(0, scene.coarseness - 1)
