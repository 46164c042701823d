title:
  en: Like clockwork
  de: Wie ein Uhrwerk
  fr: Comme une horloge
  es: Como un reloj
caption:
  en: Watch the swing until the picture freezes. Then guess where it goes.
  de: Schau zu, bis das Bild stehen bleibt. Dann rate, wohin es schwingt.
  fr: Regarde-le jusqu’à ce que l’image se fige. Puis devine où il ira.
  es: Míralo hasta que la imagen se congele. Luego adivina adónde irá.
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
  # In 300 simulated rounds, a player who misjudges angles by 12° and speeds by 30% has a median
  # score of 244. One who misjudges them by 4° and 10% has 374.
  stars: [210, 280, 350]
  next: predict-2
  lesson:
    en: One link keeps its beat. A small error stays small for a long time.
    de: Ein Glied hält den Takt. Ein kleiner Fehler bleibt lange klein.
    fr: Un seul bras garde son rythme. Une petite erreur reste longtemps petite.
    es: Un solo brazo mantiene el ritmo. Un error pequeño tarda mucho en crecer.

story:
  en: >-
    This pendulum goes there and back in four seconds. Count along, and you can tell where it will
    be.


    The Moon keeps a steady beat as well. That is why eclipses can be announced centuries before
    they happen.
  de: >-
    Dieses Pendel schwingt in vier Sekunden hin und zurück. Zähl mit, und du weißt, wo es sein wird.


    Auch der Mond hält seinen Takt. Darum lassen sich Finsternisse schon Jahrhunderte im Voraus
    ankündigen.
  fr: >-
    Ce pendule fait un aller-retour en quatre secondes. Compte avec lui, et tu sauras où il sera.


    La Lune aussi garde un rythme régulier. C’est pourquoi on peut annoncer les éclipses des siècles
    à l’avance.
  es: >-
    Este péndulo va y vuelve en cuatro segundos. Cuenta con él y sabrás dónde va a estar.


    La Luna también lleva un ritmo constante. Por eso los eclipses pueden anunciarse con siglos de
    antelación.
