"""Does an exhibit last? `python -m tools.soak week` and `python -m tools.soak window`. Linux only.

`week` plays every preset and game, with sound, in this process with the clock sped up. It draws a
sample of the frames, with the monkey as a visitor every so often. `window` runs the real command
under Xvfb in real time. Both fail if memory or frame time grows after the first full tour.

The first tour loads everything that an exhibit needs, so its peak memory is the baseline. Other
load on the computer can move the frame time by as much as its limit, so use an idle one.
"""

import argparse
import ctypes
import gc
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from typing import Any

from presets.exhibit.schema import read_exhibit
from render.stage import warm_up
from tools.full_exhibit import full_exhibit
from tools.monkey import Monkey
from tools.player import exhibit
from tools.processes import PROGRAM, processor_seconds, resident_megabytes
from tools.scratch_home import user_folders
from tools.virtual_screen import virtual_screen

_MOST_GROWTH = 10.0  # MB
_MOST_CREEP = 1.15  # late frame time over early
_DAY = 86_400.0  # s
_LEAP = 5.0  # s in a sped-up frame
_DRAWN = 9  # One sped-up frame in so many is drawn.
_VISIT_EVERY = 5000.0  # s
_VISIT = 150  # events in a visit
_PR_SET_THP_DISABLE = 41


