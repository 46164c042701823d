title:
  en: 3 · Not too high
  de: 3 · Nicht zu hoch
  fr: 3 · Pas trop haut
  es: 3 · No tan alto
caption:
  en: Reach the ring. Keep clear of the crossed one.
  de: Erreiche den Ring. Meide den mit dem Kreuz.
  fr: Atteins l’anneau. Évite celui qui porte une croix.
  es: Alcanza el aro. Evita el que tiene una cruz.

links:
  - {length: 1, bob_mass: 1}

trail: {seconds: 1.2}
settle: 8

challenge:
  kind: targets
  seconds: 3
  rings:
    - {at: [-0.94, -0.34], radius: 0.12}
    - {at: [-0.97, 0.26], radius: 0.12, avoid: true}
  stars: [1000, 5, 2]   # the most tries for 1, 2 and 3
  lesson:
    en: One link can be aimed. Its start tells you where it will turn.
    de: Mit einem Glied kannst du zielen. Der Start verrät, wo es umkehrt.
    fr: Avec un maillon, on peut viser. Le départ dit où il fera demi-tour.
    es: Con un eslabón se puede apuntar. La salida dice dónde dará la vuelta.
  next: rings-4

story:
  en: >-
    Imagine a level line through the point where you let go. Without a push, the weight never rises
    above it. Put that line between the two rings.


    Trapeze artists rely on this: they know where each swing will turn.
  de: >-
    Denk dir eine waagerechte Linie durch deinen Startpunkt. Ohne Schubs steigt das Gewicht nie
    darüber. Leg diese Linie zwischen die beiden Ringe.


    Darauf verlassen sich Artisten am Trapez: Sie wissen, wo jeder Schwung umkehrt.
  fr: >-
    Imagine une ligne horizontale passant par ton point de départ. Sans élan, le poids ne la dépasse
    jamais. Place cette ligne entre les deux anneaux.


    Les trapézistes comptent là-dessus : ils savent où chaque balancement fera demi-tour.
  es: >-
    Imagina una línea horizontal por el punto donde sueltas. Sin empujón, la pesa nunca la supera.
    Coloca esa línea entre los dos aros.


    Los trapecistas confían en ello: saben dónde dará la vuelta cada vaivén.
