title:
  en: 6 · Two links
  de: 6 · Zwei Glieder
  fr: 6 · Deux maillons
  es: 6 · Dos eslabones
caption:
  en: Now there is a joint in the middle. Be gentle with it.
  de: Jetzt sitzt ein Gelenk in der Mitte. Geh sanft damit um.
  fr: Il y a maintenant une articulation au milieu. Vas-y doucement.
  es: Ahora hay una articulación en medio. Ve con suavidad.

links:
  - {length: 0.5, bob_mass: 1, repeat: 2}

trail: {seconds: 1.2}
settle: 8

challenge:
  kind: targets
  seconds: 3
  energy: 9   # J
  rings:
    - {at: [-0.83, -0.56], radius: 0.13}
    - {at: [-0.36, -0.92], radius: 0.13}
  stars: [1000, 5, 2]   # the most tries for 1, 2 and 3
  lesson:
    en: In a gentle swing, two links behave almost like one.
    de: Bei sanftem Schwung verhalten sich zwei Glieder fast wie eines.
    fr: Quand l’élan est doux, deux maillons font presque comme un seul.
    es: Con un vaivén suave, dos eslabones se portan casi como uno.
  next: rings-7

story:
  en: >-
    A second link brings a second way to move. Keep the chain straight and the swing small, and both
    links travel almost as one.


    Crane drivers move gently for this reason. The hook and the load below it make a double
    pendulum.
  de: >-
    Ein zweites Glied bringt eine zweite Art, sich zu bewegen. Bei straffer Kette und kleinem
    Schwung schwingen beide fast wie eines.


    Darum fährt ein Kran so behutsam. Der Haken und die Last darunter bilden ein Doppelpendel.
  fr: >-
    Une deuxième tige apporte une deuxième façon de bouger. Avec une chaîne tendue et un petit
    balancement, les deux avancent presque ensemble.


    C’est pourquoi les grutiers manœuvrent en douceur : le crochet et sa charge forment un pendule
    double.
  es: >-
    Una segunda varilla trae otra manera de moverse. Con la cadena recta y un vaivén pequeño, las
    dos viajan casi como una.


    Por eso las grúas se manejan con suavidad: el gancho y su carga forman un péndulo doble.
