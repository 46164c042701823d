# Optional keys that version 1 gained after every-key.yaml. Stored files depend on them.
links:
  - {length: 0.5, bob_mass: 1}
shake: {amplitude: 0.01, frequency: 80, phase: 45}
settle: 8
