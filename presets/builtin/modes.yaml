title:
  en: Hidden patterns
  de: Versteckte Muster
  fr: Motifs cachés
  es: Patrones ocultos
caption:
  en: A small swing is a mix of a few simple patterns. Each pattern keeps its own steady beat.
  de: Eine kleine Schwingung ist eine Mischung einfacher Muster.
    Jedes Muster hält seinen eigenen Takt.
  fr: Un petit balancement mélange quelques motifs simples. Chaque motif garde son propre rythme.
  es: Un vaivén pequeño mezcla unos pocos patrones sencillos. Cada patrón lleva su propio ritmo.
invitation:
  en: Wiggle the top weight slowly, then quickly.
  de: Wackle am oberen Gewicht, erst langsam, dann schnell.
  fr: Agite le poids du haut lentement, puis vite.
  es: Menea la pesa de arriba despacio y luego rápido.

# `swingchain modes modes` lists the patterns. This start mixes the slowest with the fastest.
links:
  - {length: 0.6, bob_mass: 1, angle: 18}
  - {length: 0.6, bob_mass: 1, angle: 8.5}
  - {length: 0.6, bob_mass: 1, angle: 25}

trail: {seconds: 3, joints: all}
panels: [modes]
settle: 8
