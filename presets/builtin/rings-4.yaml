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

story:
  en: >-
    This hinge rubs, so each swing ends lower than it began. The missing energy has not vanished. It
    has become a little heat.


    Rub your hands together and you can feel it happen. Bicycle brakes get warm for the same reason.
  de: >-
    Dieses Gelenk reibt, darum endet jeder Schwung tiefer, als er begann. Die fehlende Energie ist
    nicht verschwunden. Sie ist zu etwas Wärme geworden.


    Reib deine Hände aneinander, dann spürst du es. Auch Fahrradbremsen werden deshalb warm.
  fr: >-
    Cette articulation frotte, alors chaque balancement finit plus bas qu’il n’a commencé. L’énergie
    manquante n’a pas disparu : elle est devenue un peu de chaleur.


    Frotte-toi les mains pour le sentir. Les freins d’un vélo chauffent pour la même raison.
  es: >-
    Esta articulación roza, así que cada vaivén acaba más abajo de donde empezó. La energía que
    falta no ha desaparecido: se ha vuelto calor.


    Frótate las manos y lo notarás. Los frenos de una bici se calientan por lo mismo.