class Record:
    """Memory and frame time, tour by tour."""

    def __init__(self) -> None:
        self.peaks: dict[int, float] = defaultdict(float)  # MB
        self._visited_peaks: dict[int, float] = defaultdict(float)
        self._costs: dict[tuple[int, str], tuple[float, int]] = {}  # a sum of ms, and a count

    def add(
        self,
        tour: int,
        preset: str,
        megabytes: float,
        frame_ms: float | None,
        visited: bool = False,
    ) -> None:
        peaks = self._visited_peaks if visited else self.peaks
        peaks[tour] = max(peaks[tour], megabytes)
        if frame_ms is not None:
            total, count = self._costs.get((tour, preset), (0.0, 0))
            self._costs[tour, preset] = total + frame_ms, count + 1

    def judge(self) -> bool:
        """Prints the figures. Presets differ in cost, so each is compared with itself."""
        last = max(self.peaks)
        if last < 3:
            raise SystemExit("Too short to judge: it takes three full tours.")
        first = self.peaks[0]
        later = max(peak for tour, peak in self.peaks.items() if tour)
        third = max(1, last // 3)
        early = self._means(range(third))
        late = self._means(range(last - third, last))
        shared = [preset for preset in early if preset in late]
        before, after = (statistics.mean(means[p] for p in shared) for means in (early, late))
        print(f"Peak memory: {first:.1f} MB in the first tour, {later:.1f} MB after it")
        samples = list(self.peaks.values())[:: max(1, round(last / 7))]
        print("Its course, in MB:", ", ".join(f"{peak:.1f}" for peak in samples))
        print(f"CPU time a frame: {before:.2f} ms in the first third, {after:.2f} ms in the last")
        growth = max(later - first, self._growth_of_visits(last))
        return growth < _MOST_GROWTH and after < _MOST_CREEP * before

    def _growth_of_visits(self, last: int) -> float:
        """MB. A menu or a zoom takes more while it lasts, so visits are compared with visits."""
        early = [peak for tour, peak in self._visited_peaks.items() if tour <= last / 2]
        late = [peak for tour, peak in self._visited_peaks.items() if tour > last / 2]
        if not (early and late):
            return 0.0
        print(f"With a visitor: {max(early):.1f} MB in the first half, {max(late):.1f} MB after it")
        return max(late) - max(early)

    def _means(self, tours: range) -> dict[str, float]:
        costs = defaultdict(list)
        for (tour, preset), (total, count) in self._costs.items():
            if tour in tours:
                costs[preset].append(total / count)
        return {preset: statistics.mean(values) for preset, values in costs.items()}


def _with_helpers(pid: int) -> float:
    """MB, with the process that plays the sound. One that draws a picture may end meanwhile."""
    total = resident_megabytes(pid)
    for task in Path(f"/proc/{pid}/task").iterdir():
        with suppress(OSError):
            total += sum(
                resident_megabytes(int(n)) for n in (task / "children").read_text().split()
            )
    return total


def week(days: float, folder: Path) -> Record:
    path = full_exhibit(folder, seconds=60, idle=45)
    record = Record()
    tour = read_exhibit(path)
    tour_seconds = tour.seconds * len(tour.presets)
    with exhibit(path, size=(1280, 720)) as player:
        monkey = Monkey(player, seed=0, resizes=False)
        frames = 0
        next_visit = tour_seconds - _LEAP
        player.budget = 0.0005  # s of physics in a frame, so that the week fits into minutes
        gc.freeze()  # as the drawing process does
        while player.wall < days * _DAY:
            frames += 1
            # The first tour sets the mark for memory, so all of it is drawn, up to and including
            # the fade back into the first preset.
            is_first_tour = player.wall < tour_seconds + tour.seconds
            is_drawn = frames % _DRAWN == 0 or is_first_tour
            player.frame(_LEAP, draw=is_drawn)
            if is_drawn:
                began = time.process_time()
                player.frame()
                cost = 1000 * (time.process_time() - began)
                # Tours are pooled by the hour, so that this record does not itself grow much.
                period = 0 if is_first_tour else 1 + int(player.wall / 3600)
                megabytes = _with_helpers(os.getpid())
                visited = player.app.controller.presence.is_visited
                record.add(period, player.app.preset_name, megabytes, cost, visited)
            if player.wall > next_visit:
                next_visit += _VISIT_EVERY
                monkey.play(_VISIT)
        turns = player.app.controller.turns
    print(f"{days:g} days: {turns:,} changes of preset, {monkey.events:,} visitors' events")
    print("Visitors' frames with", ", ".join(f"{k}: {n:,}" for k, n in sorted(monkey.seen.items())))
    return record


def window(minutes: float, folder: Path) -> Record:
    path = full_exhibit(folder, seconds=20, idle=6)
    status = folder / "status.json"
    names = [turn.name for turn in read_exhibit(path).turns()]
    command = [*PROGRAM, "exhibit", str(path), "--state-dir", str(folder)]
    record = Record()
    rates = []
    tour = 0
    state: dict[str, Any] = {"preset": names[0], "restarts": 0}
    with virtual_screen("1920x1080") as screen, subprocess.Popen(command, env=screen) as process:
        try:
            while not status.exists() and process.poll() is None:
                time.sleep(0.5)
            end = time.monotonic() + 60 * minutes
            spent = 0.0
            read_at = 0.0
            while time.monotonic() < end:
                before = state
                state = json.loads(status.read_text())
                pid = state["pid"]
                preset = state["preset"]
                fps = state["fps"]
                used = processor_seconds(pid)
                now = time.monotonic()
                cost = 1000 * (used - spent) / max(1.0, fps * (now - read_at)) if read_at else None
                spent = used
                read_at = now
                tour += preset == names[0] != before["preset"]
                record.add(tour, preset, _with_helpers(pid), cost)
                rates.append(fps)
                if preset == names[-1] != before["preset"]:  # a visitor; the reset ends the tour
                    drag = "mousemove 960 700 mousedown 1 sleep 0.3 mousemove 1200 400 mouseup 1"
                    subprocess.run(["xdotool", *drag.split()], env=screen, check=True)
                time.sleep(1)
        finally:
            process.terminate()
    print(f"{minutes:g} minutes: {tour} full tours, median {statistics.median(rates):.1f} fps")
    if state["restarts"]:
        raise SystemExit(f"The picture was restarted {state['restarts']} times.")
    return record


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.soak", description=__doc__)
    parser.add_argument("kind", choices=["week", "window"])
    parser.add_argument("--days", type=float, default=7.0, help="for week")
    parser.add_argument("--minutes", type=float, default=45.0, help="for window")
    options = parser.parse_args()
    # Huge pages round the lit parts of a sheet of light up to 2 MB each, by chance.
    ctypes.CDLL(None).prctl(_PR_SET_THP_DISABLE, 1, 0, 0, 0)
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(user_folders(Path(home)), SDL_AUDIODRIVER="dummy")
        # The compiler's memory would count towards the first tour, and hide any growth.
        subprocess.run([sys.executable, "-m", warm_up.__name__, *warm_up.JOBS], check=True)
        soak, length = (week, options.days) if options.kind == "week" else (window, options.minutes)
        record = soak(length, Path(home))
    if not record.judge():
        raise SystemExit("Memory or frame time grew.")


if __name__ == "__main__":
    main()
