title:
  en: Over the top
  de: Überschlag
  fr: Par-dessus
  es: Por arriba
caption:
  en: You get one release. Each flip of the last link scores.
  de: Du lässt einmal los. Jeder Überschlag des letzten Glieds zählt.
  fr: Tu ne lâches qu’une fois. Chaque culbute du dernier bras compte.
  es: Lo sueltas una sola vez. Cada vuelta del último brazo puntúa.
invitation:
  en: How many flips can you get?
  de: Wie viele Überschläge schaffst du?
  fr: Combien de culbutes feras-tu ?
  es: ¿Cuántas vueltas consigues?

links:
  - {length: 1, mass: 2, angle: 35}
  - {length: 0.7, mass: 1, angle: 60}

trail: {seconds: 1.5}

challenge:
  kind: flips
  seconds: 15
  stars: [4, 10, 15]
  next: flips-2
  lesson:
    en: Height is energy. From a low start, it can never flip.
    de: Höhe ist Energie. Nach tiefem Start überschlägt es sich nie.
    fr: La hauteur, c’est de l’énergie. Parti de bas, il ne bascule jamais.
    es: La altura es energía. Si sale desde abajo, nunca voltea.
