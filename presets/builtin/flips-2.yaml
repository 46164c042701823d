title:
  en: On a budget
  de: Sparsam
  fr: À l’économie
  es: Con lo justo
caption:
  en: Now the energy is limited. Spend it where it counts.
  de: Jetzt ist die Energie knapp. Setz sie klug ein.
  fr: Cette fois, l’énergie est limitée. Place-la au bon endroit.
  es: Ahora la energía es limitada. Gástala donde más rinde.
invitation:
  en: Which link is worth lifting?
  de: Welches Glied lohnt sich zu heben?
  fr: Quelle tige vaut-il mieux lever ?
  es: ¿Qué varilla conviene levantar?

links:
  - {length: 1, mass: 3, angle: 20}
  - {length: 0.5, mass: 0.5, angle: 40}

trail: {seconds: 1.5, joints: all}

challenge:
  kind: flips
  seconds: 15
  energy: 18   # J above hanging
  # Five poses within 3° of 48° and −160° all earn a star.
  stars: [4, 11, 18]
  next: flips-3
  lesson:
    en: The light link is cheap to lift, and the heavy one keeps it whirling.
    de: Das leichte Glied hebt sich billig, das schwere hält es in Schwung.
    fr: La tige légère coûte peu à lever, et la lourde la fait tourner.
    es: Subir la varilla ligera cuesta poco, y la pesada la hace girar.

story:
  en: >-
    Lifting the heavy weight uses up your energy quickly. The light one costs little, and a little
    energy makes it fast.


    Medieval catapults called trebuchets used this difference. A huge weight sank a short way and
    flung a much lighter stone far.
  de: >-
    Das schwere Gewicht zu heben, kostet viel Energie. Das leichte kostet wenig, und schon wenig
    Energie macht es schnell.


    Mittelalterliche Wurfmaschinen nutzten diesen Unterschied. Ein riesiges Gewicht sank ein kurzes
    Stück und schleuderte einen viel leichteren Stein weit fort.
  fr: >-
    Lever le poids lourd épuise vite ton énergie. Le léger coûte peu, et un peu d’énergie suffit à
    le rendre rapide.


    Les trébuchets du Moyen Âge en profitaient : un énorme poids descendait un peu et projetait au
    loin une pierre bien plus légère.
  es: >-
    Levantar la pesa grande gasta pronto tu energía. La ligera cuesta poco, y con poca energía ya va
    rápida.


    Las catapultas medievales de contrapeso lo aprovechaban: un peso enorme bajaba un poco y lanzaba
    lejos una piedra mucho más ligera.
