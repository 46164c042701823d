title:
  en: 4 · Rusty hinge
  de: 4 · Rostiges Gelenk
  fr: 4 · Pivot rouillé
  es: 4 · Eje oxidado
caption:
  en: This hinge rubs. Allow for what it takes away.
  de: Dieses Gelenk reibt. Rechne den Verlust mit ein.
  fr: Ce pivot frotte. Tiens compte de ce qu’il fait perdre.
  es: Este eje roza. Cuenta con lo que se pierde.

links:
  - {length: 1, bob_mass: 1, friction: 0.5}

trail: {seconds: 1.2}
settle: 8

challenge:
  kind: targets
  seconds: 3
  rings:
    - {at: [-0.91, -0.42], radius: 0.12}
    - {at: [-1, 0], radius: 0.12, avoid: true}
  stars: [1000, 5, 2]   # the most tries for 1, 2 and 3
  lesson:
    en: Friction turns motion into heat, so you must start higher.
    de: Reibung macht aus Bewegung Wärme. Darum musst du höher starten.
    fr: Le frottement change le mouvement en chaleur. Il faut partir de plus haut.
    es: El rozamiento convierte el movimiento en calor. Hay que salir de más arriba.
  next: rings-5
