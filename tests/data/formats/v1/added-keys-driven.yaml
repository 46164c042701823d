# The keys of driven chains and real hinges. Stored files depend on them.
links:
  - {length: 0.3, rod_mass: 0.56, dry_friction: 0.09, hinge_inertia: 0.053}
sway: {amplitude: 0.02, frequency: 0.5, phase: 30}
drive: {torque: 1.5, frequency: 1, phase: 60}
pivot: fixed
