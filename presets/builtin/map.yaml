# `swingchain map map -o map.png` saves the map as a picture.
title:
  en: The map of chaos
  de: Die Karte des Chaos
  fr: La carte du chaos
  es: El mapa del caos
caption:
  en: Each point is one start, coloured by how soon a rod flips over.
    Close neighbours can have very different fates.
  de: Jeder Punkt ist ein Start, die Farbe zeigt die Zeit bis zum Überschlag.
    Nachbarn können ganz verschieden enden.
  fr: Chaque point est un départ, coloré selon le temps avant une culbute.
    Deux voisins peuvent finir tout autrement.
  es: Cada punto es una salida, coloreada según lo que tarda en voltear.
    Dos vecinas pueden tener destinos muy distintos.
invitation:
  en: Drop it from high up and wait for a flip.
  de: Lass es hoch oben los und warte auf den Überschlag.
  fr: Lâche-le de très haut et attends qu’il bascule.
  es: Suéltalo desde muy alto y espera a que voltee.

# Two equal rods with no bobs. From rest, neither can flip where 3·cos θ₁ + cos θ₂ > 2.
links:
  - {length: 1, rod_mass: 1, angle: 120}
  - {length: 1, rod_mass: 1, angle: 140}

time_scale: 0.8
trail: {seconds: 3}
panels: [map]
settle: 10
