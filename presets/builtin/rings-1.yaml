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
