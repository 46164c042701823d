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
  en: This is a copy of a real laboratory pendulum, in slow motion.
    Its arms pull with many times their own weight.
  de: Das ist die Kopie eines echten Laborpendels, in Zeitlupe.
    Seine Arme ziehen mit einem Vielfachen ihres Gewichts.
  fr: Voici la copie d’un vrai pendule de laboratoire, au ralenti.
    Ses bras tirent avec plusieurs fois leur poids.
  es: Es la copia de un péndulo real de laboratorio, a cámara lenta.
    Sus brazos tiran con varias veces su peso.
invitation:
  en: Whirl it round and watch the arrows grow.
  de: Wirble es herum und sieh die Pfeile wachsen.
  fr: Fais-le tournoyer et regarde les flèches grandir.
  es: Hazlo girar y mira cómo crecen las flechas.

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
overlays: [ruler, force]
replay: 20
