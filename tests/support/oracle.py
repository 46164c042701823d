"""The same physics by another road: a dense mass matrix built from Jacobians, solved in O(N³).

It reads only the fields of a Chain that a user gives, and shares no formula with `sim`.
"""

from typing import NamedTuple

import numpy as np
from scipy.integrate import solve_ivp

STILL = (0.0, 0.0, 0.0, 0.0)  # a carried pivot's vx, vy, ax and ay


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
        for i, k in enumerate(links):
            if k.hinge_inertia is not None:
                self.own[i] = k.hinge_inertia - k.rod_mass * center[i] ** 2
        above = np.tril(np.tile(length, (len(links), 1)), -1)
        # Point p lies at the sum over links j of arms[p, j] · (sin θj, -cos θj).
        self.arms = np.vstack([above + np.diag(length), above + np.diag(center)])
        self.mass = np.array([k.bob_mass for k in links] + [k.rod_mass for k in links])
        drags = [k.bob_drag for k in links] + [k.rod_drag for k in links]
        self.linear = np.array([drag.linear for drag in drags])
        self.quadratic = np.array([drag.quadratic for drag in drags])
        self.friction = np.array([k.friction for k in links])
        self.dry = np.array([k.dry_friction for k in links])
        self.differences = np.eye(len(links)) - np.eye(len(links), k=-1)  # less the link above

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

    def trajectory(self, theta, omega, times, tolerance=1e-12, pivots=()):
        """The motion from t = 0 by scipy's DOP853, at rising `times`.

        Each of `pivots` has a time, vx, vy, ax and ay, and holds until the next one's time.
        """
        n, times = len(self.own), np.asarray(times, dtype=float)

        def slope(time, state, pivot):
            motion = STILL
            if pivot is not None:
                age = time - pivot.time
                motion = pivot.vx + pivot.ax * age, pivot.vy + pivot.ay * age, pivot.ax, pivot.ay
            alpha, lost, gained = self._rates(time, state[:n], state[n:-2], motion)
            return np.concatenate([state[n:-2], alpha, [lost, gained]])

        state = np.concatenate([theta, omega, [0.0, 0.0]])
        rows = np.tile(state, (len(times), 1))
        edges = np.clip([0.0, *(pivot.time for pivot in pivots), np.inf], 0.0, times[-1])
        for pivot, start, end in zip([None, *pivots], edges[:-1], edges[1:], strict=True):
            if end > start:
                inside = (times > start) & (times <= end)
                wanted = np.union1d(times[inside], [end])
                found = solve_ivp(
                    slope, (start, end), state, "DOP853", wanted,
                    args=(pivot,), rtol=tolerance, atol=tolerance,
                )  # fmt: skip
                assert found.success, found.message
                rows[inside], state = found.y.T[wanted.searchsorted(times[inside])], found.y[:, -1]
        return Trajectory(rows[:, :n], rows[:, n:-2], rows[:, -2], rows[:, -1])

    def _rates(self, time, theta, omega, pivot=STILL):
        """The accelerations, the power dissipated, and the power of all that drives the chain."""
        chain, sin, cos = self.chain, np.sin(theta), np.cos(theta)
        jx, jy = self.arms * cos, self.arms * sin
        vx, vy = jx @ omega, jy @ omega
        pivot_vx, pivot_vy, push, lift = pivot
        shake, sway = 2 * np.pi * chain.shake_frequency, 2 * np.pi * chain.sway_frequency
        lift -= chain.shake_amplitude * shake**2 * np.sin(shake * time + chain.shake_phase)
        push -= chain.sway_amplitude * sway**2 * np.sin(sway * time + chain.sway_phase)
        air_x, air_y = vx + pivot_vx, vy + pivot_vy
        resistance = self.linear + self.quadratic * np.hypot(air_x, air_y)
        outward = chain.spin_rate**2 * (self.arms @ sin + chain.spin_offset)
        # Each point's force, less its mass times the acceleration that it has when α = 0.
        fx = self.mass * (outward - push + jy @ omega**2) - resistance * air_x
        fy = -self.mass * (chain.gravity + lift + jx @ omega**2) - resistance * air_y
        slip = self.differences @ omega
        rubbing = self.friction * slip + self.dry * np.tanh(slip / 0.01)
        torque = jx.T @ fx + jy.T @ fy - rubbing @ self.differences
        torque += chain.spin_rate**2 * self.own * sin * cos
        motor = np.cos(2 * np.pi * chain.drive_frequency * time + chain.drive_phase)
        torque[0] += chain.drive_torque * motor
        lost = resistance @ (air_x**2 + air_y**2) + rubbing @ slip
        gained = chain.drive_torque * motor * omega[0] - self.mass @ (push * vx + lift * vy)
        gained += resistance @ (air_x * pivot_vx + air_y * pivot_vy)
        return np.linalg.solve(self.mass_matrix(theta), torque), lost, gained
