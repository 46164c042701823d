"""The light that a preset asks for: trails and ghosts."""

from typing import Annotated, Any, Literal

from pydantic import Field

from presets.errors import quoted, suggestion
from presets.limits import MAX_GHOST_LINKS, MAX_LINKS
from presets.reading.fields import Count, Flag, Listed, Model, Quantity, Reader, squashed
from presets.reading.quantities import ANGLE, TIME

USUAL_GHOSTS = 2000  # for a file that describes ghosts and gives no count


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
    rods: Flag = Field(default=False, description="The rods leave threads of light as well.")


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


def with_usual_count(ghosts: object) -> object:
    return {"count": USUAL_GHOSTS} | ghosts if isinstance(ghosts, dict) and ghosts else ghosts
