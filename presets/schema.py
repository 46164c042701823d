"""The preset: a chain, how it starts and how it is shown, in the units of its file."""

import math
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Annotated, Literal, Self

import numpy as np
from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field, model_validator

from presets.challenge import Challenge
from presets.errors import PresetError, RuleError
from presets.files import plan_folder
from presets.lights import GhostSpec, TrailSpec, with_usual_count
from presets.limits import FORMAT_VERSION, MAX_GHOST_LINKS, MAX_LINKS, MAX_ROBOT_LINKS
from presets.links import LinkSpec, expanded, share, within_limit
from presets.machines import Drive, RailSpec, Sway
from presets.machines import Shake as Shake
from presets.machines import Spin as Spin
from presets.pendulums import OWN_KEYS, PendulumSpec, few_enough
from presets.reading.fields import (
    Choice,
    Flag,
    Listed,
    Model,
    Prose,
    Quantity,
    Version,
    once_each,
)
from presets.reading.quantities import (
    ACCELERATION,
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
Panel = Literal["energy", "angles", "phase", "divergence", "modes", "section", "map"]
Overlay = Literal["ruler", "stopwatch", "velocity", "force"]
Scenery = Literal["none", "torso", "ball"]

_PHYSICS = ("gravity", "angles_from", "links", "pendulums", "spin", "shake", "sway", "drive")
_PIVOT = ("pivot", "rail", "robot")
_RHYTHMS = ("shake", "sway", "drive")  # each has a frequency and a phase
_UNMOVED = 1e-12  # rad: what converting an angle back and forth may change


class Preset(Model):
    """A pendulum for swingchain: its links, how it starts and how it is shown.

    With `pendulums`, `links` is empty, and what is asked of the chain is asked of the first.
    """

    model_config = ConfigDict(
        json_schema_extra={"anyOf": [{"required": ["links"]}, {"required": ["pendulums"]}]}
    )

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
    ] = Field(default=(), description="The links, from the pivot to the tip.")
    pendulums: Annotated[tuple[PendulumSpec, ...], BeforeValidator(few_enough)] = Field(
        default=(), description="Several pendulums on one stage, in place of links."
    )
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
    ghosts: Annotated[GhostSpec, BeforeValidator(with_usual_count)] = GhostSpec.model_construct()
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

    challenge: Challenge | None = Field(default=None, description="Makes the preset a game.")

    @model_validator(mode="after")
    def _fits_the_links(self) -> Self:
        if self.links and self.pendulums:
            raise RuleError("found pendulums as well; keep the links of each under it", "links")
        if not (count := self.link_count):
            raise RuleError("this key is required, but has no value", "links")
        if count > MAX_LINKS:
            message = f"found {count:,} links in all, but a stage has at most {MAX_LINKS:,}"
            raise RuleError(message, "pendulums")
        if self.ghosts.count * count > MAX_GHOST_LINKS:
            message = (
                f"found {self.ghosts.count:,} ghosts, but ghosts × links is limited to "
                f"{MAX_GHOST_LINKS:,}: at most {MAX_GHOST_LINKS // count:,} for {count:,} links"
            )
            raise RuleError(message, "ghosts", "count")
        joints, most = self.trail.joints, max(len(part.links) for part in self.parts())
        if isinstance(joints, tuple) and (last := max(joints, default=0)) > most:
            message = f"found link {last}, but this chain's links are numbered 1 to {most}"
            raise RuleError(message, "trail", "joints")
        for index, part in enumerate(self.parts()):
            if math.isinf(sum(link.length + link.bob_mass + link.rod_mass for link in part.links)):
                at = ("pendulums", index) if self.pendulums else ()
                raise RuleError("the total length and the total mass must be finite", *at, "links")
            part._check_mover()
        return self

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        if self.challenge is None:
            return self
        if len(self.pendulums) > 1:
            raise RuleError("found several pendulums, but a challenge takes one", "challenge")
        if self.challenge.kind == "balance" and not self.rail:
            example = "rail: {travel: 2, speed: 5, acceleration: 30}"
            raise RuleError(f"found no rail, but balance needs one, such as {example}", "challenge")
        return self

    def _check_mover(self) -> None:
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

    def __hash__(self) -> int:
        return hash(
            (self.links, self.gravity, len(self.pendulums))
        )  # a text may be a dict, which has no hash

    def texts(self) -> dict[str, Text]:
        """The words for people, by their keys."""
        return {"title": self.title, "caption": self.caption, "invitation": self.invitation}

    @property
    def link_count(self) -> int:
        """Of all pendulums together."""
        return len(self.links) + sum(len(each.links) for each in self.pendulums)

    def parts(self) -> tuple[Self, ...]:
        """Each pendulum as a preset of its own, with this one's words and look."""
        return tuple(map(self.part, range(len(self.pendulums) or 1)))

    def part(self, index: int) -> Self:
        """One of `parts`, from 0. Raises PresetError if there is no such pendulum."""
        if not 0 <= index < (count := len(self.pendulums) or 1):
            has = f"has 1 to {count}" if count > 1 else "has only one"
            raise PresetError(f"found pendulum {index + 1}, but this preset {has}")
        if not self.pendulums:
            return self
        spec, trail = self.pendulums[index], self.trail
        own = {key: value for key in OWN_KEYS if (value := getattr(spec, key)) is not None}
        if isinstance(trail.joints, tuple):
            joints = tuple(sorted({min(joint, len(spec.links)) for joint in trail.joints}))
            trail = trail.model_copy(update={"joints": joints})
        return self.model_copy(update=own | {"links": spec.links, "pendulums": (), "trail": trail})

    def with_parts(self, parts: Mapping[int, "Preset"]) -> Self:
        """A copy with changed `parts`, by index. A change to their words or look goes for all."""
        specs = list(self.pendulums)
        shared: dict[str, object] = {}
        for index, part in parts.items():
            old = dict(self.part(index))
            changes = {key: value for key, value in part if value != old[key]}
            if own := {
                key: changes.pop(key) for key in (*OWN_KEYS, "links") if specs and key in changes
            }:
                specs[index] = specs[index].model_copy(update=own)
            shared |= changes
        return self.changed(**shared | {"pendulums": tuple(specs)})

    def with_pendulums(self, pendulums: Iterable[PendulumSpec]) -> Self:
        """A copy with these in place of its own, and with its ghosts and trails cut down to fit."""
        specs = list(pendulums)
        count = max(1, sum(len(spec.links) for spec in specs))
        ghosts = self.ghosts.changed(count=min(self.ghosts.count, MAX_GHOST_LINKS // count))
        trail, most = self.trail, max((len(spec.links) for spec in specs), default=1)
        if isinstance(trail.joints, tuple):
            trail = trail.changed(joints=[min(joint, most) for joint in trail.joints])
        return self.changed(links=(), pendulums=specs, ghosts=ghosts, trail=trail)

    def specs(self) -> tuple[PendulumSpec, ...]:
        """`pendulums`, or the lone chain as one."""
        return self.pendulums or (PendulumSpec(links=self.links),)

    def chain(self) -> Chain:
        """The constants of the physics, in SI units."""
        if self.pendulums:
            return self.part(0).chain()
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
        return np.array([math.radians(link.angle + self._zero) for link in self.part(0).links])

    def speeds(self) -> Floats:
        """(N,) rad/s: the starting angular speeds."""
        return np.array([math.radians(link.speed) for link in self.part(0).links])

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
        if self.pendulums:
            return self.part(0).traced_joints()
        if isinstance(self.trail.joints, tuple):
            return self.trail.joints
        count = len(self.links)
        return (count,) if self.trail.joints == "tip" else tuple(range(1, count + 1))

    def with_links(self, count: int) -> Self:
        """`count` copies of the first link, with this chain's total length, mass and drag."""
        if not 1 <= count <= MAX_LINKS:
            raise PresetError(f"found {count:,} links, but a chain has 1 to {MAX_LINKS:,} links")
        if self.pendulums:
            return self.with_pendulums(
                each.changed(links=[share(each.links, count)] * count) for each in self.pendulums
            )
        return self.relinked([share(self.links, count)] * count)

    def relinked(self, links: Iterable[LinkSpec]) -> Self:
        """A copy with other links, and with its ghosts and trails cut down to fit them."""
        if self.pendulums:
            return self.with_parts({0: self.part(0).relinked(links)})
        links = list(links)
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
        if self.pendulums:
            return self.with_parts({0: self.part(0).posed(theta, digits)})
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

    def starting_at(self, *samples: Sample) -> Self:
        """A copy that goes on from this moment of each pendulum, with each rhythm in step."""
        if self.pendulums:
            pairs = enumerate(zip(self.parts(), samples, strict=True))
            return self.with_parts({i: part.starting_at(now) for i, (part, now) in pairs})
        (sample,) = samples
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
