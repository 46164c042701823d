"""The preset: a chain, how it starts and how it is shown, in the units of its file."""

import math
from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self

import numpy as np
from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from presets.errors import PresetError, RuleError, quoted, suggestion
from presets.files import plan_folder
from presets.limits import FORMAT_VERSION, MAX_GHOST_LINKS, MAX_LINKS, MAX_ROBOT_LINKS
from presets.links import LinkSpec, expanded, share, within_limit
from presets.machines import Drive, RailSpec, Sway
from presets.machines import Shake as Shake
from presets.machines import Spin as Spin
from presets.reading.fields import (
    Choice,
    Count,
    Flag,
    Listed,
    Model,
    Prose,
    Quantity,
    Reader,
    Version,
    once_each,
    squashed,
)
from presets.reading.quantities import (
    ACCELERATION,
    ANGLE,
    PLAIN,
    TIME,
)
from presets.reading.texts import Text
from sim.angles import wrapped
from sim.chain import EARTH_GRAVITY, Chain, Floats
from sim.pivot import Rail
from sim.sample import Sample

if TYPE_CHECKING:
    from sim.simulation import Simulation

Theme = Literal["night", "paper", "contrast"]
Panel = Literal["energy", "angles", "phase", "divergence", "modes", "map", "section"]
Overlay = Literal["ruler", "stopwatch", "velocity", "force"]
Scenery = Literal["none", "torso", "ball"]

USUAL_GHOSTS = 2000  # for a file that describes ghosts and gives no count
_PHYSICS = ("gravity", "angles_from", "links", "spin", "shake", "sway", "drive")
_PIVOT = ("pivot", "rail", "robot")
_RHYTHMS = ("shake", "sway", "drive")  # each has a frequency and a phase
_UNMOVED = 1e-12  # rad: what converting an angle back and forth may change


class _Joints(Reader):
    """`tip`, `all`, or link numbers, which are kept in order and once each."""

    def read(self, value: object, annotation: Any) -> object:
        if isinstance(value, str) and squashed(value) in ("tip", "all"):
            return squashed(value)
        numbers = Listed(MAX_LINKS).read(value, annotation)
        if not isinstance(numbers, list | tuple):
            numbers = [numbers]
        try:
            return sorted({Count(1, MAX_LINKS).read(number, int) for number in numbers})
        except ValueError:
            typed = ", ".join(str(number)[:40] for number in numbers[:40])
            raise ValueError(
                f"found {quoted(typed)}{suggestion(typed, ('tip', 'all'))}, but tip, all or a "
                f"list of link numbers from 1 to {MAX_LINKS:,} is needed"
            ) from None


class TrailSpec(Model):
    """The light that the chain leaves behind."""

    seconds: Annotated[float, Quantity(TIME, "not negative")] = Field(
        default=6.0, description="How long a trail takes to fade; 0 for no trail."
    )
    joints: Annotated[Literal["tip", "all"] | tuple[int, ...], _Joints()] = Field(
        default="tip", description="Whose far ends draw: tip, all, or a list of link numbers."
    )
    exposure: Flag = Field(default=False, description="The trail never fades.")


class GhostSpec(Model):
    """Copies of the chain that start almost alike."""

    count: Annotated[int, Count(0, MAX_GHOST_LINKS, "ghosts")] = Field(
        default=0, description=f"How many; {USUAL_GHOSTS} if only other keys of ghosts are given."
    )
    spread: Annotated[float, Quantity(ANGLE, "not negative")] = Field(
        default=0.5, description="Between the first angles of the first and the last ghost."
    )
    seconds: Annotated[float, Quantity(TIME, "positive")] = Field(
        default=0.65, description="The half-life of their light."
    )
    gather: Flag = Field(default=True, description="Gather them again once they are noise.")


def _with_usual_count(ghosts: object) -> object:
    return {"count": USUAL_GHOSTS} | ghosts if isinstance(ghosts, dict) and ghosts else ghosts


