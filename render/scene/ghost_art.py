"""Ghosts as light: sheets of silk with brighter threads, or whole chains when they are few."""

from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np

from render.draw.canvas import Canvas
from render.draw.colour import gradient
from render.draw.easing import clamp
from render.draw.theme import Theme
from render.kernels.quads import Light
from render.kernels.silk import Lines, choose_lines
from render.play.fan import FEW, Fan, Move
from render.play.pendulum_snapshot import PendulumSnapshot
from render.play.snapshot import Snapshot
from render.play.swarm import Swarm
from render.scene.adaptation import Adaptation
from render.scene.chain_art import ChainArt
from render.scene.glow import Glow
from render.scene.layer import Streaks

_SHEET = 1.15  # a fan one reach wide has this much light in each pixel
_THREADS = 40  # So many ghosts of a fan are brighter threads.
_THREAD = 1.7  # the light of such a thread
_LONE_LINE = 4.0  # the light of each of a few ghosts
_TIP = 5.0  # the light of a ghost's tip, against that of its path
_EXPOSED = 0.03  # the share of their light that ghosts leave in a long exposure
_ARM = 0.012  # the light of a ghost's rods
_UNSEEN = 4e-4  # light that shows as under half a level
_SHARING = 0.35  # The light of each of n free ends is divided by n to this power, as they overlap.
_HUE_SPAN = 0.55  # the share of the theme's colours through which each of several free ends runs
_MOST_HUES = 512
_FEWEST_DRAWN = 600  # ghosts of a fan at each free end, if it has so many


def _hues(theme: Theme, count: int) -> np.ndarray:
    return gradient(theme.silk, np.linspace(0, 1, count))


@lru_cache(maxsize=64)
def _colours(theme: Theme, count: int, end: int = 0, ends: int = 1) -> Light:
    """Each of several free `ends` has its own part of the colours, around that of its trail."""
    if ends == 1:
        return theme.light(_hues(theme, count))
    first = (1 - _HUE_SPAN) * end / (ends - 1)
    return theme.light(gradient(theme.silk, np.linspace(first, first + _HUE_SPAN, count)))


class Strand(NamedTuple):
    """The lines of one fan at one free end."""

    lines: Lines
    colours: Light


def _thinness(glow: Glow) -> float:
    """A line is a pixel wide at any size, so in a small picture it must be fainter."""
    return min(1.0, glow.radius / 450)


