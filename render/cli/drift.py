"""Whether a step or a tolerance that the user chose has spoilt the energy of a run."""

from sim.sample import Sample

_NOTICEABLE = 1e-3  # of the peak kinetic energy; the energy scale would dwarf a small swing
_ROUNDING = 1e-10  # of the total energy


class DriftWatch:
    def __init__(self) -> None:
        self._worst: Sample | None = None
        self._peak_kinetic = 0.0  # J

    def note(self, sample: Sample) -> Sample:
        """Passes the sample on."""
        self._peak_kinetic = max(self._peak_kinetic, sample.kinetic)
        if self._worst is None or abs(sample.drift) > abs(self._worst.drift):
            self._worst = sample
        return sample

    def finding(self) -> str:
        """Such as `lost 3 J by t = 60 s`; empty if the drift does not matter."""
        if (worst := self._worst) is None:
            return ""
        if abs(worst.drift) <= _NOTICEABLE * self._peak_kinetic + _ROUNDING * abs(worst.total):
            return ""
        verb = "lost" if worst.drift < 0 else "gained"
        return f"{verb} {abs(worst.drift):.3g} J by t = {worst.time:g} s"
