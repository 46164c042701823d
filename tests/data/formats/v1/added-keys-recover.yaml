# Optional keys that version 1 gained after every-key.yaml. Stored files depend on them.
links:
  - {length: 0.5, bob_mass: 1}
trail: {rods: true}
scenery: moon
recover: 8
