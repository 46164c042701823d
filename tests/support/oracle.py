"""The same physics by another road: a dense mass matrix built from Jacobians, solved in O(N³).

It reads only the fields of a Chain that a user gives, and shares no formula with `sim`.
"""

from typing import NamedTuple

import numpy as np
from scipy.integrate import solve_ivp


class Trajectory(NamedTuple):
    theta: np.ndarray  # (times, N) rad
    omega: np.ndarray  # (times, N) rad/s
    dissipated: np.ndarray  # (times,) J
    work: np.ndarray  # (times,) J


class Oracle:
    """A chain as 2N points, the bobs and then the rods' centres, plus each rod's own turning."""

    def __init__(self, chain):
        self.chain, links = chain, chain.links
        length = np.array([k.length for k in links], dtype=float)
        center = [k.length / 2 if k.rod_center is None else k.rod_center for k in links]
        uniform = [k.rod_mass * k.length**2 / 12 for k in links]
        given = [k.rod_inertia for k in links]
        self.own = np.array([u if g is None else g for u, g in zip(uniform, given, strict=True)])
        above = np.tril(np.tile(length, (len(links), 1)), -1)
        # Point p lies at the sum over links j of arms[p, j] · (sin θj, -cos θj).
        self.arms = np.vstack([above + np.diag(length), above + np.diag(center)])
        self.mass = np.array([k.bob_mass for k in links] + [k.rod_mass for k in links])
        drags = [k.bob_drag for k in links] + [k.rod_drag for k in links]
        self.linear = np.array([drag.linear for drag in drags])
        self.quadratic = np.array([drag.quadratic for drag in drags])
        self.friction = np.array([k.friction for k in links])

    def mass_matrix(self, theta):
        jx, jy = self.arms * np.cos(theta), self.arms * np.sin(theta)
        return (jx.T * self.mass) @ jx + (jy.T * self.mass) @ jy + np.diag(self.own)

    def accelerations(self, theta, omega, time=0.0):
        """(N,) rad/s²."""
        return self._rates(time, np.asarray(theta), np.asarray(omega))[0]

    def energies(self, theta, omega):
        """Kinetic and potential, in J."""
        chain = self.chain
        x, y = self.arms @ np.sin(theta) + chain.spin_offset, -self.arms @ np.cos(theta)
        about_axis = self.mass @ x**2 + self.own @ np.sin(theta) ** 2
        potential = chain.gravity * self.mass @ y - chain.spin_rate**2 * about_axis / 2
        return omega @ self.mass_matrix(theta) @ omega / 2, potential

    def trajectory(self, theta, omega, times, tolerance=1e-12):
        """The motion from t = 0 by scipy's DOP853, at rising `times`."""
        n = len(self.own)

        def slope(time, state):
            alpha, lost, gained = self._rates(time, state[:n], state[n:-2])
            return np.concatenate([state[n:-2], alpha, [lost, gained]])

        start = np.concatenate([theta, omega, [0.0, 0.0]])
        found = solve_ivp(
            slope, (0, times[-1]), start, "DOP853", times, rtol=tolerance, atol=tolerance
        )
        assert found.success, found.message
        return Trajectory(found.y[:n].T, found.y[n:-2].T, found.y[-2], found.y[-1])

    def _rates(self, time, theta, omega):
        """The accelerations, the power dissipated, and the power of shaking."""
        chain, sin, cos = self.chain, np.sin(theta), np.cos(theta)
        jx, jy = self.arms * cos, self.arms * sin
        vx, vy = jx @ omega, jy @ omega
        shake = 2 * np.pi * chain.shake_frequency
        lift = -chain.shake_amplitude * shake**2 * np.sin(shake * time + chain.shake_phase)
        resistance = self.linear + self.quadratic * np.hypot(vx, vy)
        outward = chain.spin_rate**2 * (self.arms @ sin + chain.spin_offset)
        # Each point's force, less its mass times the acceleration that it has when α = 0.
        fx = self.mass * (outward + jy @ omega**2) - resistance * vx
        fy = -self.mass * (chain.gravity + lift + jx @ omega**2) - resistance * vy
        slip = np.diff(omega, prepend=0.0)
        rubbing = self.friction * slip
        torque = jx.T @ fx + jy.T @ fy + np.diff(rubbing, append=0.0)
        torque += chain.spin_rate**2 * self.own * sin * cos
        lost = resistance @ (vx**2 + vy**2) + rubbing @ slip
        return np.linalg.solve(self.mass_matrix(theta), torque), lost, -lift * self.mass @ vy
