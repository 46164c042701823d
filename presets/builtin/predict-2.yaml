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
  stars: [180, 250, 320]
  next: predict-3
  lesson:
    en: Small errors double again and again. That is why weather forecasts end after days.
    de: Kleine Fehler verdoppeln sich immer wieder. Darum reicht die Wettervorhersage nur Tage.
    fr: Les petites erreurs doublent sans cesse.
      Voilà pourquoi la météo ne prévoit que quelques jours.
    es: Los errores pequeños se duplican sin parar. Por eso el tiempo solo se prevé a días vista.
