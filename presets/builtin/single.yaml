# The smallest preset is `links: [{length: 1, bob_mass: 1}]`. All other keys may be left out.
title:
  en: Single pendulum
  de: Einfaches Pendel
  fr: Pendule simple
  es: Péndulo simple
caption:
  en: One weight on one rod makes the same swing again and again.
    You can always tell what comes next.
  de: Ein Gewicht an einem Stab schwingt immer wieder gleich.
    Du weißt stets, was als Nächstes kommt.
  fr: Un poids au bout d’une tige refait toujours le même trajet. Tu sais toujours ce qui va suivre.
  es: Una pesa en una varilla repite el mismo vaivén una y otra vez.
    Siempre sabes qué viene después.
invitation:
  en: Drop it from higher up and time it.
  de: Lass es weiter oben los und miss die Zeit.
  fr: Lâche-le de plus haut et chronomètre-le.
  es: Suéltalo desde más arriba y mide el tiempo.

links:
  - {length: 0.9579, bob_mass: 1, angle: 135}   # from this angle, there and back takes 3 s

trail: {seconds: 1.5}
panels: [phase]                    # any of energy, angles, phase, divergence, modes, section, map
overlays: [stopwatch, velocity]    # any of ruler, stopwatch, velocity and force
settle: 8
