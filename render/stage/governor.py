"""Trading the picture's quality for the frame rate on a slow machine or a large screen."""

import statistics

from render.play.session import Session
from render.scene.lighting import Lighting

_FRAMES = 20  # So many are judged together, so that one hiccup changes nothing.
_OVERLOADED = 0.88  # A frame that takes more of its period than this is too slow.
_IDLE = 0.33  # A frame that takes less has room for more quality.
_COARSEST_GLOW = 200  # px of light across the reach. With fewer, the silk is only a blur.
_FEWEST_GHOSTS = 8
_CHEAP_SWARM = 1000  # ghosts × links. Fewer would spoil the silk, and save very little time.
_COSTLY_GHOSTS = 0.25  # of a frame. If they take less, the screen is what is slow.
_LAGGING = 0.12  # s of wall time by which ghosts may trail their chain
_FIRST_WAIT = 20.0  # s of idle frames before a step back up. It doubles, so nothing flickers.


class Governor:
    """It lowers the light's resolution first, and then the number of ghosts."""

    def __init__(self, session: Session, lighting: Lighting, fixed_ghosts: bool = False) -> None:
        self._session = session
        self._lighting = lighting
        self._fixed_ghosts = fixed_ghosts
        self.reset()

    def reset(self) -> None:
        """Full quality again, for a new preset."""
        self._lighting.coarseness = 0
        self._session.ghost_share = 1.0
        self._loads: list[float] = []
        self._ghost_loads: list[float] = []
        self._idle_seconds = 0.0
        self._wait = _FIRST_WAIT
        self._lag = 0.0  # s, of the ghosts when the last frames were judged

    def update(self, load: float, seconds: float, ghost_load: float = 1.0) -> None:
        """Once a frame. The loads are shares of its period: all its work, and that on ghosts."""
        self._loads.append(load)
        self._ghost_loads.append(ghost_load)
        self._idle_seconds += seconds
        is_hopeless = len(self._loads) >= 5 and min(self._loads) > 2
        if len(self._loads) < _FRAMES and not is_hopeless:
            return
        usual = statistics.median(self._loads)
        are_ghosts_costly = statistics.median(self._ghost_loads) > _COSTLY_GHOSTS
        self._loads = []
        self._ghost_loads = []
        session, snapshot = self._session, self._session.snapshot
        falling_behind = snapshot.ghost_lag > max(_LAGGING * snapshot.pace, 0.9 * self._lag)
        self._lag = snapshot.ghost_lag
        if usual > _IDLE or falling_behind:
            self._idle_seconds = 0.0
        if usual > _OVERLOADED and self._lighting.radius >= 2 * _COARSEST_GLOW:
            self._lighting.coarseness += 1
        elif usual > _OVERLOADED or falling_behind:
            half = session.preset.ghosts.count * session.ghost_share / 2
            is_large = half * session.preset.link_count >= _CHEAP_SWARM
            helps = falling_behind or (is_large and are_ghosts_costly)
            if helps and half >= _FEWEST_GHOSTS and not self._fixed_ghosts:
                session.ghost_share /= 2
        elif self._idle_seconds > self._wait:
            self._step_up()

    def _step_up(self) -> None:
        self._idle_seconds = 0.0
        if self._session.ghost_share < 1:
            self._session.ghost_share *= 2
            self._wait *= 2
        elif self._lighting.coarseness:
            self._lighting.coarseness -= 1
            self._wait *= 2
