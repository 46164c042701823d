title:
  en: The horizon
  de: Der Horizont
  fr: L’horizon
  es: El horizonte
caption:
  en: Three links forget their start sooner. See how far you can look.
  de: Drei Glieder vergessen ihren Start früher. Schau, wie weit du blicken kannst.
  fr: Trois bras oublient plus vite leur départ. Vois jusqu’où porte ton regard.
  es: Tres brazos olvidan antes su salida. Mira hasta dónde alcanzas a ver.
invitation:
  en: Where will the tip be?
  de: Wo wird die Spitze sein?
  fr: Où sera le bout ?
  es: ¿Dónde estará la punta?

links:
  - {length: 1.8, mass: 1, angle: 140}
  - {length: 1.8, mass: 1, angle: 170}
  - {length: 1.8, mass: 1, angle: -150}

trail: {seconds: 0.6}
ghosts: {count: 1500, spread: 12, seconds: 0.15}

challenge:
  kind: predict
  ahead: [0.3, 0.5, 0.9, 2.5, 6]
  # In 300 simulated rounds, a player who misjudges angles by 12° and speeds by 30% has a median
  # score of 186. One who misjudges them by 4° and 10% has 271.
  stars: [200, 260, 320]
  next: balance-1
  lesson:
    en: Once the colours are everywhere, nobody can do better than guess.
    de: Sind die Farben erst überall, kann jeder nur noch raten.
    fr: Quand les couleurs sont partout, on ne peut plus que deviner.
    es: Cuando los colores están por todas partes, solo queda adivinar.

story:
  en: >-
    Beyond a certain time, even a careful guess is just luck. Looking more closely buys you only a
    little longer.


    For the weather, that horizon lies about two weeks away. For the planets, it is tens of millions
    of years.
  de: >-
    Ab einer gewissen Zeit ist selbst ein sorgfältiger Tipp reine Glückssache. Genaueres Hinsehen
    bringt nur wenig Aufschub.


    Beim Wetter liegt dieser Horizont etwa zwei Wochen entfernt. Bei den Planeten sind es zig
    Millionen Jahre.
  fr: >-
    Passé un certain délai, même une réponse réfléchie tient de la chance. Mieux regarder ne fait
    gagner qu’un peu de temps.


    Pour la météo, cet horizon est à deux semaines environ. Pour les planètes, à des dizaines de
    millions d’années.
  es: >-
    Pasado cierto plazo, hasta una respuesta bien pensada acierta solo por suerte. Mirar con más
    atención solo te da un poco más de margen.


    Para el tiempo, ese horizonte está a unas dos semanas. Para los planetas, a decenas de millones
    de años.
