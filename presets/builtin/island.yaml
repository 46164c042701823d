title:
  en: An island of order
  de: Eine Insel der Ordnung
  fr: Un îlot d’ordre
  es: Una isla de orden
caption:
  en: This swing is huge, but it is not chaotic.
    A thousand copies start close together and stay together.
  de: Dieser Schwung ist riesig, aber nicht chaotisch.
    Tausend Kopien starten dicht beisammen und bleiben es.
  fr: Ce balancement est immense, mais pas chaotique.
    Mille copies partent ensemble et restent ensemble.
  es: Este vaivén es enorme, pero no es caótico. Mil copias salen muy juntas y siguen juntas.
invitation:
  en: Throw it off its path and watch them scatter.
  de: Wirf es aus der Bahn und sieh, was passiert.
  fr: Fais-le dévier et regarde-les se disperser.
  es: Sácalo de su camino y mira cómo se dispersan.

# Both links start above the horizontal, where nearly every other start is chaotic.
links:
  - {length: 0.8, bob_mass: 1, angle: 127}
  - {length: 1.2, bob_mass: 1, angle: 95}

ghosts: {count: 1000, spread: 1.5, seconds: 1.5, gather: false}   # never called back to the chain
trail: {seconds: 0}   # no trail but the ghosts'
replay: 45
