"""The real window against a plain pygame frame, run in turns. Linux only."""

import argparse
import shutil
import statistics
import sys
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from render.stage.warm_up import warm_up
from tools.benchmark.window_run import HERE, Case, Run, play

_UHD = "3840x2160"
_SHOWPIECE = Case("double", ghosts=10_000)
_WAVE = Case("wave")
_CROWD = Case(str(Path(__file__).with_name("crowd.yaml")))
_TEE = Case("tee", ghosts=5000)
_CRADLE = Case("cradle", ghosts=200)
SCENES = {
    "No ghosts": Case("double", ghosts=0),
    "10,000 ghosts": _SHOWPIECE,
    "100,000 ghosts": Case("double", ghosts=100_000),
    "250,000 ghosts": Case("double", ghosts=250_000),
    "`wave`": _WAVE,
    "64 double pendulums with trails": _CROWD,
    "`tee` with 5,000 ghosts": _TEE,
    "`cradle` with 200 ghosts": _CRADLE,
    "10,000 ghosts at 3840×2160": Case("double", _UHD, 10_000, settling=2.0),
}
_PANELS = Case("double", ghosts=10_000, xdotool="key e 1 2 3 4 5 m", settling=2.0)
_RESTS = {
    "Paused and untouched": Case("double", is_full=False, is_paused=True, settling=8.0),
    "Unmapped": Case("double", is_full=False, xdotool="windowunmap --sync {window}"),
}

Runs = Mapping[tuple[Case, Path], Sequence[Run]]  # one for each turn


def report(
    seconds: float = 12.0,
    launches: int = 5,
    scenes: Mapping[str, Case] | None = None,
    turns: int = 3,
    other: Path | None = None,
) -> None:
    """Print the frames' table, then the processor's use at rest and the launch time."""
    if sys.platform != "linux" or not all(map(shutil.which, ("Xvfb", "xdotool", "pgrep"))):
        raise SystemExit("The window's benchmark needs Linux, Xvfb, xdotool and pgrep.")
    scenes = scenes or {**SCENES, "10,000 ghosts, seven panels": _PANELS}
    checkouts = {"This": HERE} | ({"Other": other} if other else {})
    warm_up()  # or the windows would compile in the background
    if other:
        play(Case("double"), 1.0, other)  # fills its cache too
    runs = _take_turns(list(scenes.values()), list(checkouts.values()), seconds, turns)
    _print_frames(scenes, checkouts, runs)
    for name, case in scenes.items():
        if case in (_WAVE, _CROWD, _TEE, _CRADLE, _PANELS) and _SHOWPIECE in scenes.values():
            ratios = _ratios(runs[case, HERE], runs[_SHOWPIECE, HERE])
            print(f"\n{name} over `double` with 10,000 ghosts: {_spread(ratios)}")
    print(f"\n| Measure | {' | '.join(checkouts)} |\n|---|{'---|' * len(checkouts)}")
    for name, case in _RESTS.items():
        shares = [play(case, seconds, each).processor for each in checkouts.values()]
        print(f"| {name}, share of a core | {' | '.join(f'{s:.1%}' for s in shares)} |")
    times = [
        [play(Case("double"), 1.0, each).launch for each in checkouts.values()]
        for _ in range(launches)
    ]
    spreads = " | ".join(map(_spread, zip(*times, strict=True)))
    print(f"| Launch to the first moving frame, kernels cached, s | {spreads} |")


def _take_turns(
    cases: Sequence[Case], checkouts: Sequence[Path], seconds: float, turns: int
) -> Runs:
    runs: dict[tuple[Case, Path], list[Run]] = defaultdict(list)
    for _ in range(turns):
        for size in dict.fromkeys(case.size for case in cases):
            plain = Case(None, size)
            runs[plain, HERE].append(play(plain, min(seconds, 4.0)))
            for case in (case for case in cases if case.size == size):
                for checkout in checkouts:
                    if case is not _WAVE or any(checkout.glob("presets/**/wave.yaml")):
                        runs[case, checkout].append(play(case, seconds, checkout))
                _check_quality(case, runs[case, HERE][-1])
    return runs


