# The keys of the cart. Stored files depend on them.
links:
  - {length: 0.5, bob_mass: 1}
pivot: movable
rail: {travel: 0.7, speed: 3, acceleration: 22}
robot: true
