"""The energy of a state."""

from sim.chain import Floats
from sim.kernels import layout as at
from sim.kernels.layout import World
from sim.kernels.trig import sincos
from sim.native.jit import kernel


@kernel
def energies(links: Floats, world: World, theta: Floats, omega: Floats) -> tuple[float, float]:
    """Kinetic and potential, in J. Each link's integrals follow from its three moments."""
    x = world.spin_offset
    vx = vy = kinetic = potential = 0.0
    for i in range(len(links)):
        sin, cos = sincos(theta[i])
        length, mass = links[i, at.LENGTH], links[i, at.MASS]
        moment, inertia = links[i, at.MOMENT], links[i, at.INERTIA]
        kinetic += 0.5 * (mass * (vx * vx + vy * vy) + inertia * omega[i] * omega[i])
        kinetic += moment * omega[i] * (cos * vx + sin * vy)
        potential -= world.gravity * links[i, at.CARRIED] * cos
        about_axis = mass * x * x + 2 * moment * x * sin + inertia * sin * sin
        potential -= 0.5 * world.spin_squared * about_axis
        x += length * sin
        vx, vy = vx + length * omega[i] * cos, vy + length * omega[i] * sin
    return kinetic, potential
