title:
  en: The butterfly effect
  de: Der Schmetterlingseffekt
  fr: L’effet papillon
  es: El efecto mariposa
caption:
  en: These pendulums start just a millionth of a degree apart.
    They move as one, then each goes its own way.
  de: Diese Pendel starten nur ein millionstel Grad auseinander.
    Erst schwingen sie wie eines, dann trennen sie sich.
  fr: Ces pendules partent à un millionième de degré d’écart.
    Ils ne font qu’un, puis chacun suit son chemin.
  es: Estos péndulos parten a una millonésima de grado de distancia.
    Van como uno solo y luego se separan.
invitation:
  en: Throw it and count until they part.
  de: Wirf es und zähle, bis sie sich trennen.
  fr: Lance-le et compte avant qu’ils se séparent.
  es: Lánzalo y cuenta hasta que se separen.

# Of 2,000 random starts, this one magnified a small difference soonest.
links:
  - {length: 0.5, bob_mass: 1, angle: 145}
  - {length: 0.5, bob_mass: 1, angle: -109}

# Ghosts are copies that start almost alike. Up to 24 are drawn as whole chains.
ghosts:
  count: 8
  spread: 0.000001   # degrees between the first ghost and the last
  seconds: 0.25      # the half-life of their light

time_scale: 0.7
trail: {seconds: 0.5}
panels: [divergence]
replay: 10   # simulated seconds after which it starts again, unless someone has touched it
settle: 10
recover: 25

story:
  en: >-
    What looks like one pendulum at the start is really several. The gap between them is thousands
    of times thinner than a hair, and all of them obey exactly the same rules.


    In a wild swing, that gap doubles, and doubles again, and again. For a long while it is still
    too small to see. Then just a few more doublings make it as big as the pendulum.


    In 1961, Edward Lorenz rounded off some numbers in his computer’s weather and got completely
    different weather. Later he asked whether a butterfly’s wings could set off a tornado. That
    question gave the effect its name.
  de: >-
    Was anfangs wie ein einziges Pendel aussieht, sind in Wahrheit mehrere. Ihr Abstand ist
    tausendfach feiner als ein Haar, und alle folgen genau denselben Regeln.


    Bei wildem Schwung verdoppelt sich dieser Abstand, wieder und wieder. Lange bleibt er zu klein,
    um ihn zu sehen. Dann genügen wenige weitere Verdopplungen, und er ist so groß wie das Pendel.


    1961 rundete Edward Lorenz ein paar Zahlen in seinem Computerwetter und bekam ein völlig anderes
    Wetter. Später fragte er, ob der Flügelschlag eines Schmetterlings einen Tornado auslösen könne.
    Daher hat der Effekt seinen Namen.
  fr: >-
    Au départ, tu crois voir un seul pendule, mais ils sont plusieurs. Leur écart est des milliers
    de fois plus fin qu’un cheveu, et tous suivent exactement les mêmes règles.


    Quand le mouvement est violent, cet écart double, puis double encore et encore. Longtemps, il
    reste invisible. Puis il lui suffit de doubler quelques fois pour devenir aussi grand que le
    pendule.


    En 1961, Edward Lorenz arrondit quelques nombres dans la météo de son ordinateur et obtint un
    tout autre temps. Plus tard, il demanda si les ailes d’un papillon pouvaient déclencher une
    tornade. L’effet doit son nom à cette question.
  es: >-
    Lo que al principio parece un solo péndulo son en realidad varios. Su separación es miles de
    veces más fina que un cabello, y todos siguen exactamente las mismas reglas.


    En un vaivén fuerte, esa separación se duplica una y otra vez. Durante mucho rato sigue siendo
    invisible. Luego le basta duplicarse unas pocas veces más para ser tan grande como el péndulo.


    En 1961, Edward Lorenz redondeó unos números en su simulación del tiempo y obtuvo un tiempo
    completamente distinto. Más tarde preguntó si el aleteo de una mariposa podría desatar un
    tornado. De ahí viene el nombre del efecto.
