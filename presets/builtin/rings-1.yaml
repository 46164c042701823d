# `python -m tools.level_map FILE`, in a checkout, shows which releases win a level.
title:
  en: 1 · First swing
  de: 1 · Erster Schwung
  fr: 1 · Premier élan
  es: 1 · Primer impulso
caption:
  en: One weight swings on one rod. Send it through the ring.
  de: Ein Gewicht schwingt an einem Stab. Schick es durch den Ring.
  fr: Un poids oscille au bout d’une tige. Envoie-le dans l’anneau.
  es: Una pesa oscila en una varilla. Hazla pasar por el aro.

links:
  - {length: 1, bob_mass: 1}

trail: {seconds: 1.2}
settle: 8

challenge:
  kind: targets
  seconds: 4
  rings:
    - {at: [-0.57, -0.82], radius: 0.2}
  stars: [1000, 5, 2]   # the most tries for 1, 2 and 3
  lesson:
    en: Pull it to one side, and it swings to the other.
    de: Zieh es zur einen Seite, und es schwingt zur anderen.
    fr: Tire-le d’un côté, et il part de l’autre.
    es: Tira hacia un lado y oscilará hacia el otro.
  next: rings-2

story:
  en: >-
    Pull the weight aside and let go. Gravity brings it down, but at the bottom it is moving too
    fast to stop, so it climbs the other side.


    A playground swing carries you past its lowest point in just the same way.
  de: >-
    Zieh das Gewicht zur Seite und lass los. Die Schwerkraft holt es herunter, doch unten ist es zu
    schnell zum Anhalten und steigt drüben wieder hoch.


    Genauso trägt dich eine Schaukel über ihren tiefsten Punkt hinaus.
  fr: >-
    Écarte le poids et lâche-le. La pesanteur le fait descendre, mais en bas il va trop vite pour
    s’arrêter, alors il remonte de l’autre côté.


    Une balançoire t’emporte de la même façon au-delà de son point le plus bas.
  es: >-
    Aparta la pesa y suéltala. La gravedad la hace bajar, pero abajo va demasiado rápido para
    detenerse, así que sube por el otro lado.


    Un columpio te lleva igual más allá de su punto más bajo.
