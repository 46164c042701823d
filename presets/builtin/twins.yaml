title:
  en: Twins
  de: Zwillinge
  fr: Jumeaux
  es: Gemelos
caption:
  en: These twins start only a tenth of a degree apart.
    Within seconds, each goes its own way.
  de: Diese Zwillinge starten nur ein Zehntel Grad auseinander.
    Nach Sekunden geht jeder seinen eigenen Weg.
  fr: Ces jumeaux partent à un dixième de degré l’un de l’autre.
    En quelques secondes, chacun suit son propre chemin.
  es: Estos gemelos parten con solo una décima de grado de diferencia.
    En segundos, cada uno sigue su camino.
invitation:
  en: Release them by hand, as alike as you can.
  de: Lass sie von Hand los, so gleich wie du kannst.
  fr: Lâche-les à la main, aussi pareillement que possible.
  es: Suéltalos a mano, lo más igual que puedas.

pendulums:
  - links:
      - {length: 1, bob_mass: 1, angle: 130}
      - {length: 1, bob_mass: 1, angle: 130}
  - links:
      - {length: 1, bob_mass: 1, angle: 130.1}
      - {length: 1, bob_mass: 1, angle: 130}

trail: {seconds: 3}
replay: 20
settle: 8
