# Copy this file and change it: `swingchain check FILE` tells you about any slip.
# A text is one line, as in `title: My pendulum`, or a line for each language.
title:
  en: Double pendulum
  de: Doppelpendel
  fr: Pendule double
  es: Péndulo doble
caption:
  en: One pendulum hangs from another. The rules are simple, but nobody can predict it for long.
  de: Ein Pendel hängt am anderen. Die Regeln sind einfach, doch niemand kann es lange vorhersagen.
  fr: Un pendule est accroché à un autre.
    Les règles sont simples, mais nul ne peut le prévoir longtemps.
  es: Un péndulo cuelga de otro.
    Las reglas son sencillas, pero nadie puede predecirlo por mucho tiempo.
invitation:
  en: Catch it and throw it.
  de: Fang es und wirf es.
  fr: Attrape-le et lance-le.
  es: Atrápalo y lánzalo.

# Links are listed from the pivot downward. Each needs a length and some mass.
links:
  - length: 1.0     # m
    bob_mass: 1.0   # kg, at the link's far end
    angle: 149      # degrees from straight down, counter-clockwise
  - length: 1.0
    bob_mass: 1.0
    angle: 166      # also from straight down, not from the link above

time_scale: 0.72
trail: {seconds: 1.2}
ghosts: {count: 10000, spread: 6, seconds: 0.4}
settle: 10   # seconds in which a brake calms a wild throw
