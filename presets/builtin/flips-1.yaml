title:
  en: Over the top
  de: Überschlag
  fr: Par-dessus
  es: Por arriba
caption:
  en: You get one release. Each flip of the last link scores.
  de: Du lässt einmal los. Jeder Überschlag des letzten Glieds zählt.
  fr: Tu ne lâches qu’une fois. Chaque culbute de la dernière tige compte.
  es: Lo sueltas una sola vez. Cada vuelta de la última varilla puntúa.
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
  # Of all poses on a 3° grid, the median makes 7 flips and the best makes 28.
  stars: [4, 10, 15]
  next: flips-2
  lesson:
    en: Height is energy. From a low start, it can never flip.
    de: Höhe ist Energie. Nach tiefem Start überschlägt es sich nie.
    fr: La hauteur, c’est de l’énergie. Parti de bas, il ne bascule jamais.
    es: La altura es energía. Si sale desde abajo, nunca voltea.

story:
  en: >-
    To go over the top, the last link needs energy. All of it comes from how high you lift the chain
    before letting go.


    Gymnasts on the high bar do this too. They start a giant circle from a handstand.
  de: >-
    Für einen Überschlag braucht das letzte Glied Energie. Sie stammt allein daher, wie hoch du die
    Kette vor dem Loslassen hebst.


    Beim Turnen am Reck ist es genauso. Die Riesenfelge beginnt oben im Handstand.
  fr: >-
    Pour passer par-dessus, la dernière tige a besoin d’énergie. Tout dépend de la hauteur où tu
    lèves la chaîne avant de la lâcher.


    À la barre fixe, les gymnastes font pareil : leur grand tour commence tout en haut, sur les
    mains.
  es: >-
    Para dar la vuelta, la última varilla necesita energía. Toda viene de cuánto levantas la cadena
    antes de soltarla.


    En la barra fija, los gimnastas hacen lo mismo: empiezan su gran giro arriba, en vertical sobre
    las manos.