def _crowd_lines(glow: Glow, fan: Fan, tips: Light, end: int, light: float) -> Lines:
    """Several ends share the lines that one would have, so that they cost no more to draw."""
    ghosts, ends = fan.ghosts.count, len(fan.ghosts.tip_links)
    step = max(1, min(ends, ghosts // _FEWEST_DRAWN))
    count = -(-ghosts // step)
    sheet = min(_SHEET * glow.radius / count, _THREAD) * light
    threads = min(round(_THREADS / ends**0.5), count), _THREAD * _thinness(glow) * light
    room = count + _THREADS
    lines = np.empty(room, np.int32), np.empty(room, np.float32), np.empty(room, np.float32)
    reach, scale = fan.ghosts.chain.reach, glow.lasting.view[2]
    found = choose_lines(tips, (end * ghosts, step, count), reach, scale, sheet, threads, lines)
    return lines[0][:found], lines[1][:found], lines[2][:found]


class FanLight:
    """The light of one fan for one of its moves."""

    def __init__(
        self, glow: Glow, pendulum: PendulumSnapshot, fan: Fan, move: Move, adaptation: Adaptation
    ) -> None:
        self._glow = glow
        self._move = move
        self._is_crowd = fan.ghosts.count > FEW
        self._tint = adaptation.tint(pendulum)
        self._exposure = adaptation.exposure
        gathering = pendulum.ghosts.gathering
        fading = 0.25 * (1 - gathering) if gathering else 1.0
        self.brightness = fan.brightness_at(move.time) * fading
        ends = len(fan.ghosts.tip_links) if self.brightness > 0 else 0
        self._strands = [self._strand(fan, end, ends) for end in range(ends)]

    def streaks(self, snapshot: Snapshot) -> list[Streaks]:
        """The movement, for the lasting layer."""
        share = _EXPOSED if snapshot.preset.trail.exposure else 1.0
        return [
            Streaks(self._move.paths, lines, colours * share, self._tint)
            for lines, colours in self._strands
        ]

    def shine(self) -> None:
        """Light a crowd's tips and arms at the end of the move, in the fresh layer."""
        if self._is_crowd:
            for lines, colours in self._strands:
                self._glow.fresh.dots(self._move.paths[-1], lines, colours, _TIP * self._exposure)
            self._shine_arms()

    def _strand(self, fan: Fan, end: int, ends: int) -> Strand:
        glow, count = self._glow, fan.ghosts.count
        light = self.brightness * glow.theme.density / ends**_SHARING
        if self._is_crowd:
            lines = _crowd_lines(glow, fan, self._move.paths[-1], end, light)
        else:
            lines = (
                np.arange(end * count, (end + 1) * count, dtype=np.int32),
                np.linspace(0, 1, count, dtype=np.float32),
                np.full(count, _LONE_LINE * _thinness(glow) * light, dtype=np.float32),
            )
        return Strand(lines, _colours(glow.theme, min(count, _MOST_HUES), end, ends))

    def _shine_arms(self) -> None:
        glow, segments = self._glow, self._move.segments
        light = _ARM * self.brightness * _thinness(glow) / (1 + self._move.stretch / 8)
        if (shown := len(segments)) and light > _UNSEEN:
            # Each link has its two ends, and then NaN, which lifts the pen.
            by_link = np.full((segments.shape[1], 3, 2, shown), np.nan, dtype=np.float32)
            by_link[:, :2] = segments.transpose(1, 2, 3, 0)
            faint = np.full(shown, light, dtype=np.float32)
            arms = by_link.reshape(-1, 2, shown)
            glow.fresh.streak(Streaks.of_all(arms, faint, _colours(glow.theme, shown)))


class _Advance(NamedTuple):
    """Light that was made before its frame."""

    glow: Glow
    moves: list[Move]  # of the fans that give any light
    streaks: list[Streaks]


class GhostLighting:
    """The light of all ghosts on stage. Where their next move is known, it is made in advance."""

    def __init__(self, adaptation: Adaptation) -> None:
        self._adaptation = adaptation
        self._advance: _Advance | None = None

    def shine_ahead(self, glow: Glow, snapshot: Snapshot) -> None:
        """Call between two pictures. It does nothing unless every fan has an upcoming move."""
        fans = _fans_of(snapshot)
        moves = [fan.upcoming for _, fan in fans if fan.upcoming]
        if len(moves) < len(fans) or self._advance or snapshot.paused:
            return
        lights = [
            FanLight(glow, pendulum, fan, move, self._adaptation)
            for (pendulum, fan), move in zip(fans, moves, strict=True)
        ]
        streaks = [each for light in lights for each in light.streaks(snapshot)]
        with glow.lasting.streaking(streaks):
            for light in lights:
                light.shine()
        lit = [move for move, light in zip(moves, lights, strict=True) if light.brightness > 0]
        self._advance = _Advance(glow, lit, streaks)

    def take_back(self) -> None:
        """Remove any light made in advance. Call it before the glow or its view changes."""
        if advance := self._advance:
            self._advance = None
            negatives = [each._replace(colours=-each.colours) for each in advance.streaks]
            with advance.glow.lasting.streaking(negatives):
                advance.glow.fresh.wipe()

    def light_to_add(
        self, glow: Glow, snapshot: Snapshot, has_moved: bool
    ) -> tuple[list[Streaks], list[FanLight]]:
        """What this picture still lacks: streaks for the lasting layer, and lights to `shine`."""
        fans = _fans_of(snapshot)
        done = self._advance.moves if self._advance else []
        if all([move] in (fan.moves for _, fan in fans) for move in done):
            self._advance = None
            fans = [(pendulum, fan) for pendulum, fan in fans if fan.latest not in done]
        self.take_back()
        streaks = []
        lights = []
        for pendulum, fan in fans:
            light_of = partial(FanLight, glow, pendulum, fan, adaptation=self._adaptation)
            lights.append(light_of(fan.latest))
            for move in fan.moves if has_moved else ():
                streaks += (lights[-1] if move is fan.latest else light_of(move)).streaks(snapshot)
        return streaks, lights


def _fans_of(snapshot: Snapshot) -> list[tuple[PendulumSnapshot, Fan]]:
    return [(pendulum, fan) for pendulum in snapshot.pendulums for fan in pendulum.ghosts.fans]


def draw_few_ghosts(canvas: Canvas, theme: Theme, art: ChainArt, swarm: Swarm) -> None:
    for fan in swarm.fans:
        if fan.ghosts.count > FEW:
            continue
        solidity = clamp(3 / fan.ghosts.count, 0.3, 0.85)  # many bright rods would flicker
        # A solid bob keeps its true size, so that it is seen to touch.
        radii = np.where(art.chain.radii > 0, 1.0, 0.72) * art.radii
        hues = _hues(theme, fan.ghosts.count).round().astype(int).tolist()
        for segments, (red, green, blue) in zip(
            art.camera.to_pixels(fan.latest.segments), hues, strict=False
        ):
            canvas.segments(
                art.rods(segments),
                0.7 * art.widths.min(),
                (red, green, blue),
                solidity * fan.brightness,
            )
            canvas.discs(segments[:, 1], radii, (red, green, blue), fan.brightness)
