# `swingchain section sections --duration 600` writes this chain's crossings as CSV.
title:
  en: Islands in a sea of chaos
  de: Inseln im Meer des Chaos
  fr: Des îles dans une mer de chaos
  es: Islas en un mar de caos
caption:
  en: Every start in this picture has the same energy.
    Some draw neat rings for ever, and others scatter like dust.
  de: Jeder Start in diesem Bild hat dieselbe Energie.
    Manche zeichnen ewig saubere Ringe, andere zerstieben wie Staub.
  fr: Tous les départs de cette image ont la même énergie.
    Certains tracent toujours des anneaux, d’autres s’éparpillent en poussière.
  es: Todas las salidas de esta imagen tienen la misma energía.
    Unas dibujan anillos para siempre y otras se esparcen como polvo.
invitation:
  en: Touch a ring, then touch the dust.
  de: Tippe auf einen Ring und dann auf den Staub.
  fr: Touche un anneau, puis touche la poussière.
  es: Toca un anillo y luego toca el polvo.

# It starts on a ring, with the energy of a straight chain let go at 57.5°.
# With much less energy nearly all is order, and with much more the islands sink.
links:
  - {length: 1, bob_mass: 1, speed: 298.8}
  - {length: 1, bob_mass: 1, speed: -310.2}

trail: {seconds: 8}
panels: [section]
settle: 10
