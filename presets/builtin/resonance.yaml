# To let a machine try instead, add `sway: {amplitude: 5 cm, frequency: 0.5}`.
title:
  en: Find the rhythm
  de: Finde den Takt
  fr: Trouve le rythme
  es: Encuentra el ritmo
caption:
  en: Tiny pushes add up to a big swing, but only in the right rhythm.
    Here that is once every two seconds.
  de: Winzige Stöße ergeben einen großen Schwung, aber nur im richtigen Takt.
    Hier heißt das einmal alle zwei Sekunden.
  fr: De petites poussées font un grand balancement, mais seulement au bon rythme.
    Ici, c’est une fois toutes les deux secondes.
  es: Pequeños empujones suman un gran vaivén, pero solo al ritmo justo.
    Aquí es una vez cada dos segundos.
invitation:
  en: Move the pivot gently from side to side.
  de: Bewege die Aufhängung sanft hin und her.
  fr: Déplace doucement le pivot de gauche à droite.
  es: Mueve el pivote suavemente de lado a lado.

links:
  - {length: 0.97, bob_mass: 1, friction: 0.2, angle: 25}   # left alone, it shows its own rhythm

trail: {seconds: 2}
panels: [energy, angles]
replay: 24
settle: 8
