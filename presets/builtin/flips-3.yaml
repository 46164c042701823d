title:
  en: Treasure map
  de: Schatzkarte
  fr: Carte au trésor
  es: Mapa del tesoro
caption:
  en: Each point of the map is a pose. Its colour shows how soon it flips.
  de: Jeder Punkt der Karte ist eine Pose. Die Farbe zeigt die Zeit bis zum Überschlag.
  fr: Chaque point de la carte est une pose. Sa couleur indique quand elle bascule.
  es: Cada punto del mapa es una postura. Su color indica cuánto tarda en voltear.
invitation:
  en: Pick a start on the map.
  de: Wähle einen Start auf der Karte.
  fr: Choisis un départ sur la carte.
  es: Elige una salida en el mapa.

links:
  - {length: 1, rod_mass: 1, angle: 30}
  - {length: 1, rod_mass: 1, angle: 55}

trail: {seconds: 1.5}
panels: [map]

challenge:
  kind: flips
  seconds: 15
  # Of all poses on a 3° grid, the median makes 6 flips and the best makes 35.
  stars: [7, 13, 19]
  next: predict-1
  lesson:
    en: In smooth patches, the first flip is sure. In the speckles, a hair changes everything.
    de: Auf glatten Flächen ist der erste Überschlag sicher. Im Gesprenkel ändert ein Haar alles.
    fr: Dans les zones lisses, la première culbute est sûre.
      Dans les mouchetées, un rien change tout.
    es: En las zonas lisas, la primera vuelta es segura. En las moteadas, un pelo lo cambia todo.

story:
  en: >-
    The computer has tried every start on this map for you. But it noted only the first flip, so an
    early one does not promise many.


    Space missions are planned like this, with maps that compare thousands of possible journeys.
  de: >-
    Der Computer hat jeden Start dieser Karte für dich ausprobiert. Notiert hat er aber nur den
    ersten Überschlag: Ein früher verspricht noch nicht viele.


    So plant man auch Raumflüge, mit Karten, die Tausende möglicher Reisen vergleichen.
  fr: >-
    L’ordinateur a essayé pour toi chaque départ de cette carte. Mais il n’a noté que la première
    culbute : même précoce, elle n’en promet pas d’autres.


    On prépare ainsi les missions spatiales, avec des cartes qui comparent des milliers de voyages
    possibles.
  es: >-
    El ordenador ha probado por ti cada salida de este mapa. Pero solo anotó la primera vuelta: que
    llegue pronto no promete muchas.


    Así se planean las misiones espaciales, con mapas que comparan miles de viajes posibles.