class Preset(Model):
    """A pendulum for swingchain: its links, how it starts and how it is shown."""

    version: Version = Field(default=FORMAT_VERSION, description="The version of this format.")
    title: Annotated[Text, Prose(one_line=True)] = Field(default="", description="A short name.")
    caption: Annotated[Text, Prose()] = Field(default="", description="What there is to see.")
    invitation: Annotated[Text, Prose()] = Field(default="", description="One thing to try.")
    gravity: Annotated[float, Quantity(ACCELERATION)] = Field(
        default=EARTH_GRAVITY, description="A number, or earth, moon, mars or jupiter."
    )
    angles_from: Annotated[Literal["down", "horizontal"], Choice()] = Field(
        default="down", description="Where an angle of 0 points: down, or to the right."
    )
    links: Annotated[
        tuple[LinkSpec, ...], BeforeValidator(within_limit), AfterValidator(expanded)
    ] = Field(description="The links, from the pivot to the tip.")
    spin: Spin = Spin.model_construct()
    shake: Shake = Shake.model_construct()
    sway: Sway = Sway.model_construct()
    drive: Drive = Drive.model_construct()
    pivot: Annotated[Literal["movable", "fixed"] | None, Choice()] = Field(
        default=None,
        description="For hands. If left out, it is fixed only by spin, shake, sway or scenery.",
    )
    rail: RailSpec | None = Field(default=None, description="Puts the pivot on a cart.")
    robot: Flag = Field(default=False, description="The cart swings the chain up and balances it.")
    time_scale: Annotated[float, Quantity(PLAIN, "positive")] = Field(
        default=1.0, description="Simulated seconds for each second in the window."
    )
    trail: TrailSpec = TrailSpec.model_construct()
    ghosts: Annotated[GhostSpec, BeforeValidator(_with_usual_count)] = GhostSpec.model_construct()
    theme: Annotated[Theme, Choice()] = Field(default="night", description="The colours.")
    panels: Annotated[
        tuple[Annotated[Panel, Choice()], ...], Listed(100), AfterValidator(once_each)
    ] = Field(default=(), description="The panels that open with the preset.")
    overlays: Annotated[
        tuple[Annotated[Overlay, Choice()], ...], Listed(100), AfterValidator(once_each)
    ] = Field(default=(), description="The tools and arrows drawn over the chain.")
    scenery: Annotated[Scenery, Choice()] = Field(
        default="none", description="What is drawn with the chain."
    )
    replay: Annotated[float, Quantity(TIME, "not negative")] = Field(
        default=0.0, description="When an untouched chain starts again; 0 for never."
    )

    settle: Annotated[float, Quantity(TIME, "not negative")] = Field(
        default=0.0, description="Within how long a brake calms a wild throw; 0 for never."
    )

    @model_validator(mode="after")
    def _fits_the_links(self) -> Self:
        count = len(self.links)
        if self.ghosts.count * count > MAX_GHOST_LINKS:
            message = (
                f"found {self.ghosts.count:,} ghosts, but ghosts × links is limited to "
                f"{MAX_GHOST_LINKS:,}: at most {MAX_GHOST_LINKS // count:,} for {count:,} links"
            )
            raise RuleError(message, "ghosts", "count")
        if (last := max(self.traced_joints(), default=0)) > count:
            message = f"found link {last}, but this chain's links are numbered 1 to {count}"
            raise RuleError(message, "trail", "joints")
        if math.isinf(sum(link.length + link.bob_mass + link.rod_mass for link in self.links)):
            raise RuleError("the total length and the total mass must be finite", "links")
        return self

    @model_validator(mode="after")
    def _has_one_mover(self) -> Self:
        machine = self._machine
        if machine and self.rail:
            message = f"found {machine} as well, but a rail excludes spin, shake and sway"
            raise RuleError(message, "rail")
        if machine and self.pivot == "movable":
            message = f"found movable, but with {machine} the pivot must be fixed"
            raise RuleError(message, "pivot")
        if self.robot and not self.rail:
            example = "rail: {travel: 0.7, speed: 3, acceleration: 22}"
            raise RuleError(f"found no rail, but the robot needs one, such as {example}", "robot")
        if self.robot and len(self.links) > MAX_ROBOT_LINKS:
            message = f"found {len(self.links):,} links, but the robot takes 1 to {MAX_ROBOT_LINKS}"
            raise RuleError(message, "robot")
        return self

    def __hash__(self) -> int:
        return hash((self.links, self.gravity))  # a text may be a dict, which has no hash

    def texts(self) -> dict[str, Text]:
        """The words for people, by their keys."""
        return {"title": self.title, "caption": self.caption, "invitation": self.invitation}

    def chain(self) -> Chain:
        """The constants of the physics, in SI units."""
        return Chain(
            links=tuple(link.link() for link in self.links),
            gravity=self.gravity,
            spin_rate=math.radians(self.spin.rate),
            spin_offset=self.spin.offset,
            shake_amplitude=self.shake.amplitude,
            shake_frequency=self.shake.frequency,
            shake_phase=math.radians(self.shake.phase),
            sway_amplitude=self.sway.amplitude,
            sway_frequency=self.sway.frequency,
            sway_phase=math.radians(self.sway.phase),
            drive_torque=self.drive.torque,
            drive_frequency=self.drive.frequency,
            drive_phase=math.radians(self.drive.phase),
        )

    @property
    def has_movable_pivot(self) -> bool:
        """Whether a hand may drag the pivot, or its cart."""
        if self.pivot is None:
            return not self._machine and self.scenery == "none"
        return self.pivot == "movable"

    def cart(self) -> Rail | None:
        """The limits of the cart, if the pivot is on a rail."""
        rail = self.rail
        return Rail(rail.travel, rail.speed, rail.acceleration) if rail else None

    def angles(self) -> Floats:
        """(N,) rad from straight down: the starting angles."""
        return np.array([math.radians(link.angle + self._zero) for link in self.links])

    def speeds(self) -> Floats:
        """(N,) rad/s: the starting angular speeds."""
        return np.array([math.radians(link.speed) for link in self.links])

    def simulation(
        self, *, tolerance: float | None = None, step: float | None = None, robot: bool = True
    ) -> "Simulation":
        """The chain at its start, ready to be stepped.

        A robot first plans, which may take seconds or raise SimulationError. `robot=False` leaves
        it out.
        """
        from sim.simulation import Simulation  # here, so that reading a file never loads numba

        chain, rail, pilot = self.chain(), self.cart(), None
        if rail and self.robot and robot:
            from sim.robot import Robot, find_plan

            pilot = Robot(chain, rail, find_plan(chain, rail, cache=plan_folder()))
        return Simulation(
            chain,
            self.angles(),
            self.speeds(),
            tolerance=tolerance,
            step=step,
            settle=self.settle,
            rail=rail,
            pilot=pilot,
        )

    def traced_joints(self) -> tuple[int, ...]:
        """The numbers, from 1, of the links whose far ends draw trails."""
        if isinstance(self.trail.joints, tuple):
            return self.trail.joints
        count = len(self.links)
        return (count,) if self.trail.joints == "tip" else tuple(range(1, count + 1))

    def with_links(self, count: int) -> Self:
        """`count` copies of the first link, with this chain's total length, mass and drag."""
        if not 1 <= count <= MAX_LINKS:
            raise PresetError(f"found {count:,} links, but a chain has 1 to {MAX_LINKS:,} links")
        return self.relinked([share(self.links, count)] * count)

    def relinked(self, links: Iterable[LinkSpec]) -> Self:
        """A copy with other links, and with its ghosts and trails cut down to fit them."""
        links = tuple(links)
        count = max(1, sum(link.repeat for link in links))
        ghosts = self.ghosts.changed(count=min(self.ghosts.count, MAX_GHOST_LINKS // count))
        trail = self.trail
        if isinstance(trail.joints, tuple):
            # The old tip's trail moves to the new tip, as do those of links that are gone.
            old_tip = len(self.links)
            joints = [count if joint == old_tip else min(joint, count) for joint in trail.joints]
            trail = trail.changed(joints=joints)
        return self.changed(links=links, ghosts=ghosts, trail=trail)

    def without_link(self, index: int) -> Self:
        """A copy without that link, from 0. Each trail stays with its link, or with the tip."""
        links = self.links[:index] + self.links[index + 1 :]
        trail, gone = self.trail, index + 1
        if isinstance(trail.joints, tuple):
            kept = (joint for joint in trail.joints if joint != gone or gone == len(self.links))
            trail = trail.changed(joints=[max(1, joint - (joint >= gone)) for joint in kept])
        return self.changed(links=links, trail=trail)

    def with_physics_of(self, other: "Preset") -> Self:
        """A copy that keeps its words and look, and has all that decides how `other` moves."""
        return self.changed(**{key: getattr(other, key) for key in _PHYSICS + _PIVOT})

    def with_ghosts(self, count: int) -> Self:
        """A copy with this many ghosts. Raises PresetError beyond the limit."""
        return self.changed(ghosts=dict(self.ghosts) | {"count": count})

    def with_counts(self, links: int | None, ghosts: int | None = None) -> Self:
        """As `--links` and `--ghosts` ask. None leaves a count as it is."""
        preset = self if links is None else self.with_links(links)
        return preset if ghosts is None else preset.with_ghosts(ghosts)

    def posed(self, theta: Iterable[float], digits: int | None = None) -> Self:
        """A copy at rest at these angles, in rad from straight down.

        With `digits`, a link that moved gets its degrees to so many decimals. The others keep
        theirs as typed.
        """
        angles = [float(angle) for angle in theta]
        if len(angles) != len(self.links):
            raise PresetError(f"found {len(angles)} angles for {len(self.links)} links")
        links = []
        for link, old, new in zip(self.links, self.angles(), angles, strict=True):
            unmoved = abs(new - old) <= (0.0 if digits is None else _UNMOVED)
            angle = link.angle if unmoved else math.degrees(new) - self._zero
            angle = angle if unmoved or digits is None else round(angle, digits)
            links.append(link if unmoved and not link.speed else link.changed(angle=angle, speed=0))
        return self.changed(links=links)

    def starting_at(self, sample: Sample) -> Self:
        """A copy that goes on from this moment of its motion, with each rhythm in step."""
        angles, speeds = np.degrees([wrapped(sample.theta), sample.omega]).tolist()
        starts = zip(self.links, angles, speeds, strict=True)
        links = [link.changed(angle=angle, speed=speed) for link, angle, speed in starts]
        rhythms = {}
        for key in _RHYTHMS:
            rhythm = getattr(self, key)
            phase = (rhythm.phase + 360 * (rhythm.frequency * sample.time % 1)) % 360
            rhythms[key] = rhythm.changed(phase=phase)
        return self.changed(links=links, angles_from="down", **rhythms)

    @property
    def _machine(self) -> str:
        """The key of what holds the pivot, or "" if nothing does."""
        running = {
            "spin": self.spin.rate,
            "shake": self.shake.amplitude and self.shake.frequency,
            "sway": self.sway.amplitude and self.sway.frequency,
        }
        return next((key for key, runs in running.items() if runs), "")

    @property
    def _zero(self) -> float:
        """Where the file's 0° points, in degrees from straight down."""
        return 90.0 if self.angles_from == "horizontal" else 0.0