def _check_quality(case: Case, run: Run) -> None:
    """No figure for full quality may hide a step down."""
    has_all = case.ghosts is None or (run.log["ghosts"] == case.ghosts).all()
    full_glow = 2 if case.size == _UHD else 1  # At best, light has half of that resolution.
    if case.is_full and not (has_all and (run.log["glow"] == full_glow).all()):
        raise SystemExit(f"{case.preset} did not keep its full quality: {_quality([run])}.")


def _print_frames(scenes: Mapping[str, Case], checkouts: Mapping[str, Path], runs: Runs) -> None:
    print("| Scene | Checkout | Median, in plain frames | 99% over median ", end="")
    print(
        "| Median, ms | Plain, ms | fps | Processor, ms | Lag, s | Peak MB |\n" + "|---" * 10 + "|"
    )
    for name, case in scenes.items():
        plain = runs[Case(None, case.size), HERE]
        for label, checkout in checkouts.items():
            if not (own := runs.get((case, checkout))):
                continue
            tails = [np.percentile(run.log["frame_ms"], 99) / _median(run) for run in own]
            cells = (
                *(name, label, _spread(_ratios(own, plain)), _spread(tails)),
                *(f"{statistics.median(map(_median, each)):.2f}" for each in (own, plain)),
                f"{statistics.median(1 / _period(run) for run in own):.1f}",
                f"{statistics.median(1000 * run.processor * _period(run) for run in own):.1f}",
                f"{max(run.log['ghost_lag'].max() for run in own):.3f}"
                if "ghost_lag" in own[0].log
                else "",
                f"{max(run.resident for run in own):.0f}",
            )
            print(f"| {' | '.join(cells)} |", flush=True)


def _median(run: Run) -> float:
    return float(np.median(run.log["frame_ms"]))


def _period(run: Run) -> float:
    return float(np.diff(run.log["wall"]).mean())


def _ratios(runs: Sequence[Run], yardsticks: Sequence[Run]) -> list[float]:
    return [_median(run) / _median(other) for run, other in zip(runs, yardsticks, strict=True)]


def _spread(values: Sequence[float]) -> str:
    extremes = f" ({min(values):.2f} to {max(values):.2f})" if len(values) > 1 else ""
    return f"{statistics.median(values):.2f}{extremes}"


def _quality(runs: Sequence[Run]) -> str:
    ghosts = min(run.log["ghosts"].min() for run in runs)
    return f"{ghosts:,.0f} ghosts, glow 1/{max(run.log['glow'].max() for run in runs):.0f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("presets", nargs="*", metavar="PRESET", help="run these at 1080p, not the usual scenes")
    add("--seconds", type=float, default=12.0, help="judged in each run (default: 12)")
    add("--turns", type=int, default=3, help="runs of each scene (default: 3)")
    add("--launches", type=int, default=5, help="launches to time (default: 5)")
    add("--against", type=Path, metavar="CHECKOUT", help="run another checkout in the same turns")
    add("--quick", action="store_true", help="one turn of 2 s, without the panels")
    options = parser.parse_args()
    other = options.against and options.against.resolve()
    if other and not (other / "main.py").is_file():
        parser.error(f"{other} is not a checkout of swingchain")
    if other == HERE:
        parser.error("--against needs another checkout than this one")
    if not 1 <= options.seconds <= 3600:
        parser.error("--seconds must be from 1 to 3600")
    scenes = {preset: Case(preset) for preset in options.presets}
    if options.quick:
        report(2.0, 1, scenes or SCENES, 1, other)
    else:
        report(options.seconds, max(1, options.launches), scenes, max(1, options.turns), other)


if __name__ == "__main__":
    main()
