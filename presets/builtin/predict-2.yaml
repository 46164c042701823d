title:
  en: The forecast
  de: Die Vorhersage
  fr: La prévision
  es: El pronóstico
caption:
  en: Two links are chaotic. Each question looks further ahead.
  de: Zwei Glieder sind chaotisch. Jede Frage blickt weiter voraus.
  fr: Deux bras, c’est le chaos. Chaque question voit plus loin.
  es: Dos brazos son caóticos. Cada pregunta mira más lejos.
invitation:
  en: Where will the tip be?
  de: Wo wird die Spitze sein?
  fr: Où sera le bout ?
  es: ¿Dónde estará la punta?

links:
  - {length: 2, mass: 1, angle: 130}
  - {length: 2, mass: 1, angle: 170}

trail: {seconds: 0.6}
ghosts: {count: 1500, spread: 12, seconds: 0.15}

challenge:
  kind: predict
  ahead: [0.3, 0.5, 0.9, 2.5, 6]
  # In 300 simulated rounds, a player who misjudges angles by 12° and speeds by 30% has a median
  # score of 185. One who misjudges them by 4° and 10% has 300.
  stars: [180, 250, 320]
  next: predict-3
  lesson:
    en: Small errors double again and again. That is why weather forecasts end after days.
    de: Kleine Fehler verdoppeln sich immer wieder. Darum reicht die Wettervorhersage nur Tage.
    fr: Les petites erreurs doublent sans cesse.
      Voilà pourquoi la météo ne prévoit que quelques jours.
    es: Los errores pequeños se duplican sin parar. Por eso el tiempo solo se prevé a días vista.

story:
  en: >-
    For a moment, the tip carries on the way it was going. Further ahead, details that you could not
    see take over.


    Hurricane forecasts show this honestly. They draw the storm’s path as a cone that widens with
    each day.
  de: >-
    Einen Moment lang fliegt die Spitze weiter wie bisher. Danach entscheiden Kleinigkeiten, die du
    nicht sehen konntest.


    Vorhersagen für Wirbelstürme zeigen das ehrlich. Sie zeichnen den Weg des Sturms als Kegel, der
    mit jedem Tag breiter wird.
  fr: >-
    Un instant, le bout continue sur sa lancée. Ensuite, des détails que tu ne pouvais pas voir
    prennent le dessus.


    Les prévisions d’ouragans le montrent honnêtement : la route de la tempête y est un cône qui
    s’élargit de jour en jour.
  es: >-
    Por un instante, la punta sigue como iba. Más adelante mandan detalles que no podías ver.


    Los pronósticos de huracanes lo muestran con honestidad: dibujan el camino de la tormenta como
    un cono que se ensancha cada día.
