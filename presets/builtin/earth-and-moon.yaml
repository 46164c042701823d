title:
  en: Earth and Moon
  de: Erde und Mond
  fr: Terre et Lune
  es: Tierra y Luna
caption:
  en: The same pendulum hangs on the Earth and on the Moon.
    Five swings here take about as long as two up there.
  de: Das gleiche Pendel hängt auf der Erde und auf dem Mond.
    Fünf Schwingungen hier dauern etwa so lange wie zwei dort oben.
  fr: Le même pendule est suspendu sur la Terre et sur la Lune.
    Cinq allers-retours ici durent à peu près autant que deux là-haut.
  es: El mismo péndulo cuelga en la Tierra y en la Luna.
    Cinco vaivenes aquí duran casi lo mismo que dos allá arriba.
invitation:
  en: Give each the same push and see which climbs higher.
  de: Stoß beide gleich stark an und schau, welches höher steigt.
  fr: Pousse-les aussi fort l’un que l’autre et vois lequel monte le plus.
  es: Dales el mismo empujón y mira cuál sube más.

pendulums:
  - label: {en: Earth, de: Erde, fr: Terre, es: Tierra}
    at: [0, 0]
    links: [{length: 1, bob_mass: 1, angle: 20}]
  - label: {en: Moon, de: Mond, fr: Lune, es: Luna}
    gravity: moon   # each may have its own
    color: "#e8e2d0"
    at: [0.8, 0]
    links: [{length: 1, bob_mass: 1, angle: 20}]

trail: {seconds: 0.8}
panels: [angles]
overlays: [stopwatch]
settle: 20
