# The parameters were measured and fitted by Kaheman, Fasel, Bramburger, Strom, Kutz and Brunton,
# "The experimental multi-arm pendulum on a cart" (arXiv:2205.06231), and published in
# github.com/dynamicslab/MultiArm-Pendulum under the MIT licence. The starting angles are not theirs,
# and nor is the last link's length, which has no effect on the motion.
title:
  en: A real triple pendulum
  de: Ein echtes Dreifachpendel
  fr: Un vrai pendule triple
  es: Un péndulo triple real
caption:
  en: This is a laboratory pendulum in slow motion.
    At full speed, its last arm tops five turns a second.
  de: Das ist ein Laborpendel in Zeitlupe.
    In echt wirbelt sein letzter Arm mit über fünf Runden pro Sekunde.
  fr: Voici un pendule de laboratoire au ralenti.
    En vrai, son dernier bras dépasse cinq tours par seconde.
  es: Es un péndulo de laboratorio a cámara lenta.
    A velocidad real, su último brazo supera las cinco vueltas por segundo.
invitation:
  en: Stand it straight up and let go.
  de: Stell es senkrecht auf und lass los.
  fr: Dresse-le tout droit et lâche-le.
  es: Ponlo bien vertical y suéltalo.

gravity: 9.808344
links:
  - length: 0.1727997
    rod_mass: 0.258172
    rod_center: 0.1599999       # m from the upper hinge to the centre of mass
    rod_inertia: 0.0001000435   # kg·m², about that centre
    friction: 0.001477095       # N·m·s/rad, at the upper hinge
    angle: -150
  - length: 0.2287
    rod_mass: 0.2794278
    rod_center: 0.2029392
    rod_inertia: 0.0003141595
    friction: 0.0002595766
    angle: -165
  - length: 0.2286
    rod_mass: 0.1186242
    rod_center: 0.1837087
    rod_inertia: 0.000168739
    friction: 1.0e-05
    angle: -140

time_scale: 0.4
trail: {seconds: 0.2, exposure: true}
panels: [angles]
overlays: [ruler]
replay: 16
settle: 5
