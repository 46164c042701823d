title:
  en: An island of order
  de: Eine Insel der Ordnung
  fr: Un îlot d’ordre
  es: Una isla de orden
caption:
  en: This swing is huge, but it is not chaotic.
    Twelve copies start close together and stay together.
  de: Dieser Schwung ist riesig, aber nicht chaotisch.
    Zwölf Kopien starten dicht beisammen und bleiben es.
  fr: Ce balancement est immense, mais pas chaotique.
    Douze copies partent ensemble et restent ensemble.
  es: Este vaivén es enorme, pero no es caótico. Doce copias salen muy juntas y siguen juntas.
invitation:
  en: Throw it off its path and watch them scatter.
  de: Wirf es aus der Bahn, und sie stieben auseinander.
  fr: Fais-le dévier et regarde-les se disperser.
  es: Sácalo de su camino y mira cómo se dispersan.

# Both links start above the horizontal. Start the second at 124° or 140° instead, and it is chaos.
links:
  - {length: 1, bob_mass: 1, angle: 92}
  - {length: 1, bob_mass: 0.5, angle: 132}

ghosts: {count: 12, spread: 4, seconds: 2, gather: false}   # never called back to the chain
trail: {seconds: 0}   # no trail but the ghosts'
time_scale: 0.8
replay: 20
settle: 10
