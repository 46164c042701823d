# The keys of a game of prediction. Stored files depend on them.
links:
  - {length: 1, bob_mass: 1, angle: 120}
challenge: {kind: predict, ahead: [0.5, 2]}
