# `swingchain n-link --links 30` shares the same length and mass among thirty links.
title:
  en: Chain of beads
  de: Perlenkette
  fr: Chaîne de perles
  es: Cadena de cuentas
caption:
  en: The beads trade height for speed, and speed for height.
    Left alone, their total energy never changes.
  de: Die Perlen tauschen Höhe gegen Tempo und Tempo gegen Höhe.
    Ihre Gesamtenergie bleibt dabei gleich.
  fr: Les perles échangent hauteur contre vitesse, et inversement.
    Leur énergie totale ne change jamais.
  es: Las cuentas cambian altura por velocidad, y al revés. Su energía total nunca cambia.
invitation:
  en: Lift a bead to add energy.
  de: Heb eine Perle an und gib Energie dazu.
  fr: Soulève une perle pour ajouter de l’énergie.
  es: Levanta una cuenta para añadir energía.

links:
  - length: 0.25
    bob_mass: 0.25
    angle: 80
    repeat: 8   # this link, eight times

time_scale: 0.7
trail: {seconds: 1.5, joints: all}
panels: [energy]
replay: 10
settle: 6
