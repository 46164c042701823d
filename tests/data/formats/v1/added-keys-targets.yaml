# The keys of a challenge. Stored files depend on them.
links:
  - {length: 1, bob_mass: 1}
challenge:
  kind: targets
  seconds: 4
  rings:
    - {at: [0.7, -0.7], radius: 0.12}
    - {at: [1, 0], avoid: true}
  energy: 12
  stars: [20, 5, 2]
  lesson: {en: It rises as high as it began., de: "Es steigt so hoch, wie es begann."}
  next: added-keys-predict.yaml
