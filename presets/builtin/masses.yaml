title:
  en: Light and heavy
  de: Leicht und schwer
  fr: Léger et lourd
  es: Ligero y pesado
caption:
  en: The heaviest ball weighs a hundred times as much as the lightest.
    Yet all three swing in step.
  de: Die schwerste Kugel wiegt hundertmal so viel wie die leichteste.
    Trotzdem schwingen alle drei im Takt.
  fr: La boule la plus lourde pèse cent fois plus que la plus légère.
    Pourtant, toutes les trois oscillent ensemble.
  es: La bola más pesada pesa cien veces más que la más ligera.
    Aun así, las tres oscilan al compás.
invitation:
  en: Lift them all higher and see if one wins.
  de: Heb alle höher und schau, ob eine gewinnt.
  fr: Lève-les toutes plus haut et vois si l’une gagne.
  es: Levántalas todas más alto y mira si alguna gana.

pendulums:
  - {label: 100 g, at: [0, 0], links: [{length: 1, bob_mass: 100 g, angle: 20}]}
  - {label: 1 kg, at: [0.6, 0], links: [{length: 1, bob_mass: 1 kg, angle: 20}]}
  - {label: 10 kg, at: [1.2, 0], links: [{length: 1, bob_mass: 10 kg, angle: 20}]}

trail: {seconds: 0.6}
overlays: [stopwatch]
settle: 8
