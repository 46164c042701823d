title:
  en: 9 · Edge of chaos
  de: 9 · Am Rand des Chaos
  fr: 9 · Au bord du chaos
  es: 9 · Al borde del caos
caption:
  en: This needs a start high on the right. A few degrees matter.
  de: Hier musst du hoch oben rechts starten. Wenige Grad entscheiden.
  fr: Il faut partir très haut, à droite. Quelques degrés comptent.
  es: Hay que salir muy arriba, a la derecha. Unos grados importan.

links:
  - {length: 0.5, bob_mass: 1, repeat: 2}

trail: {seconds: 1.2}
settle: 8

challenge:
  kind: targets
  seconds: 3
  energy: 31   # J
  rings:
    - {at: [0.85, 0.22], radius: 0.12}
    - {at: [0.81, -0.3], radius: 0.12}
    - {at: [-0.92, -0.31], radius: 0.12}
    - {at: [-0.84, 0.16], radius: 0.12}
    - {at: [-0.03, 0.84], radius: 0.12, avoid: true}
  stars: [1000, 8, 3]   # the most tries for 1, 2 and 3
  lesson:
    en: Two links can barely be aimed, and only for a few seconds.
    de: Mit zwei Gliedern kannst du kaum zielen, und nur für wenige Sekunden.
    fr: Avec deux maillons, on vise à peine, et pour quelques secondes seulement.
    es: Con dos eslabones apenas se puede apuntar, y solo unos segundos.
  next: rings-10
