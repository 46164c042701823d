# The keys of a story. Stored files depend on them.
story:
  en: "One paragraph.\n\nAnother."
  de: Ein Absatz.
picture: poincare.jpg
links:
  - {length: 1, bob_mass: 1}
