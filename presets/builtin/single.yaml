# The smallest preset is `links: [{length: 1, bob_mass: 1}]`. All other keys may be left out.
title:
  en: Single pendulum
  de: Einfaches Pendel
  fr: Pendule simple
  es: Péndulo simple
caption:
  en: One weight on one rod makes the same swing again and again.
    You can always tell what comes next.
  de: Ein Gewicht an einem Stab schwingt immer wieder gleich.
    Du weißt stets, was als Nächstes kommt.
  fr: Un poids au bout d’une tige refait toujours le même trajet. Tu sais toujours ce qui va suivre.
  es: Una pesa en una varilla repite el mismo vaivén una y otra vez.
    Siempre sabes qué viene después.
invitation:
  en: Drop it from higher up and time it.
  de: Lass es weiter oben los und miss die Zeit.
  fr: Lâche-le de plus haut et chronomètre-le.
  es: Suéltalo desde más arriba y mide el tiempo.

links:
  - {length: 0.9579, bob_mass: 1, angle: 135}   # from this angle, there and back takes 3 s

trail: {seconds: 1.5}
panels: [phase]                    # others include energy, angles, divergence and map
overlays: [stopwatch, velocity]    # any of ruler, stopwatch, protractor, velocity and force
settle: 8

story:
  en: >-
    One weight hangs on one rod. It is fastest at the bottom and slowest at the top. Left alone, it
    repeats the same journey, so once you have seen one swing, you know the next.


    Falling turns height into speed, and climbing turns speed back into height. Small swings of this
    pendulum all take about two seconds, there and back. Very wide ones take longer, because the
    weight lingers near the top.


    In 1656, Christiaan Huygens used that steady beat to make a clock. For more than 250 years
    afterwards, the best clocks in the world all had a pendulum inside.
  de: >-
    Ein Gewicht hängt an einem Stab. Unten ist es am schnellsten, oben am langsamsten. Lässt du es
    in Ruhe, wiederholt es seinen Weg: Kennst du eine Schwingung, kennst du auch die nächste.


    Beim Fallen wird Höhe zu Tempo, beim Steigen wird Tempo wieder zu Höhe. Kleine Schwingungen
    dieses Pendels dauern hin und zurück alle etwa zwei Sekunden. Sehr weite dauern länger, weil das
    Gewicht oben trödelt.


    1656 machte Christiaan Huygens aus diesem gleichmäßigen Takt eine Uhr. Danach steckte über 250
    Jahre lang in den besten Uhren der Welt ein Pendel.
  fr: >-
    Un poids pend au bout d’une tige. Il va vite en bas et lentement en haut. Si tu le laisses
    faire, il répète son trajet : qui a vu un aller-retour connaît le suivant.


    La chute change la hauteur en vitesse, et la montée fait l’inverse. Les petits allers-retours de
    ce pendule durent tous environ deux secondes. Les très grands durent davantage, car le poids
    s’attarde près du sommet.


    En 1656, Christiaan Huygens tira une horloge de ce battement régulier. Pendant plus de 250 ans,
    les meilleures horloges du monde ont ensuite toutes abrité un pendule.
  es: >-
    Una pesa cuelga de una varilla. Va más rápida abajo y más lenta arriba. Si la dejas tranquila,
    repite el mismo viaje: visto un vaivén, ya conoces el siguiente.


    Al caer, la altura se vuelve velocidad, y al subir ocurre lo contrario. Los vaivenes pequeños de
    este péndulo duran todos unos dos segundos, ida y vuelta. Los muy amplios duran más, porque la
    pesa se entretiene arriba.


    En 1656, Christiaan Huygens aprovechó ese ritmo constante para crear un reloj. Después, durante
    más de 250 años, los mejores relojes del mundo llevaron un péndulo dentro.
