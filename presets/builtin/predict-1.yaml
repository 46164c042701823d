title:
  en: Like clockwork
  de: Wie ein Uhrwerk
  fr: Comme une horloge
  es: Como un reloj
caption:
  en: Watch the swing until it stops. Then guess where it goes.
  de: Schau zu, bis es anhält. Dann rate, wohin es schwingt.
  fr: Regarde-le jusqu’à la pause. Puis devine où il ira.
  es: Míralo hasta que se pare. Luego adivina adónde irá.
invitation:
  en: Where will the tip be?
  de: Wo wird die Spitze sein?
  fr: Où sera le bout ?
  es: ¿Dónde estará la punta?

# One swing there and back takes 4 s.
links:
  - {length: 3, mass: 1, angle: 83}

trail: {seconds: 0.6}
ghosts: {count: 600, spread: 6, seconds: 0.15}

challenge:
  kind: predict
  seconds: 3
  ahead: [0.5, 1, 2, 4]
  stars: [210, 280, 350]
  next: predict-2
  lesson:
    en: One link keeps its beat. A small error stays small for a long time.
    de: Ein Glied hält den Takt. Ein kleiner Fehler bleibt lange klein.
    fr: Un seul bras garde son rythme. Une petite erreur reste longtemps petite.
    es: Un solo brazo mantiene el ritmo. Un error pequeño tarda mucho en crecer.
