title:
  en: 3 · Not too high
  de: 3 · Nicht zu hoch
  fr: 3 · Pas trop haut
  es: 3 · No tan alto
caption:
  en: Reach the ring. Keep clear of the crossed one.
  de: Erreiche den Ring. Meide den mit dem Kreuz.
  fr: Atteins l’anneau. Évite celui qui porte une croix.
  es: Alcanza el aro. Evita el que tiene una cruz.

links:
  - {length: 1, bob_mass: 1}

trail: {seconds: 1.2}
settle: 8

challenge:
  kind: targets
  seconds: 3
  rings:
    - {at: [-0.94, -0.34], radius: 0.12}
    - {at: [-0.97, 0.26], radius: 0.12, avoid: true}
  stars: [1000, 5, 2]   # the most tries for 1, 2 and 3
  lesson:
    en: One link can be aimed. Its start tells you where it will turn.
    de: Mit einem Glied kannst du zielen. Der Start verrät, wo es umkehrt.
    fr: Avec un maillon, on peut viser. Le départ dit où il fera demi-tour.
    es: Con un eslabón se puede apuntar. La salida dice dónde dará la vuelta.
  next: rings-4
