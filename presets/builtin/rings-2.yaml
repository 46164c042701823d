title:
  en: 2 · Higher
  de: 2 · Höher
  fr: 2 · Plus haut
  es: 2 · Más alto
caption:
  en: One ring hangs high. Collect both in one try.
  de: Ein Ring hängt hoch. Sammle beide in einem Versuch.
  fr: Un anneau est placé haut. Attrape les deux en un essai.
  es: Un aro está muy alto. Recoge los dos en un intento.

links:
  - {length: 1, bob_mass: 1}

trail: {seconds: 1.2}
settle: 8

challenge:
  kind: targets
  seconds: 3
  rings:
    - {at: [-0.98, -0.17], radius: 0.14}
    - {at: [0.64, -0.77], radius: 0.14}
  stars: [1000, 5, 2]   # the most tries for 1, 2 and 3
  lesson:
    en: It rises exactly as high as it began.
    de: Es steigt genau so hoch, wie es gestartet ist.
    fr: Il remonte exactement à sa hauteur de départ.
    es: Sube justo hasta la altura de la que salió.
  next: rings-3
