title:
  en: 5 · Just enough
  de: 5 · Gerade genug
  fr: 5 · Juste assez
  es: 5 · Lo justo
caption:
  en: Your energy is limited now. A hard throw will not count.
  de: Deine Energie ist jetzt begrenzt. Ein harter Wurf zählt nicht.
  fr: Ton énergie est limitée. Un lancer trop fort ne compte pas.
  es: Ahora tu energía es limitada. Un tiro fuerte no cuenta.

links:
  - {length: 1, bob_mass: 1}

trail: {seconds: 1.2}
settle: 8

challenge:
  kind: targets
  seconds: 4
  energy: 20   # J
  rings:
    - {at: [-0.5, 0.87], radius: 0.14}
    - {at: [-1, 0], radius: 0.14}
    - {at: [0.71, -0.71], radius: 0.14}
  stars: [1000, 5, 2]   # the most tries for 1, 2 and 3
  lesson:
    en: Height is stored energy. It turns into speed, and back into height.
    de: Höhe ist gespeicherte Energie. Sie wird zu Tempo und wieder zu Höhe.
    fr: La hauteur est de l’énergie en réserve. Elle devient vitesse, puis hauteur.
    es: La altura es energía guardada. Se vuelve velocidad, y otra vez altura.
  next: rings-6
