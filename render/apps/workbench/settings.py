"""The numbers that the editor offers: where each lies in a preset, and how its slider runs."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, reduce
from typing import Any, TypeVar

from presets.links import LinkSpec
from presets.reading import quantities as kinds
from presets.reading.fields import Model
from presets.reading.quantities import Kind
from presets.schema import Preset

AnyModel = TypeVar("AnyModel", bound=Model)

_ZERO_ZONE = 0.04  # of a logarithmic slider, at its left end


@dataclass(frozen=True)
class Setting:
    """The slider is linear when `low` is negative and else logarithmic. Typing may go beyond it."""

    label: str
    path: str  # keys from a preset or a link, joined by dots
    kind: Kind
    low: float
    high: float
    has_zero: bool = True

    def read(self, model: Model) -> float:
        value: Any = reduce(getattr, self.path.split("."), model)
        return float(value)

    def written(self, model: AnyModel, value: float | str) -> AnyModel:
        """A copy with this value, or with typed text. Raises PresetError."""
        key, _, inner = self.path.partition(".")
        return model.changed(
            **{key: dict(getattr(model, key)) | {inner: value} if inner else value}
        )

    def share_of(self, value: float) -> float:
        if self.low < 0:
            return (value - self.low) / (self.high - self.low)
        if value <= 0:
            return 0.0
        share = math.log(value / self.low) / math.log(self.high / self.low)
        return max(0.0, _ZERO_ZONE + (1 - _ZERO_ZONE) * share if self.has_zero else share)

    def value_at(self, share: float) -> float:
        """A round number."""
        if self.low < 0:
            notch = (self.high - self.low) / 72
            return self.low + notch * round(72 * share)
        if self.has_zero:
            if share < _ZERO_ZONE / 2:
                return 0.0
            share = max(0.0, share - _ZERO_ZONE) / (1 - _ZERO_ZONE)
        return float(f"{self.low * (self.high / self.low) ** share:.2g}")

    def nudged(self, value: float, step: int) -> float:
        """The next value of the slider, up or down; `value` itself at either end."""
        start = min(1.0, max(0.0, self.share_of(value)))
        shares = (min(1.0, max(0.0, start + step * n / 72)) for n in range(1, 73))
        return next((v for v in map(self.value_at, shares) if (v - value) * step > 0), value)


LENGTH = Setting("Length", "length", kinds.LENGTH, 0.02, 5, has_zero=False)
START_ANGLE = Setting("Start angle", "angle", kinds.ANGLE, -180, 180)
LINK_SETTINGS = (
    LENGTH,
    Setting("Bob mass", "bob_mass", kinds.MASS, 0.01, 20),
    Setting("Rod mass", "rod_mass", kinds.MASS, 0.01, 20),
    START_ANGLE,
    Setting("Friction", "friction", kinds.FRICTION, 1e-4, 2),
    Setting("Bob drag, v", "bob_drag.linear", kinds.LINEAR_DRAG, 1e-3, 5),
    Setting("Bob drag, v²", "bob_drag.quadratic", kinds.QUADRATIC_DRAG, 1e-3, 5),
    Setting("Rod drag, v", "rod_drag.linear", kinds.LINEAR_DRAG, 1e-3, 5),
    Setting("Rod drag, v²", "rod_drag.quadratic", kinds.QUADRATIC_DRAG, 1e-3, 5),
)
GRAVITY = Setting("Gravity", "gravity", kinds.ACCELERATION, 0.3, 50)
WORLD_SETTINGS = (
    Setting("Spin rate", "spin.rate", kinds.ANGULAR_SPEED, -720, 720),
    Setting("Spin offset", "spin.offset", kinds.LENGTH, 0.01, 2),
    Setting("Shake height", "shake.amplitude", kinds.LENGTH, 0.001, 0.3),
    Setting("Shake rate", "shake.frequency", kinds.FREQUENCY, 0.2, 150),
    Setting("Time scale", "time_scale", kinds.PLAIN, 0.05, 4, has_zero=False),
)
TRAIL = Setting("Trail", "trail.seconds", kinds.TIME, 0.2, 60)
GHOST_COUNT = Setting("Ghosts", "ghosts.count", kinds.PLAIN, 10, 30_000)
GHOST_SETTINGS = (
    GHOST_COUNT,
    Setting("Ghost spread", "ghosts.spread", kinds.ANGLE, 1e-6, 30, has_zero=False),
    Setting("Ghost glow", "ghosts.seconds", kinds.TIME, 0.2, 5, has_zero=False),
)


def with_link_value(
    preset: Preset, links: Sequence[int], setting: Setting, value: float | str
) -> Preset:
    """Set one value of some links. A rod that is not uniform keeps its proportions."""

    @cache  # a long chain is mostly equal links
    def changed(old: LinkSpec) -> LinkSpec:
        new = setting.written(old, value)
        longer = new.length / old.length
        heavier = new.rod_mass / old.rod_mass if old.rod_mass else 1.0
        center, inertia = old.rod_center, old.rod_inertia
        return new.changed(
            rod_center=None if center is None else center * longer,
            rod_inertia=None if inertia is None else inertia * heavier * longer * longer,
        )

    chosen = set(links)
    return preset.changed(
        links=[changed(link) if i in chosen else link for i, link in enumerate(preset.links)]
    )
